import type { Event } from '#machines/avel/events.ts';
import type { Avel } from '#machines/avel/game.ts';
import type { Step } from '#machines/core/match.ts';
import { fail, pass, type Verdict } from '#machines/core/scene.ts';
import { isOver, saw } from '../widgets/fields.ts';

type Test = (step: Step<Avel>) => boolean;

export const names = ['Rowan', 'Isolde'];

/** The learner has the second seat, so that the round ends with their turn. */
export const LAST_TO_PLAY = { names, seats: [1, 0] };

export const happened =
  (type: Event['type']): Test =>
  (step) =>
    saw(step, type);

/** Passes as soon as the goal is met, however it was done, and fails once the turn is over. */
export const withinTurn =
  (met: Test, right: string, wrong: string) =>
  (step: Step<Avel>): Verdict => {
    if (met(step)) return pass(right);
    return saw(step, 'turn') || isOver(step) ? fail(wrong) : undefined;
  };

/** Passes if the game is won, or still going when the next turn begins. */
export const survives = (right: string, wrong: string): ((step: Step<Avel>) => Verdict) =>
  withinTurn((step) => step.position.state.outcome?.won ?? saw(step, 'turn'), right, wrong);

/** Dice that fall the same way for as long as a lesson can last. */
export const always = (...faces: string[]): string[] =>
  Array.from({ length: 24 }, () => faces).flat();
