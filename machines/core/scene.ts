import type { ComponentsOf, GameTypes, PositionOf, Seat, Viewer } from './game.ts';
import type { Step } from './match.ts';
import type { RuleId } from './rule-id.ts';

export interface Option {
  readonly value: string;
  readonly label: string;
}

/** One thing that a reader can change, to match their own table. */
export interface Field {
  readonly id: string;
  readonly label: string;
  readonly options: readonly Option[];
  readonly initial: string;
  /** Neighbouring fields with the same group are shown together under this heading. */
  readonly group?: string;
  /** If it is left out, the field always shows. */
  shown?(choices: Choices): boolean;
  /** What the chosen option means, where that is too long for a list. */
  note?(choices: Choices): string | undefined;
}

/** The chosen option of each field. */
export type Choices = Readonly<Record<string, string>>;

/** A move that a reader may think is allowed. It is offered whenever the rules refuse it. */
export interface Temptation<T extends GameTypes> {
  readonly label: string;
  readonly move: T['move'];
  /** Only in this state of the chart. */
  readonly at: string;
}

/** Thrown by a scene whose fields describe a table that cannot exist. It says what to change. */
export class ImpossibleTable extends Error {}

/** The real machine, set at a position. */
export interface Situation<T extends GameTypes> {
  readonly names: readonly string[];
  /** Whose secrets are on show. If it is left out, those of the seat to act. */
  readonly viewer?: Viewer;
  readonly temptations?: readonly Temptation<T>[];
}

/** What a widget shows. */
export interface Scene<T extends GameTypes> extends Situation<T> {
  readonly title: string;
  readonly intro: string;
  /** A function, if the options depend on the components, as a die's faces do. */
  readonly fields: readonly Field[] | ((components: ComponentsOf<T>) => readonly Field[]);
  /** Whether the fields are the point of the widget, and so start open. */
  readonly calculator?: boolean;
  /** Set up with the components given, which may be from the reader's own box. */
  position(choices: Choices, components: ComponentsOf<T>): PositionOf<T>;
  /** The move that "Next" tries, whose refusal may be the point. Otherwise, the first legal move. */
  next?(step: Step<T>, legal: readonly T['move'][]): T['move'] | undefined;
  /** Whether the point has been made, so that the widget stops. */
  ends(step: Step<T>): boolean;
}

export type Verdict = { readonly passed: boolean; readonly text: string } | undefined;

export interface Lesson<T extends GameTypes> extends Situation<T> {
  /** Permanent: stored progress holds it. */
  readonly id: string;
  readonly title: string;
  readonly teach: string;
  readonly goal: string;
  readonly hints: readonly string[];
  readonly rules: readonly RuleId[];
  readonly position: PositionOf<T>;
  /** The learner's seats. Seat 0, if it is left out. */
  readonly seats?: readonly Seat[];
  /** The move of any other seat. If it gives none, their first legal move is made. */
  reply?(step: Step<T>, legal: readonly T['move'][]): T['move'] | undefined;
  /** Judges the outcome, so that any correct solution passes. No verdict means play on. */
  judge(step: Step<T>): Verdict;
}

export function fieldsOf<T extends GameTypes>(
  { fields }: Scene<T>,
  components: ComponentsOf<T>,
): readonly Field[] {
  return typeof fields === 'function' ? fields(components) : fields;
}

/** Other components may lack a field's initial option. It then starts at its first. */
export function initialChoices(fields: readonly Field[]): Choices {
  return Object.fromEntries(
    fields.map(({ id, initial, options }) => [
      id,
      (options.find(({ value }) => value === initial) ?? options[0])?.value ?? initial,
    ]),
  );
}

export function options(values: readonly (string | number)[]): Option[] {
  return values.map((value) => ({ value: String(value), label: String(value) }));
}

/** The one of `values` that a field is set to. */
export function chosen<V extends string | number>(
  choices: Choices,
  id: string,
  values: readonly V[],
): V {
  const value = values.find((each) => String(each) === choices[id]);
  if (value === undefined) throw new ImpossibleTable(`"${choices[id]}" is not a choice for ${id}.`);
  return value;
}

/**
 * Sorts pieces by each way in which they may miss what a scene wants, the gravest first.
 * Not es-toolkit's `sortBy`, since all that is used of that package loads with every table.
 */
export function nearestFirst<Piece>(
  pieces: readonly Piece[],
  misses: readonly ((piece: Piece) => number | boolean)[],
): Piece[] {
  return [...pieces].sort((a, b) =>
    misses.reduce((order, miss) => order || Number(miss(a)) - Number(miss(b)) || 0, 0),
  );
}

export const pass = (text: string): Verdict => ({ passed: true, text });
export const fail = (text: string): Verdict => ({ passed: false, text });
