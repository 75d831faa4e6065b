import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { withTaskDone, withTasks } from './changes.ts';
import { cannotPay, noAction } from './heroes.ts';
import { logForActive } from './log.ts';
import { currentTask, landOf } from './lookups.ts';
import { questOf } from './modules/index.ts';
import { move, tileField } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { CASTLE, type Supply } from './pieces.ts';
import { hasEmptyLair } from './ranges.ts';
import type { PublicState, State } from './state.ts';
import { notAt, purchase } from './tile-actions.ts';

function onSale(state: PublicState, supply: Supply): boolean {
  const { lastSeal, lastTrap } = state.components.moon;
  if (questOf(state).deliver) return true;
  return supply === 'wall'
    ? state.night <= 1
    : state.moon <= (supply === 'seal' ? lastSeal : lastTrap);
}

function cannotBuy(
  state: PublicState,
  supply: Supply,
  inStock: boolean,
  price: number,
  rule: RuleId,
): Refusal | undefined {
  if (!onSale(state, supply))
    return refuse(cite('avel-defence-deadlines'), `It is too late to buy a ${supply}.`);
  if (!inStock)
    return refuse(
      questOf(state).deliver ? cite('avel-transport-removed') : rule,
      `There is no such ${supply} left.`,
    );
  return noAction(state) ?? cannotPay(state, price, rule);
}

const withStock = (state: State, change: Partial<State['stock']>): State => ({
  ...state,
  stock: { ...state.stock, ...change },
});

const lairsToSeal = (state: PublicState): number[] =>
  range(state.tiles.length).filter((tile) => hasEmptyLair(state, tile));

export function buyWall(state: State): State {
  const next = withStock(purchase(state, state.components.prices.wall, cite('avel-quarry')), {
    wall: state.stock.wall - 1,
  });
  return (
    questOf(state).deliver?.(next, 'wall') ??
    logForActive({ ...next, walls: state.walls + 1 }, cite('avel-quarry'), { type: 'built' })
  );
}

export function buySeal(state: State): State {
  const next = withStock(
    purchase(state, state.components.prices.seal, cite('avel-stone-circles')),
    { seal: state.stock.seal - 1 },
  );
  return (
    questOf(state).deliver?.(next, 'seal') ??
    withTasks(next, { kind: 'sealAt', seat: state.active })
  );
}

export const placeSeal = (state: State, { tile }: MoveOf<'sealAt'>): State =>
  logForActive(
    { ...withTaskDone(state), seals: [...state.seals, tile] },
    cite('avel-stone-circles'),
    { type: 'sealed', tile: defined(state.tiles[tile]) },
  );

export function buyTrap(state: State, { trap }: MoveOf<'trap'>): State {
  const paid = purchase(state, nth(state.components.traps, trap).price, cite('avel-elven-camp'));
  const next = withStock(paid, { traps: withoutOne(state.stock.traps, trap) });
  return (
    questOf(state).deliver?.(next, 'trap') ??
    withTasks(next, { kind: 'trapAt', seat: state.active, trap })
  );
}

export function placeTrap(state: State, { tile }: MoveOf<'trapAt'>): State {
  const traps = [...state.traps, { trap: currentTask(state, 'trapAt').trap, tile }];
  return logForActive({ ...withTaskDone(state), traps }, cite('avel-elven-camp'), {
    type: 'trapSet',
    tile: defined(state.tiles[tile]),
  });
}

export const defenceMoves = {
  wall: move({
    blocked: (state) =>
      notAt(state, 'quarry') ??
      cannotBuy(
        state,
        'wall',
        state.stock.wall > 0,
        state.components.prices.wall,
        cite('avel-quarry'),
      ),
  }),
  seal: move({
    blocked: (state) =>
      notAt(state, 'circles') ??
      cannotBuy(
        state,
        'seal',
        state.stock.seal > 0,
        state.components.prices.seal,
        cite('avel-stone-circles'),
      ) ??
      (questOf(state).deliver || lairsToSeal(state).length > 0
        ? undefined
        : refuse(cite('avel-stone-circles'), 'No face-up lair is empty.')),
  }),
  sealAt: move(tileField, {
    candidates: (state) => lairsToSeal(state).map((tile) => ({ tile })),
    otherwise: () =>
      refuse(
        cite('avel-seal-range'),
        'A seal needs a face-up lair with no monster and no seal on it.',
      ),
  }),
  trap: move(
    { trap: v.number() },
    {
      blocked: (state) => notAt(state, 'camp'),
      candidates: ({ components }) => components.traps.map((_, trap) => ({ trap })),
      check: (state, { trap }) =>
        cannotBuy(
          state,
          'trap',
          state.stock.traps.includes(trap),
          nth(state.components.traps, trap).price,
          cite('avel-elven-camp'),
        ),
    },
  ),
  trapAt: move(tileField, {
    candidates: (state) =>
      range(state.tiles.length)
        .filter(
          (tile) =>
            state.tiles[tile] &&
            tile !== CASTLE &&
            tile !== landOf(state).half &&
            !state.traps.some((trap) => trap.tile === tile),
        )
        .map((tile) => ({ tile })),
    otherwise: () =>
      refuse(
        cite('avel-trap-placement'),
        'A trap needs a whole, face-up tile with no trap, and not the castle.',
      ),
  }),
};
