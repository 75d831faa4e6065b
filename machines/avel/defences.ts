import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withTaskDone, withTasks } from './changes.ts';
import { cannotPay, noAction } from './heroes.ts';
import { logForActive } from './log.ts';
import { currentTask, landOf } from './lookups.ts';
import { questOf } from './modules/index.ts';
import { move, tileField, toTiles } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { CASTLE, type Supply } from './pieces.ts';
import { hasEmptyLair } from './ranges.ts';
import type { PublicState, State } from './state.ts';
import { notAt, purchase } from './tile-actions.ts';

export function onSale(
  state: Pick<PublicState, 'components' | 'choice' | 'moon' | 'night'>,
  supply: Supply,
): boolean {
  const { lastSeal, lastTrap } = state.components.moon;
  if (questOf(state).deliver) return true;
  return supply === 'wall'
    ? state.night <= 1
    : state.moon <= (supply === 'seal' ? lastSeal : lastTrap);
}

const RULES = {
  wall: cite('avel-quarry'),
  seal: cite('avel-stone-circles'),
  trap: cite('avel-elven-camp'),
};

const priceOf = ({ components }: PublicState, supply: Supply, trap: number): number =>
  supply === 'trap' ? nth(components.traps, trap).price : components.prices[supply];

/** `trap` says which one, if the supply is a trap. */
function cannotBuy(state: PublicState, supply: Supply, trap = 0): Refusal | undefined {
  const rule = RULES[supply];
  if (!onSale(state, supply))
    return refuse(cite('avel-defence-deadlines'), `It is too late to buy a ${supply}.`);
  if (supply === 'trap' ? !state.stock.traps.includes(trap) : state.stock[supply] === 0)
    return refuse(
      questOf(state).deliver ? cite('avel-transport-removed') : rule,
      `There is no such ${supply} left.`,
    );
  return noAction(state) ?? cannotPay(state, priceOf(state, supply, trap), rule);
}

const lairsToSeal = (state: PublicState): number[] =>
  range(state.tiles.length).filter((tile) => hasEmptyLair(state, tile));

export function buySupply(state: State, supply: Supply, trap = 0): State {
  const [{ stock, active: seat }, rule] = [state, RULES[supply]];
  const left =
    supply === 'trap' ? { traps: withoutOne(stock.traps, trap) } : { [supply]: stock[supply] - 1 };
  const paid = purchase(state, priceOf(state, supply, trap), rule);
  const next = { ...paid, stock: { ...stock, ...left } };
  const { deliver } = questOf(state);
  if (deliver) return deliver(next, supply);
  if (supply === 'seal') return withTasks(next, { kind: 'sealAt', seat });
  if (supply === 'trap') return withTasks(next, { kind: 'trapAt', seat, trap });
  return logForActive({ ...next, walls: state.walls + 1 }, rule, { type: 'built' });
}

export const placeSeal = (state: State, { tile }: MoveOf<'sealAt'>): State =>
  logForActive(
    { ...withTaskDone(state), seals: [...state.seals, tile] },
    cite('avel-stone-circles'),
    { type: 'sealed', tile: defined(state.tiles[tile]) },
  );

export function placeTrap(state: State, { tile }: MoveOf<'trapAt'>): State {
  const traps = [...state.traps, { trap: currentTask(state, 'trapAt').trap, tile }];
  return logForActive({ ...withTaskDone(state), traps }, cite('avel-elven-camp'), {
    type: 'trapSet',
    tile: defined(state.tiles[tile]),
  });
}

export const defenceMoves = {
  wall: move({
    blocked: (state) => notAt(state, 'quarry') ?? cannotBuy(state, 'wall'),
  }),
  seal: move({
    blocked: (state) =>
      notAt(state, 'circles') ??
      cannotBuy(state, 'seal') ??
      (questOf(state).deliver || lairsToSeal(state).length > 0
        ? undefined
        : refuse(cite('avel-stone-circles'), 'No face-up lair is empty.')),
  }),
  sealAt: move(tileField, {
    candidates: (state) => toTiles(lairsToSeal(state)),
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
      check: (state, { trap }) => cannotBuy(state, 'trap', trap),
    },
  ),
  trapAt: move(tileField, {
    candidates: (state) =>
      toTiles(
        range(state.tiles.length).filter(
          (tile) =>
            state.tiles[tile] &&
            tile !== CASTLE &&
            tile !== landOf(state).half &&
            !state.traps.some((trap) => trap.tile === tile),
        ),
      ),
    otherwise: () =>
      refuse(
        cite('avel-trap-placement'),
        'A trap needs a whole, face-up tile with no trap, and not the castle.',
      ),
  }),
};
