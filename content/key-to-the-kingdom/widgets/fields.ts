import { range } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { chosen, options, type Choices, type Field } from '#machines/core/scene.ts';
import type { Challenge } from '#machines/key-to-the-kingdom/components.ts';
import { mostThrows, testFor } from '#machines/key-to-the-kingdom/dice-tests.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { FACES } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';

export const SOLO = ['Knight'];
export const PAIR = ['Knight', 'Elf'];

export function pickField(
  id: string,
  label: string,
  labels: Record<string, string>,
  initial: string,
): Field {
  const all = Object.entries(labels).map(([value, text]) => ({ value, label: text }));
  return { id, label, initial, options: all };
}

export function yesNoField(id: string, label: string, initial = true): Field {
  return { id, label, initial: initial ? 'Yes' : 'No', options: options(['Yes', 'No']) };
}

export const isYes = (choices: Choices, id: string): boolean => choices[id] === 'Yes';

/** From none to `most`. Shared links hold none as "No", and the usual number as "Yes". */
export function countField(id: string, label: string, most: number, usual: number): Field {
  const all = range(most + 1).map((count) => ({
    value: count === 0 ? 'No' : count === usual ? 'Yes' : String(count),
    label: String(count),
  }));
  return { id, label, initial: 'Yes', options: all };
}

export const countOf = (choices: Choices, id: string, usual: number): number =>
  isYes(choices, id) ? usual : Number(choices[id]) || 0;

/** One field for each throw, by its label. */
export function throwFields(throws: Record<string, number>): Field[] {
  return Object.entries(throws).map(([label, face], index) => ({
    id: `throw-${index}`,
    label,
    group: 'The die',
    initial: String(face),
    options: options(FACES),
  }));
}

export function chosenThrows(choices: Choices, count: number): number[] {
  return range(count).map((index) => chosen(choices, `throw-${index}`, FACES));
}

const LATER_THROWS = ['Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];
const FIRST_THROWS = 3;
const ANY = 'Any';

/** The throws after the third, for a test that allows so many. Each shows once the one before is set. */
export function laterThrowFields(list: readonly Challenge[]): Field[] {
  return LATER_THROWS.map((label, later) => {
    const index = FIRST_THROWS + later;
    const allows = (challenge: Challenge): boolean =>
      [true, false].some((aided) => (mostThrows(testFor(challenge, aided)) ?? Infinity) > index);
    return {
      id: `throw-${index}`,
      label,
      group: 'The die',
      initial: ANY,
      options: options([ANY, ...FACES]),
      shown: (choices) =>
        testThrows(choices).length >= index &&
        list.some((each) => each.id === choices.challenge && allows(each)),
    };
  });
}

/** The throws of a fight or a crossing, up to the first that is left to chance. */
export function testThrows(choices: Choices): number[] {
  const most = FIRST_THROWS + LATER_THROWS.length;
  return chosenThrows(choices, range(most).find((at) => choices[`throw-${at}`] === ANY) ?? most);
}

export function challengeField(label: string, list: readonly Challenge[], initial: string): Field {
  return pickField(
    'challenge',
    label,
    Object.fromEntries(list.map(({ id, name }) => [id, name])),
    initial,
  );
}

export function turnIsOver({ position, from }: Step<KeyGame>): boolean {
  return !!from && (position.at.includes('throw') || position.at.includes('over'));
}

export function goingTo(legal: readonly Move[], place: string | undefined): Move | undefined {
  return legal.find((move) => move.type === 'move' && move.to === place);
}

export function ofType(legal: readonly Move[], type: Move['type']): Move | undefined {
  return legal.find((move) => move.type === type);
}
