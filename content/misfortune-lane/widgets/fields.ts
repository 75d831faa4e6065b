import { ask, questionFor } from '#machines/core/bot.ts';
import { nth, range } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { chosen, options, type Choices, type Field } from '#machines/core/scene.ts';
import { bots } from '#machines/misfortune-lane/bots/bots.ts';
import { MONSTERS, type KidName, type Monster } from '#machines/misfortune-lane/cards.ts';
import type { Components } from '#machines/misfortune-lane/components.ts';
import { game, type Lane } from '#machines/misfortune-lane/game.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import type { Event } from '#machines/misfortune-lane/state.ts';

export const namesOf = (kids: readonly KidName[]): string[] => ['Monster', ...kids.map(nameOf)];

export const monsterField = (initial: Monster): Field => ({
  id: 'monster',
  label: 'Monster',
  initial,
  options: MONSTERS.map((value) => ({ value, label: nameOf(value) })),
});

export function numberField(
  id: string,
  label: string,
  from: number,
  to: number,
  initial: number,
): Field {
  const values = range(to - from + 1).map((each) => from + each);
  return { id, label, initial: String(initial), options: options(values) };
}

/** A field that only an earlier release offered. It shows only when one of its links has set it. */
export function formerField(id: string, label: string, former: Field['options']): Field {
  const unset = { value: '', label: 'Clear this' };
  return { id, label, initial: '', options: [...former, unset], shown: (choices) => !!choices[id] };
}

/** No list of numbers goes past this. */
export const LARGEST = 300;

export const amount = (choices: Choices, id: string): number =>
  chosen(choices, id, range(LARGEST + 1));

/** In the order of their turns. */
export function byAge<Name extends KidName>({ ages }: Components, kids: readonly Name[]): Name[] {
  return kids.toSorted((a, b) => ages[b] - ages[a]);
}

export function happened({ position }: Step<Lane>, type: Event['type']): boolean {
  return position.state.log.some(({ event }) => event.type === type);
}

export function coachsMove(step: Step<Lane>): Move {
  return ask(bots, 'coach', questionFor(game, step, 1, nth(game.toAct(step.position), 0))).move;
}
