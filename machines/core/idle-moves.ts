import type { GameTypes, Rules, Seat } from './game.ts';
import { history, type Step } from './match.ts';
import { routineAction } from './routine.ts';

export interface IdleMoves {
  /** All of the seat's moves. */
  moves: number;
  /** Those that offered no choice: the only legal move, or a routine one. */
  idle: number;
  /** Those of them that still take a tap. */
  tapped: number;
}

/** Counts the moves of one person who plays against bots. */
export function countIdleMoves<T extends GameTypes>(
  game: Rules<T>,
  last: Step<T>,
  seat: Seat,
): IdleMoves {
  const counts = { moves: 0, idle: 0, tapped: 0 };
  for (const { from } of history(last)) {
    if (from?.action.seat !== seat) continue;
    const { position } = from.step;
    const isRoutine = !!routineAction(game, position, [seat]);
    const isForced = game.legalMoves(position, seat).length === 1;
    counts.moves++;
    if (isRoutine || isForced) counts.idle++;
    if (!isRoutine && isForced) counts.tapped++;
  }
  return counts;
}
