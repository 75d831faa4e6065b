import type { Seat } from '#machines/core/game.ts';
import { nth, range, unique } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { distances } from './dice.ts';
import { logForActive } from './log.ts';
import { closedAhead, lap, pathToStairs, stepsToTop } from './ring.ts';
import { withDaredevil, type PublicState, type Destination, type State } from './state.ts';

/** Where the active pawn may go, given the distances that it may move. */
export function destinations(state: PublicState, steps: readonly number[]): Destination[] {
  const ahead = closedAhead(state);
  const spaces = unique(steps.map((distance) => nth(ahead, (distance - 1) % ahead.length)));
  return Math.max(...steps) >= stepsToTop(state) ? [...spaces, 'tower'] : spaces;
}

export function stepsRolled({ roll }: PublicState): number[] {
  return roll ? distances(roll) : [];
}

export function stepsTo(state: PublicState, to: Destination): number {
  return to === 'tower' ? stepsToTop(state) : closedAhead(state).indexOf(to) + 1;
}

export function walk(state: State, to: Destination): State {
  const moved = withDaredevil(state, { place: to });
  if (to === 'tower') {
    return logForActive(moved, cite('patatrap-stairs'), {
      type: 'climbed',
      path: pathToStairs(state),
    });
  }
  const ahead = closedAhead(state);
  const path = range(stepsTo(state, to)).map((step) => nth(ahead, step));
  const skipped = lap(state).indexOf(to) + 1 - path.length;
  const rule = skipped > 0 ? cite('patatrap-skip-open') : cite('patatrap-open-trapdoor');
  return logForActive(moved, rule, { type: 'walked', path, skipped });
}

export function nextSeat(state: { active: Seat; daredevils: readonly unknown[] }): Seat {
  return (state.active + 1) % state.daredevils.length;
}

export function passTurn(state: State): State {
  return { ...state, active: nextSeat(state), roll: null, ghosts: [] };
}
