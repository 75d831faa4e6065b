// The difference between two pieces of JSON data, such as our components and an owner's.
import * as v from 'valibot';
import { same } from './canonical.ts';
import { unique } from './lists.ts';

export type Patch =
  /** Removes a field. */
  | []
  | [replacement: unknown]
  /** Replaces part of a list. */
  | [start: number, removed: number, added: unknown[]]
  /** Changes some fields of an object, or some entries of a list. */
  | { [key: string]: Patch };

export const PatchSchema: v.GenericSchema<unknown, Patch> = v.union([
  v.strictTuple([]),
  v.strictTuple([v.unknown()]),
  v.strictTuple([v.number(), v.number(), v.array(v.unknown())]),
  v.pipe(
    v.custom((input) => !Array.isArray(input)),
    v.record(
      v.string(),
      v.lazy(() => PatchSchema),
    ),
  ),
]);

const hasParts = (data: unknown): data is object => typeof data === 'object' && data !== null;
const partsOf = (data: object): Map<string, unknown> => new Map(Object.entries(data));

function splice(from: unknown[], to: unknown[]): Patch {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  while (start < shorter && same(from[start], to[start])) start++;
  let end = 0;
  while (start + end < shorter && same(from.at(-1 - end), to.at(-1 - end))) end++;
  return [start, from.length - start - end, to.slice(start, to.length - end)];
}

export function makePatch(from: unknown, to: unknown): Patch {
  if (to === undefined) return [];
  if (!hasParts(from) || !hasParts(to) || Array.isArray(from) !== Array.isArray(to)) return [to];
  if (Array.isArray(from) && Array.isArray(to) && from.length !== to.length) {
    return splice(from, to);
  }
  const [before, after] = [partsOf(from), partsOf(to)];
  return Object.fromEntries(
    unique([...before.keys(), ...after.keys()])
      .filter((key) => !same(before.get(key), after.get(key)))
      .map((key) => [key, makePatch(before.get(key), after.get(key))]),
  );
}

/** A patch that was made for other data gives nonsense, so check the result against its schema. */
export function applyPatch(data: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) {
    if (patch.length !== 3) return patch.at(0);
    const [start, removed, added] = patch;
    const list: unknown[] = Array.isArray(data) ? data : [];
    return [...list.slice(0, start), ...added, ...list.slice(start + removed)];
  }
  const parts = partsOf(hasParts(data) ? data : {});
  for (const [key, inner] of Object.entries(patch)) {
    const part = applyPatch(parts.get(key), inner);
    if (part === undefined) parts.delete(key);
    else parts.set(key, part);
  }
  return Array.isArray(data) ? [...parts.values()] : Object.fromEntries(parts);
}
