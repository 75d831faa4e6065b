import type { Components } from '#machines/avel/components.ts';
import type { Event } from '#machines/avel/events.ts';
import type { Avel } from '#machines/avel/game.ts';
import type { Move } from '#machines/avel/moves.ts';
import { tileName } from '#machines/avel/names.ts';
import { nth, range } from '#machines/core/lists.ts';
import { history, type Step } from '#machines/core/match.ts';
import { chosen, options, type Choices, type Field } from '#machines/core/scene.ts';
import { capitalised } from '#machines/core/words.ts';

export const NAMES = ['Rowan', 'Isolde', 'Bram', 'Wren'];
export const NO_OR_YES = ['no', 'yes'];

/** The longest list that a box allows: both sides of 60 items. */
const MOST = 120;
const PURPLE_FACES = ['blank', 'attack', 'defence'] as const;
type PurpleFace = (typeof PURPLE_FACES)[number];

export const numberField = (
  id: string,
  label: string,
  values: readonly number[],
  initial: number,
  group?: string,
): Field => ({
  id,
  label,
  initial: String(initial),
  options: options(values),
  ...(group && { group }),
});

/** A choice among labelled things. Its value is the chosen one's place. */
export const listField = (
  id: string,
  label: string,
  labels: readonly string[],
  initial = 0,
): Field => ({
  id,
  label,
  initial: String(initial),
  options: labels.map((text, index) => ({ value: String(index), label: capitalised(text) })),
});

export const picked = <T>(choices: Choices, id: string, list: readonly T[]): T =>
  nth(list, chosen(choices, id, range(list.length)));

export const amount = (choices: Choices, id: string): number =>
  chosen(choices, id, range(MOST + 1));

export function toughnessField(label: string, { hero }: Components, initial: number): Field {
  const { toughness } = hero;
  return numberField('toughness', label, range(1, toughness + 1), Math.min(initial, toughness));
}

/** Up to a backpack full. */
export const coinsField = (label: string, { backpack }: Components, initial: number): Field =>
  numberField('coins', label, range(backpack.columns * backpack.rows + 1), initial);

/** The faces that the purple die has. */
export function purpleField({ dice }: Components, initial: PurpleFace): Field {
  const all = listField('die', 'The purple die shows', PURPLE_FACES, PURPLE_FACES.indexOf(initial));
  const options = all.options.filter((_, at) => dice.purple.includes(nth(PURPLE_FACES, at)));
  return { ...all, options };
}

export const purpleFace = (choices: Choices): PurpleFace => picked(choices, 'die', PURPLE_FACES);

/** The tiles that every player count has. */
export const tileField = (
  id: string,
  label: string,
  { deck }: Components,
  initial: number,
): Field =>
  listField(
    id,
    label,
    (['castle', 'glade', 'market', 'woods', ...deck.slice(0, 8)] as const).map(tileName),
    initial,
  );

/** Everything that has happened since the position was set. */
export const eventsTo = (step: Step<Avel>): Event[] =>
  history(step).flatMap(({ from, position }) =>
    from ? position.state.log.map(({ event }) => event) : [],
  );

export const saw = (step: Step<Avel>, ...types: Event['type'][]): boolean =>
  eventsTo(step).some(({ type }) => types.includes(type));

export const isOver = ({ position }: Step<Avel>): boolean => position.state.outcome !== null;

export const isChoosingAction = ({ position }: Step<Avel>): boolean => position.at.includes('act');

/** "Next" makes the first legal move of the earliest of these types that has one. */
export const preferring =
  (...types: Move['type'][]) =>
  (_step: Step<Avel>, legal: readonly Move[]): Move | undefined =>
    types.flatMap((type) => legal.filter((move) => move.type === type))[0];
