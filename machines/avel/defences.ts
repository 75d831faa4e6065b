import type { Refusal } from '#machines/core/game.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { owing, settled } from './changes.ts';
import { cannotPay, noAction } from './heroes.ts';
import { questOf } from './modules/index.ts';
import type { MoveRules } from './moves.ts';
import { CASTLE, type Supply } from './pieces.ts';
import { hasEmptyLair } from './ranges.ts';
import type { State, Table } from './state.ts';
import { debtOf, landOf, present } from './table.ts';
import { onlyAt, purchase } from './tile-actions.ts';

export function onSale(table: Table, supply: Supply): boolean {
  const { lastSeal, lastTrap } = table.components.moon;
  if (questOf(table).deliver) return true;
  return supply === 'wall'
    ? table.night <= 1
    : table.moon <= (supply === 'seal' ? lastSeal : lastTrap);
}

function cannotBuy(
  table: Table,
  supply: Supply,
  inStock: boolean,
  price: number,
  rule: RuleId,
): Refusal | undefined {
  if (!onSale(table, supply))
    return refuse(cite('avel-defence-deadlines'), `It is too late to buy a ${supply}.`);
  if (!inStock)
    return refuse(
      questOf(table).deliver ? cite('avel-transport-removed') : rule,
      `There is no such ${supply} left.`,
    );
  return noAction(table) ?? cannotPay(table, price, rule);
}

const withStock = (state: State, change: Partial<State['stock']>): State => ({
  ...state,
  stock: { ...state.stock, ...change },
});

const lairsToSeal = (table: Table): number[] =>
  range(table.tiles.length).filter((tile) => hasEmptyLair(table, tile));

export const defenceMoves: MoveRules<'wall' | 'seal' | 'sealAt' | 'trap' | 'trapAt'> = {
  wall: {
    bar: onlyAt('quarry'),
    check: (table) =>
      cannotBuy(
        table,
        'wall',
        table.stock.wall > 0,
        table.components.prices.wall,
        cite('avel-quarry'),
      ),
    apply(state) {
      const next = withStock(purchase(state, state.components.prices.wall, cite('avel-quarry')), {
        wall: state.stock.wall - 1,
      });
      return (
        questOf(state).deliver?.(next, 'wall') ??
        logged({ ...next, walls: state.walls + 1 }, cite('avel-quarry'), {
          type: 'built',
          seat: state.active,
        })
      );
    },
  },
  seal: {
    bar: onlyAt('circles'),
    check: (table) =>
      cannotBuy(
        table,
        'seal',
        table.stock.seal > 0,
        table.components.prices.seal,
        cite('avel-stone-circles'),
      ) ??
      (questOf(table).deliver || lairsToSeal(table).length > 0
        ? undefined
        : refuse(cite('avel-stone-circles'), 'No face-up lair is empty.')),
    apply(state) {
      const next = withStock(
        purchase(state, state.components.prices.seal, cite('avel-stone-circles')),
        { seal: state.stock.seal - 1 },
      );
      return (
        questOf(state).deliver?.(next, 'seal') ??
        owing(next, { kind: 'sealAt', seat: state.active })
      );
    },
  },
  sealAt: {
    offers: (table) => lairsToSeal(table).map((tile) => ({ type: 'sealAt', tile })),
    stray: () =>
      refuse(
        cite('avel-seal-range'),
        'A seal needs a face-up lair with no monster and no seal on it.',
      ),
    apply: (state, { tile }) =>
      logged({ ...settled(state), seals: [...state.seals, tile] }, cite('avel-stone-circles'), {
        type: 'sealed',
        seat: state.active,
        tile: present(state.tiles[tile]),
      }),
  },
  trap: {
    bar: onlyAt('camp'),
    offers: ({ components }) => components.traps.map((_, trap) => ({ type: 'trap', trap })),
    check: (table, { trap }) =>
      cannotBuy(
        table,
        'trap',
        table.stock.traps.includes(trap),
        nth(table.components.traps, trap).price,
        cite('avel-elven-camp'),
      ),
    apply(state, { trap }) {
      const paid = purchase(
        state,
        nth(state.components.traps, trap).price,
        cite('avel-elven-camp'),
      );
      const next = withStock(paid, { traps: withoutOne(state.stock.traps, trap) });
      return (
        questOf(state).deliver?.(next, 'trap') ??
        owing(next, { kind: 'trapAt', seat: state.active, trap })
      );
    },
  },
  trapAt: {
    offers: (table) =>
      range(table.tiles.length)
        .filter(
          (tile) =>
            table.tiles[tile] &&
            tile !== CASTLE &&
            tile !== landOf(table).half &&
            !table.traps.some((trap) => trap.tile === tile),
        )
        .map((tile) => ({ type: 'trapAt', tile })),
    stray: () =>
      refuse(
        cite('avel-trap-placement'),
        'A trap needs a whole, face-up tile with no trap, and not the castle.',
      ),
    apply(state, { tile }) {
      const traps = [...state.traps, { trap: debtOf(state, 'trapAt').trap, tile }];
      return logged({ ...settled(state), traps }, cite('avel-elven-camp'), {
        type: 'trapSet',
        seat: state.active,
        tile: present(state.tiles[tile]),
      });
    },
  },
};
