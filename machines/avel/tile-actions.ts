import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { withTasks } from './changes.ts';
import { attacksIn, rerollDice, rollDice } from './dice.ts';
import { notUpgradable } from './equipment.ts';
import { bagOf, upgradable } from './gear.ts';
import { cannotPay, earn, noAction, pay, spendAction } from './heroes.ts';
import { lose } from './items.ts';
import { logForActive } from './log.ts';
import { enemiesOn, heroOf } from './lookups.ts';
import { itemField, move, ofItems } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { tileName } from './names.ts';
import type { Tile } from './pieces.ts';
import type { Die, PublicState, State } from './state.ts';

export const LAKE_COINS = 4;
const REROLLS = ['first', 'second', 'both'] as const;
const REROLLED = { first: [0], second: [1], both: [0, 1] };

/** Refuses an action that needs one of these tiles, unless the hero is on one. */
export function notAt(state: PublicState, ...kinds: Tile[]): Refusal | undefined {
  if (kinds.includes(defined(state.tiles[heroOf(state).tile]))) return undefined;
  const places = listed(kinds.map(tileName), 'or');
  return refuse(cite('avel-tile-action'), `You can do that only at the ${places}.`);
}

/** Spends an action and the price. */
export const purchase = (state: State, price: number, rule: RuleId): State =>
  pay(spendAction(state), price, rule);

const hasDeal = ({ ongoing }: PublicState): boolean =>
  ongoing?.kind === 'market' && ongoing.left > 0;
const noDeal = (state: PublicState): Refusal | undefined =>
  notAt(state, 'market') ?? (hasDeal(state) ? undefined : noAction(state));
const spendDeal = (state: State): State =>
  hasDeal(state)
    ? { ...state, ongoing: null }
    : { ...spendAction(state), ongoing: { kind: 'market', left: 1 } };

function withWish(state: State, wish: Die[]): State {
  const event = { type: 'wished', faces: wish.map(({ face }) => face) } as const;
  return logForActive({ ...state, wish }, cite('avel-wishing-lake'), event, REVEALS);
}

/** What two dice win at the lake. A blank wins nothing. */
export const prizeOf = (dice: readonly Die[]): 'upgrade' | 'feel' | 'coins' | undefined =>
  dice.some(({ face }) => face === 'blank')
    ? undefined
    : (['upgrade', 'feel', 'coins'] as const)[attacksIn(dice)];

export function takePrize(state: State): State {
  const kind = prizeOf(defined(state.wish));
  const next = { ...state, wish: null };
  if (kind === 'coins') return earn(next, LAKE_COINS, cite('avel-wishing-lake-results'));
  return kind ? withTasks(next, { kind, seat: state.active }) : next;
}

export const buy = (state: State): State =>
  withTasks(pay(spendDeal(state), state.components.prices.buy, cite('avel-marketplace')), {
    kind: 'feel',
    seat: state.active,
  });

export function sell(state: State, { item }: MoveOf<'sell'>): State {
  const rule = cite('avel-marketplace');
  return earn(lose(spendDeal(state), state.active, item, rule), state.components.prices.sell, rule);
}

export const payAlchemist = (state: State): State =>
  withTasks(purchase(state, state.components.prices.improve, cite('avel-alchemist')), {
    kind: 'upgrade',
    seat: state.active,
  });

export const forage = (state: State): State =>
  earn(spendAction(state), state.components.prices.forage, cite('avel-wilderness'));

export function wish(state: State): State {
  const paid = purchase(state, state.components.prices.wish, cite('avel-wishing-lake'));
  const [dice, next] = rollDice(paid, ['green', 'green']);
  return withWish(next, dice);
}

export function rerollWish(state: State, move: MoveOf<'rewish'>): State {
  const [dice, next] = rerollDice(state, defined(state.wish), REROLLED[move.dice]);
  return withWish(next, dice);
}

export const tileMoves = {
  buy: move({
    blocked: (state) =>
      noDeal(state) ??
      cannotPay(state, state.components.prices.buy, cite('avel-marketplace')) ??
      (bagOf(state).length > 0
        ? undefined
        : refuse(cite('avel-equipment-bag'), 'The bag is empty.')),
  }),
  sell: move(itemField, {
    blocked: noDeal,
    candidates: (state) => ofItems(heroOf(state).items),
    otherwise: () => refuse(cite('avel-marketplace'), 'You can sell only your own items.'),
  }),
  improve: move({
    blocked: (state) =>
      notAt(state, 'alchemist') ??
      noAction(state) ??
      cannotPay(state, state.components.prices.improve, cite('avel-alchemist')) ??
      (upgradable(state.components, heroOf(state)).length > 0
        ? undefined
        : notUpgradable(heroOf(state).items[0]?.id)),
  }),
  forage: move({
    blocked: (state) =>
      notAt(state, 'wilderness', 'village') ??
      (enemiesOn(state, heroOf(state).tile).length > 0
        ? refuse(cite('avel-wilderness'), 'You cannot search while a monster is here.')
        : noAction(state)),
  }),
  wish: move({
    blocked: (state) =>
      notAt(state, 'lake') ??
      noAction(state) ??
      cannotPay(state, state.components.prices.wish, cite('avel-wishing-lake')),
  }),
  rewish: move(
    { dice: v.picklist(REROLLS) },
    { candidates: () => REROLLS.map((dice) => ({ dice })) },
  ),
  keep: move(),
};
