import type { GameTypes, PositionOf, Rules, Seat } from './game.ts';
import type { Action } from './match.ts';

/**
 * The step that a table may play for one of these people, because it decides nothing. A step waits
 * if another of them could still interrupt, or if it shows a secret on a device that they share.
 */
export function routineAction<T extends GameTypes>(
  game: Rules<T>,
  position: PositionOf<T>,
  people: readonly Seat[],
): Action<T> | undefined {
  const [seat, ...others] = game.toAct(position);
  if (seat === undefined || !people.includes(seat) || game.timing(position)) return undefined;
  if (others.some((other) => people.includes(other))) return undefined;
  if (people.length > 1 && game.isPrivate(position, seat)) return undefined;
  const move = game.routine?.(game.view(position, seat), game.legalMoves(position, seat), seat);
  return move && { seat, move };
}
