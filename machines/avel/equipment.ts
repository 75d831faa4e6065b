import * as v from 'valibot';
import { roll } from '#machines/core/chance.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fits, roomLeft } from './backpack.ts';
import { withActiveHero, withTaskDone } from './changes.ts';
import { bagOf, carried, gearOf, isSlot, upgradable, wearing, withoutItem } from './gear.ts';
import { gain, lose } from './items.ts';
import { logForActive } from './log.ts';
import { currentTask, heroOf } from './lookups.ts';
import { itemField, move, ofItems } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { SHAPES, type ItemId, type Shape } from './pieces.ts';
import type { PublicState, State } from './state.ts';

const inBag = (state: PublicState, shape: Shape): number[] =>
  bagOf(state).filter((id) => nth(state.components.items, id).shape === shape);

export const notUpgradable = (item: ItemId | undefined): Refusal =>
  typeof item === 'string'
    ? refuse(cite('avel-magical-equipment'), 'Magical equipment cannot be upgraded.')
    : refuse(
        cite('avel-upgrades'),
        'Only a basic weapon, shield or helmet of your own can be upgraded.',
      );

export function feelInBag(state: State, { shape }: MoveOf<'feel'>): State {
  const [touch, felt] = roll(state.chance, 'touch', range(6));
  const within = touch < state.components.feel ? inBag(state, shape) : bagOf(state);
  const [id, chance] = roll(felt, 'bag', within);
  return gain({ ...withTaskDone(state), chance }, id, cite('avel-feel'), REVEALS);
}

export function upgrade(state: State, { item }: MoveOf<'upgrade'>): State {
  const items = heroOf(state).items.map((held) =>
    held.id === item ? { ...held, upgraded: true } : held,
  );
  const event = { type: 'upgraded', item: gearOf(state.components, item).name } as const;
  return logForActive(withActiveHero(withTaskDone(state), { items }), cite('avel-upgrades'), event);
}

export function wear(state: State, { item }: MoveOf<'wear'>): State {
  const next = withActiveHero(state, wearing(heroOf(state), item));
  const { name } = gearOf(state.components, item);
  return logForActive(next, cite('avel-equipment-slots'), { type: 'wore', item: name });
}

export const forfeit = (state: State, { item }: MoveOf<'forfeit'>): State =>
  lose(withTaskDone(state), currentTask(state, 'forfeit').seat, item, cite('avel-stunned-item'));

export const dropItem = (state: State, { item }: MoveOf<'drop'>): State =>
  lose(state, state.active, item, cite('avel-backpack'));

export function dropCoin(state: State): State {
  const next = withActiveHero(state, { coins: heroOf(state).coins - 1 });
  return logForActive(next, cite('avel-backpack'), { type: 'lost', item: 'spare coin' });
}

export const equipmentMoves = {
  feel: move(
    { shape: v.picklist(SHAPES) },
    {
      candidates: (state) =>
        SHAPES.filter((shape) => inBag(state, shape).length > 0).map((shape) => ({ shape })),
      otherwise: () => refuse(cite('avel-equipment-bag'), 'Nothing of that shape is in the bag.'),
    },
  ),
  upgrade: move(itemField, {
    candidates: (state) => ofItems(upgradable(state.components, heroOf(state))),
    otherwise: (_state, { item }) => notUpgradable(item),
  }),
  wear: move(itemField, {
    candidates: (state) =>
      ofItems(
        carried(state.components, heroOf(state)).filter(({ id }) =>
          isSlot(gearOf(state.components, id).shape),
        ),
      ),
    otherwise: () =>
      refuse(
        cite('avel-equipment-slots'),
        'You can put on only a weapon, shield or helmet from your backpack.',
      ),
  }),
  forfeit: move(itemField, {
    candidates: (state) => ofItems(heroOf(state, currentTask(state, 'forfeit').seat).items),
    otherwise: () => refuse(cite('avel-stunned-item'), 'Give up one of your own items.'),
  }),
  drop: move(itemField, {
    candidates: (state) => ofItems(heroOf(state).items),
    otherwise: () =>
      refuse(cite('avel-backpack'), 'Leave behind one of your own items, or a coin.'),
    check(state, { item }) {
      const [{ components }, hero] = [state, heroOf(state)];
      return roomLeft(components, withoutItem(hero, item)) > roomLeft(components, hero)
        ? undefined
        : refuse(cite('avel-backpack'), 'You wear that, so leaving it makes no room.');
    },
  }),
  dropCoin: move({
    blocked: (state) =>
      fits(state.components, { ...heroOf(state), coins: 0 })
        ? undefined
        : refuse(cite('avel-backpack'), 'Your items alone do not fit, so leave one.'),
  }),
};
