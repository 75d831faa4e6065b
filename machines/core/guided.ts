import type { GameTypes, Rules } from './game.ts';
import type { Action, Step } from './match.ts';
import type { Lesson, Scene } from './scene.ts';

/** What "Next" does in a widget, until its scene ends. */
export function nextAction<T extends GameTypes>(
  game: Rules<T>,
  scene: Scene<T>,
  step: Step<T>,
): Action<T> | undefined {
  const [seat] = game.toAct(step.position);
  if (seat === undefined || scene.ends(step)) return undefined;
  const legal = game.legalMoves(step.position, seat);
  const move = scene.next?.(step, legal) ?? legal[0];
  return move && { seat, move };
}

export function learnerToAct<T extends GameTypes>(
  game: Rules<T>,
  { seats = [0] }: Lesson<T>,
  step: Step<T>,
): number | undefined {
  return game.toAct(step.position).find((seat) => seats.includes(seat));
}

/** Another seat's move in a lesson, while there is no verdict and the learner has no move. */
export function replyAction<T extends GameTypes>(
  game: Rules<T>,
  lesson: Lesson<T>,
  step: Step<T>,
): Action<T> | undefined {
  const [seat] = game.toAct(step.position);
  const waits = lesson.judge(step) || learnerToAct(game, lesson, step) !== undefined;
  if (seat === undefined || waits) return undefined;
  const legal = game.legalMoves(step.position, seat);
  const move = lesson.reply?.(step, legal) ?? legal[0];
  return move && { seat, move };
}
