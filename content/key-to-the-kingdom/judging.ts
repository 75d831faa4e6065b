// What the lessons look back on, in order to say what the learner really did.
import { nth } from '#machines/core/lists.ts';
import { history, type Step } from '#machines/core/match.ts';
import { fail, pass, type Lesson } from '#machines/core/scene.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import type { Adventurer, Event } from '#machines/key-to-the-kingdom/state.ts';
import { turnIsOver } from './widgets/fields.ts';

type Words = string | ((step: Step<KeyGame>) => string);

export const knightIn = ({ position }: Step<KeyGame>): Adventurer =>
  nth(position.state.adventurers, 0);

export function firstEvent<Type extends Event['type']>(
  step: Step<KeyGame>,
  type: Type,
): (Event & { type: Type }) | undefined {
  return history(step)
    .slice(1)
    .flatMap(({ position }) => position.state.log.map(({ event }) => event))
    .find((event): event is Event & { type: Type } => event.type === type);
}

/** Judges a turn once it has ended. A failure says where the learner went, and then advises. */
export function afterTurn(
  succeeds: (step: Step<KeyGame>) => boolean,
  praise: Words,
  advice: Words,
): Lesson<KeyGame>['judge'] {
  return (step) => {
    if (!turnIsOver(step)) return undefined;
    const said = (words: Words): string => (typeof words === 'string' ? words : words(step));
    if (succeeds(step)) return pass(said(praise));
    const landmark = firstEvent(step, 'walked')?.landmark;
    return fail(`You stopped ${landmark ? `at ${landmark}` : 'on the track'}. ${said(advice)}`);
  };
}
