import { toJsonSchema } from '@valibot/to-json-schema';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { range, unique } from '#machines/core/lists.ts';

/** How a form shows a value. A schema gives these with `v.title`, `v.description` and `v.metadata`. */
export interface Wording {
  title?: string;
  description?: string;
  /** For a list whose positions mean something: "2 players", "3 players". */
  itemTitles?: readonly string[];
  /** Names for its choices, or for its keys. */
  labels?: Readonly<Record<string, string>>;
  /** The piece that shows each choice or key, with `*` for that word: `door-*`. */
  pictures?: string;
  /** The name of a list in the game's `box-choices.ts`, from which this text is picked. */
  choices?: string;
}

/** The part of JSON Schema that a game's components use. */
export interface Shape extends Wording {
  pattern?: string;
  type?: string;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  minimum?: number;
  maximum?: number;
  items?: Shape | Shape[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  default?: unknown;
}

/** A number with more values than this is typed, not picked. */
const LONGEST_LIST = 24;

/** Checks that JSON Schema cannot express are left out: the game's own schema still makes them. */
export function shapeOf<T extends GameTypes>({ componentsSchema }: Game<T>): Shape {
  return toJsonSchema(componentsSchema, { errorMode: 'ignore' }) as Shape;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isNumeric = ({ type }: Shape): boolean => type === 'number' || type === 'integer';

export function branchesOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf)?.flatMap(branchesOf) ?? [shape];
}

/** Every value that fits, if there are few enough to list. */
export function optionsOf(shape: Shape): unknown[] | undefined {
  const lists = branchesOf(shape).map((branch) => {
    const { type, minimum = -Infinity, maximum = Infinity } = branch;
    if ('const' in branch) return [branch.const];
    if (type === 'null') return [null];
    if (type === 'boolean') return [false, true];
    if (type === 'integer' && maximum - minimum < LONGEST_LIST) {
      return range(maximum - minimum + 1).map((step) => minimum + step);
    }
    return branch.enum;
  });
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

export function itemShape({ items }: Shape, index: number): Shape {
  return (Array.isArray(items) ? items[index] : items) ?? {};
}

/** The shape of an object's field, or undefined if it can have no such field. */
export function fieldShape(shape: Shape, key: string): Shape | undefined {
  const { properties = {}, additionalProperties: rest } = shape;
  if (Object.hasOwn(properties, key)) return properties[key];
  return typeof rest === 'object' ? rest : undefined;
}

/** The field whose value says which kind of object this is. */
export function tagOf({ properties = {} }: Shape): [string, Shape] | undefined {
  const fields = Object.entries(properties);
  return fields.find(([, field]) => 'const' in field) ?? fields.find(([, field]) => field.enum);
}

export function fits(shape: Shape, value: unknown): boolean {
  if (shape.type === 'array') return Array.isArray(value);
  if (shape.type !== 'object') {
    if (isNumeric(shape) && !('const' in shape) && !shape.enum) return typeof value === 'number';
    return optionsOf(shape)?.includes(value) ?? typeof value === shape.type;
  }
  const [key, tag] = tagOf(shape) ?? [];
  return isRecord(value) && (!key || !tag || fits(tag, value[key]));
}

/** A first value for something newly added. */
export function blankOf(shape: Shape): unknown {
  const [first = shape] = branchesOf(shape);
  const { type, items, minItems = 0, minimum = 0, required = [] } = first;
  const length = Array.isArray(items) ? items.length : minItems;
  if (type === 'array') return range(length).map((index) => blankOf(itemShape(first, index)));
  if (type === 'object') {
    return Object.fromEntries(required.map((key) => [key, blankOf(fieldShape(first, key) ?? {})]));
  }
  const options = optionsOf(first);
  return options ? options[0] : isNumeric(first) ? minimum : '';
}

/** A value of another kind, which keeps each field that the new kind can also hold. */
export function asKind(kind: Shape, value: unknown): unknown {
  const blank = blankOf(kind);
  if (!isRecord(blank) || !isRecord(value)) return blank;
  const kept = Object.entries(value).filter(([key, inner]) => {
    const field = fieldShape(kind, key);
    return field && branchesOf(field).some((branch) => fits(branch, inner));
  });
  return { ...blank, ...Object.fromEntries(kept) };
}

/** Whether one field can hold it. */
export function isScalar(shape: Shape): boolean {
  const [{ type } = shape, ...others] = branchesOf(shape);
  return !!optionsOf(shape) || (others.length === 0 && type !== 'object' && type !== 'array');
}

/** The kind, among those that a shape allows, that a value is of. */
export function branchOf(shape: Shape, value: unknown): Shape {
  const branches = branchesOf(shape);
  return branches.find((each) => fits(each, value)) ?? branches[0] ?? shape;
}

/** The keys of an object that an owner fills in, which leaves out the one that names its kind. */
export function keysOf(shape: Shape, value: unknown): string[] {
  const free = shape.propertyNames?.enum ?? (isRecord(value) ? Object.keys(value) : []);
  return unique([...Object.keys(shape.properties ?? {}), ...free.map(String)]).filter((key) => {
    const field = fieldShape(shape, key);
    return field && !('const' in field);
  });
}
