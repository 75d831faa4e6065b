import type { Game, GameTypes, PositionOf, Refusal, Seat } from './game.ts';
import type { Sight } from './host/sight.ts';
import { visibleTo } from './log.ts';
import { advance } from './match.ts';

/** How a race will look once the host has made a seat's latest moves. */
export interface Foreseen<T extends GameTypes> {
  readonly sight: Sight<T>;
  readonly legal: readonly T['move'][];
  /** False while a roll or a draw has yet to be seen. */
  readonly isSure: boolean;
  /** Why a further move would be refused. */
  whyNot(move: T['move']): Refusal | undefined;
}

/**
 * Plays a seat's moves on its own sight, by the game's rules. A move goes only as far as the first
 * thing that the seat cannot know. Undefined for a game with no `foresight`.
 */
export function foresee<T extends GameTypes>(
  game: Game<T>,
  sight: Sight<T>,
  seat: Seat,
  moves: readonly T['move'][],
): Foreseen<T> | undefined {
  const { foresight, chart } = game;
  if (!foresight || !sight.timing) return undefined;
  let position: PositionOf<T> = chart.resume(sight.at, foresight.imagine(sight.view, sight.timing));
  let { latest } = sight;
  let isSure = true;
  for (const move of moves) {
    if (game.whyNot(position, seat, move)) continue;
    const after = advance(game, position, { seat, move });
    const reveals = after.state.log.some((entry) => entry.reveals);
    isSure &&= !reveals;
    if (reveals)
      position = { ...position, state: foresight.beforeReveal(position.state, seat, move) };
    else {
      position = after;
      latest = visibleTo(after.state.log, seat).map(({ event }) => event);
    }
  }
  return {
    sight: { ...sight, view: game.view(position, seat), latest },
    legal: game.legalMoves(position, seat),
    isSure,
    whyNot: (move) => game.whyNot(position, seat, move),
  };
}
