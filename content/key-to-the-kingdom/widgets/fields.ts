import { range } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { chosen, options, type Choices, type Field } from '#machines/core/scene.ts';
import type { Challenge } from '#machines/key-to-the-kingdom/components.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { FACES, GEAR, type Gear } from '#machines/key-to-the-kingdom/pieces.ts';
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

export function challengeField(label: string, list: readonly Challenge[], initial: string): Field {
  return pickField(
    'challenge',
    label,
    Object.fromEntries(list.map(({ id, name }) => [id, name])),
    initial,
  );
}

export function gearFor({ aid }: Challenge, aided: boolean): Gear[] {
  return GEAR.filter((gear) => aided || gear !== aid?.gear);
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
