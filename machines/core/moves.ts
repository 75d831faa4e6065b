import * as v from 'valibot';
import { same } from './canonical.ts';
import type { Refusal, Seat } from './game.ts';
import type { Data } from './schemas.ts';

/** Who is moving, and the ids of the active states. */
export interface Mover {
  readonly seat: Seat;
  readonly at: readonly string[];
}

/**
 * One type of move, written once: the legal moves and the reason for any other both follow from it.
 * The statechart says when it may be made and by whom, and what it then does.
 */
export interface MoveRule<State, Fields = object> {
  /** What the move says besides its type. A player's own words go in a field called `text`. */
  readonly fields?: v.ObjectEntries;
  /** Why no move of this type is allowed now. */
  blocked?(state: State, mover: Mover): Refusal | undefined;
  /** The moves worth checking, which include every legal one. A move with no fields needs none. */
  candidates?(state: State, mover: Mover): readonly Fields[];
  /** Why a candidate is refused. */
  check?(state: State, move: Fields, mover: Mover): Refusal | undefined;
  /** Why a move is no candidate. Its fields fit the schema, but may name things that do not exist. */
  otherwise?(state: State, move: Fields, mover: Mover): Refusal | undefined;
}

type FieldsIn<Entries extends v.ObjectEntries> = Data<v.ObjectSchema<Entries, undefined>>;

/** Every move of a game, as a type, from its rules. */
export type MoveIn<Rules> = {
  [Type in keyof Rules]: { readonly type: Type } & (Rules[Type] extends {
    fields: infer Entries extends v.ObjectEntries;
  }
    ? FieldsIn<Entries>
    : unknown);
}[keyof Rules];

interface MoveWriter<State> {
  (rule?: Pick<MoveRule<State>, 'blocked'>): Pick<MoveRule<State>, 'blocked'>;
  <Entries extends v.ObjectEntries>(
    fields: Entries,
    rule: Omit<MoveRule<State, FieldsIn<Entries>>, 'fields'> &
      Required<Pick<MoveRule<State, FieldsIn<Entries>>, 'candidates'>>,
  ): Omit<MoveRule<State, FieldsIn<Entries>>, 'fields'> & { fields: Entries };
}

/** Gives a game its `move(…)`: `move()`, `move({ blocked })` or `move(fields, rule)`. */
export function moveWriter<State>(): MoveWriter<State> {
  const move = (first: object = {}, rule?: object): object =>
    rule ? { ...rule, fields: first } : first;
  return move as MoveWriter<State>;
}

export type MoveRules<State> = Readonly<Record<string, MoveRule<State>>>;

/** Accepts exactly the moves that these rules describe, with no field too many. */
export function moveSchema(
  rules: Readonly<Record<string, Pick<MoveRule<never>, 'fields'>>>,
): v.GenericSchema<unknown, { type: string }> {
  const options = Object.entries(rules).map(([type, { fields }]) =>
    v.strictObject({ ...fields, type: v.literal(type) }),
  );
  return v.variant('type', options);
}

/** The fields of each legal move of one type. */
export function allowed<State, Fields extends object>(
  rule: MoveRule<State, Fields>,
  state: State,
  mover: Mover,
): readonly Fields[] {
  if (rule.blocked?.(state, mover)) return [];
  const candidates = rule.candidates?.(state, mover) ?? [{} as Fields];
  return candidates.filter((move) => !rule.check?.(state, move, mover));
}

/** Why a rule refuses a move, if it does. `fallback` serves when it gives no reason of its own. */
export function refusalOf<State>(
  rule: MoveRule<State, Record<string, unknown>>,
  state: State,
  move: Record<string, unknown>,
  mover: Mover,
  fallback: Refusal,
): Refusal | undefined {
  const blocked = rule.blocked?.(state, mover);
  if (blocked || !rule.candidates) return blocked;
  const keys = Object.keys(rule.fields ?? {}).filter((key) => key !== 'text');
  const matches = (candidate: Record<string, unknown>): boolean =>
    keys.every((key) =>
      typeof move[key] === 'object'
        ? same(move[key], candidate[key])
        : move[key] === candidate[key],
    );
  if (rule.candidates(state, mover).some(matches)) return rule.check?.(state, move, mover);
  return rule.otherwise?.(state, move, mover) ?? fallback;
}
