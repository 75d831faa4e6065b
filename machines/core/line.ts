import type { GameTypes, PositionOf, Rules } from './game.ts';
import { nth } from './lists.ts';
import { stepOn, type Action, type Step } from './match.ts';

/** A move that an author wrote down. Without a seat, it is made by the first to act. */
export type Planned<T extends GameTypes> = T['move'] | Action<T>;

/** The step after these moves. Throws `IllegalMove` if the rules no longer allow one. */
export function playLine<T extends GameTypes>(
  game: Rules<T>,
  from: PositionOf<T> | Step<T>,
  moves: readonly Planned<T>[] = [],
): Step<T> {
  return moves.reduce<Step<T>>(
    (step, each) =>
      stepOn(
        game,
        step,
        'type' in each ? { seat: nth(game.toAct(step.position), 0), move: each } : each,
      ),
    'at' in from ? { position: from, moves: 0 } : from,
  );
}
