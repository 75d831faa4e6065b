import type { Refusal } from '#machines/core/game.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { owing } from './changes.ts';
import { attacksIn, rerollDice, rollDice } from './dice.ts';
import { notUpgradable } from './equipment.ts';
import { bagOf, upgradable } from './gear.ts';
import { cannotPay, earn, noAction, pay, spendAction } from './heroes.ts';
import { lose } from './items.ts';
import type { MoveRules } from './moves.ts';
import { tileName } from './names.ts';
import type { Tile } from './pieces.ts';
import type { Die, State, Table } from './state.ts';
import { enemiesOn, heroOf, present } from './table.ts';

export const LAKE_COINS = 4;
const REROLLED = { first: [0], second: [1], both: [0, 1] };

/** The bar of every action that needs one of these tiles. */
export function onlyAt(...kinds: Tile[]): (table: Table) => Refusal | undefined {
  const refusal = refuse(
    cite('avel-tile-action'),
    `You can do that only at the ${listed(kinds.map(tileName), 'or')}.`,
  );
  return (table) =>
    kinds.includes(present(table.tiles[heroOf(table).tile])) ? undefined : refusal;
}

/** Spends an action and the price. */
export const purchase = (state: State, price: number, rule: RuleId): State =>
  pay(spendAction(state), price, rule);

const atMarket = onlyAt('market');
const hasDeal = ({ ongoing }: Table): boolean => ongoing?.kind === 'market' && ongoing.left > 0;
const noDeal = (table: Table): Refusal | undefined =>
  atMarket(table) ?? (hasDeal(table) ? undefined : noAction(table));
const deal = (state: State): State =>
  hasDeal(state)
    ? { ...state, ongoing: null }
    : { ...spendAction(state), ongoing: { kind: 'market', left: 1 } };

const wished = (state: State, wish: Die[]): State =>
  logged(
    { ...state, wish },
    cite('avel-wishing-lake'),
    { type: 'wished', seat: state.active, faces: wish.map(({ face }) => face) },
    REVEALS,
  );

/** What two dice win at the lake. A blank wins nothing. */
export const prizeOf = (dice: readonly Die[]): 'upgrade' | 'feel' | 'coins' | undefined =>
  dice.some(({ face }) => face === 'blank')
    ? undefined
    : (['upgrade', 'feel', 'coins'] as const)[attacksIn(dice)];

function grant(state: State): State {
  const kind = prizeOf(present(state.wish));
  const next = { ...state, wish: null };
  if (kind === 'coins') return earn(next, LAKE_COINS, cite('avel-wishing-lake-results'));
  return kind ? owing(next, { kind, seat: state.active }) : next;
}

export const tileMoves: MoveRules<
  'buy' | 'sell' | 'improve' | 'forage' | 'wish' | 'rewish' | 'keep'
> = {
  buy: {
    bar: noDeal,
    check: (table) =>
      cannotPay(table, table.components.prices.buy, cite('avel-marketplace')) ??
      (bagOf(table).length > 0
        ? undefined
        : refuse(cite('avel-equipment-bag'), 'The bag is empty.')),
    apply: (state) =>
      owing(pay(deal(state), state.components.prices.buy, cite('avel-marketplace')), {
        kind: 'feel',
        seat: state.active,
      }),
  },
  sell: {
    bar: noDeal,
    offers: (table) => heroOf(table).items.map(({ id }) => ({ type: 'sell', item: id })),
    stray: () => refuse(cite('avel-marketplace'), 'You can sell only your own items.'),
    apply(state, { item }) {
      const rule = cite('avel-marketplace');
      return earn(lose(deal(state), state.active, item, rule), state.components.prices.sell, rule);
    },
  },
  improve: {
    bar: onlyAt('alchemist'),
    check: (table) =>
      noAction(table) ??
      cannotPay(table, table.components.prices.improve, cite('avel-alchemist')) ??
      (upgradable(table.components, heroOf(table)).length > 0
        ? undefined
        : notUpgradable(heroOf(table).items[0]?.id)),
    apply: (state) =>
      owing(purchase(state, state.components.prices.improve, cite('avel-alchemist')), {
        kind: 'upgrade',
        seat: state.active,
      }),
  },
  forage: {
    bar: onlyAt('wilderness', 'village'),
    check: (table) =>
      enemiesOn(table, heroOf(table).tile).length > 0
        ? refuse(cite('avel-wilderness'), 'You cannot search while a monster is here.')
        : noAction(table),
    apply: (state) =>
      earn(spendAction(state), state.components.prices.forage, cite('avel-wilderness')),
  },
  wish: {
    bar: onlyAt('lake'),
    check: (table) =>
      noAction(table) ?? cannotPay(table, table.components.prices.wish, cite('avel-wishing-lake')),
    apply(state) {
      const [dice, next] = rollDice(
        purchase(state, state.components.prices.wish, cite('avel-wishing-lake')),
        ['green', 'green'],
      );
      return wished(next, dice);
    },
  },
  rewish: {
    offers: () => (['first', 'second', 'both'] as const).map((dice) => ({ type: 'rewish', dice })),
    apply(state, move) {
      const [dice, next] = rerollDice(state, present(state.wish), REROLLED[move.dice]);
      return grant(wished(next, dice));
    },
  },
  keep: { apply: grant },
};
