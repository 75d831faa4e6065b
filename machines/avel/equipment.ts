import { roll } from '#machines/core/chance.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fits, roomLeft } from './backpack.ts';
import { settled, withHero } from './changes.ts';
import { bagOf, carried, gearOf, isSlot, upgradable, wearing, withoutItem } from './gear.ts';
import { gain, lose } from './items.ts';
import type { MoveRules } from './moves.ts';
import { SHAPES, type ItemId, type Shape } from './pieces.ts';
import type { Table } from './state.ts';
import { debtOf, heroOf } from './table.ts';

const inBag = (table: Table, shape: Shape): number[] =>
  bagOf(table).filter((id) => nth(table.components.items, id).shape === shape);

export const notUpgradable = (item: ItemId | undefined): Refusal =>
  typeof item === 'string'
    ? refuse(cite('avel-magical-equipment'), 'Magical equipment cannot be upgraded.')
    : refuse(
        cite('avel-upgrades'),
        'Only a basic weapon, shield or helmet of your own can be upgraded.',
      );

export const equipmentMoves: MoveRules<
  'feel' | 'upgrade' | 'wear' | 'forfeit' | 'drop' | 'dropCoin'
> = {
  feel: {
    offers: (table) =>
      SHAPES.filter((shape) => inBag(table, shape).length > 0).map((shape) => ({
        type: 'feel',
        shape,
      })),
    stray: () => refuse(cite('avel-equipment-bag'), 'Nothing of that shape is in the bag.'),
    apply(state, { shape }) {
      const [touch, felt] = roll(state.chance, 'touch', range(6));
      const [id, chance] = roll(
        felt,
        'bag',
        touch < state.components.feel ? inBag(state, shape) : bagOf(state),
      );
      return gain({ ...settled(state), chance }, id, cite('avel-feel'), REVEALS);
    },
  },
  upgrade: {
    offers: (table) =>
      upgradable(table.components, heroOf(table)).map(({ id }) => ({ type: 'upgrade', item: id })),
    stray: (_table, { item }) => notUpgradable(item),
    apply(state, { item }) {
      const seat = state.active;
      const items = heroOf(state).items.map((held) =>
        held.id === item ? { ...held, upgraded: true } : held,
      );
      return logged(withHero(settled(state), seat, { items }), cite('avel-upgrades'), {
        type: 'upgraded',
        seat,
        item: gearOf(state.components, item).name,
      });
    },
  },
  wear: {
    offers: (table) =>
      carried(table.components, heroOf(table))
        .filter(({ id }) => isSlot(gearOf(table.components, id).shape))
        .map(({ id }) => ({ type: 'wear', item: id })),
    stray: () =>
      refuse(
        cite('avel-equipment-slots'),
        'You can put on only a weapon, shield or helmet from your backpack.',
      ),
    apply(state, { item }) {
      const seat = state.active;
      return logged(
        withHero(state, seat, wearing(heroOf(state), item)),
        cite('avel-equipment-slots'),
        { type: 'wore', seat, item: gearOf(state.components, item).name },
      );
    },
  },
  forfeit: {
    offers: (table) =>
      heroOf(table, debtOf(table, 'forfeit').seat).items.map(({ id }) => ({
        type: 'forfeit',
        item: id,
      })),
    stray: () => refuse(cite('avel-stunned-item'), 'Give up one of your own items.'),
    apply: (state, { item }) =>
      lose(settled(state), debtOf(state, 'forfeit').seat, item, cite('avel-stunned-item')),
  },
  drop: {
    offers: (table) => heroOf(table).items.map(({ id }) => ({ type: 'drop', item: id })),
    stray: () => refuse(cite('avel-backpack'), 'Leave behind one of your own items, or a coin.'),
    check(table, { item }) {
      const [{ components }, hero] = [table, heroOf(table)];
      return roomLeft(components, withoutItem(hero, item)) > roomLeft(components, hero)
        ? undefined
        : refuse(cite('avel-backpack'), 'You wear that, so leaving it makes no room.');
    },
    apply: (state, { item }) => lose(state, state.active, item, cite('avel-backpack')),
  },
  dropCoin: {
    bar: (table) =>
      fits(table.components, { ...heroOf(table), coins: 0 })
        ? undefined
        : refuse(cite('avel-backpack'), 'Your items alone do not fit, so leave one.'),
    apply(state) {
      const seat = state.active;
      return logged(
        withHero(state, seat, { coins: heroOf(state).coins - 1 }),
        cite('avel-backpack'),
        { type: 'lost', seat, item: 'spare coin' },
      );
    },
  },
};
