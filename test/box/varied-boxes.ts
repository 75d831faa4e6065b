import fc from 'fast-check';
import * as v from 'valibot';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { branchOf, fieldShape, isNumeric, isRecord, itemShape } from '#src/box/shape.ts';
import { optionsOf, shapeOf, type Shape } from '#src/box/shape.ts';

const EDITS_A_GROUP = 6;

/** One value in a box, and the way to replace it. */
interface Place {
  shape: Shape;
  value: unknown;
  set(value: unknown): void;
}

function placesIn(shape: Shape, holder: object, key: string): Place[] {
  const value = holder[key];
  const branch = branchOf(shape, value);
  const inner = typeof value === 'object' && value ? Object.keys(value) : [];
  return [
    { shape, value, set: (changed) => (holder[key] = changed) },
    ...inner.flatMap((each) =>
      placesIn(
        Array.isArray(value) ? itemShape(branch, Number(each)) : (fieldShape(branch, each) ?? {}),
        value,
        each,
      ),
    ),
  ];
}

/** Each gives a changed copy of a value, or undefined if it is not for that kind of value. */
const EDITS: ((place: Place, random: Random) => unknown)[] = [
  function chooseAgain({ shape, value }, random) {
    const options = optionsOf(shape);
    if (options) return random.pick(options);
    return isNumeric(shape) ? Number(value) + random.pick([-7, -2, -1, 1, 2, 7]) : undefined;
  },
  function reorder({ value }, random) {
    if (Array.isArray(value)) return random.shuffle(value);
    if (!isRecord(value)) return undefined;
    const values = random.shuffle(Object.values(value));
    return Object.fromEntries(Object.keys(value).map((key, index) => [key, values[index]]));
  },
  function loseAFace({ value }, random) {
    if (!Array.isArray(value) || value.length === 0) return undefined;
    const [lost, other] = [random.pick(value), random.pick(value)];
    return value.map((face) => (face === lost ? other : face));
  },
  function shorten({ value }, random) {
    if (!Array.isArray(value) || value.length === 0) return undefined;
    return value.filter(() => random.pick([true, true, true, false]));
  },
  function changeTheMix({ shape, value }, random) {
    const kinds = shape.propertyNames?.enum?.map(String);
    if (!kinds || !isRecord(value) || Object.keys(value).length === 0) return undefined;
    const { [random.pick(Object.keys(value))]: moved, ...rest } = value;
    const to = random.pick(kinds);
    return { ...rest, [to]: Number(rest[to] ?? 0) + Number(moved) };
  },
];

/** Renames names and ids, wherever they are used. */
function renamed(shape: Shape, box: object, random: Random): object {
  const places = placesIn(shape, { box }, 'box').filter(
    (place) => typeof place.value === 'string' && !optionsOf(place.shape),
  );
  const names = [...new Set(places.map(({ value }) => String(value)))];
  const chosen = random.shuffle(names.filter((name) => name !== 'start' && !name.includes('/')));
  const changed = new Set(chosen.slice(0, random.pick([1, 5, names.length])));
  const rename = (name: string) => (changed.has(name) ? `my-${name}` : name);
  for (const { value, set } of places) set(String(value).split('/').map(rename).join('/'));
  return box;
}

function edited(shape: Shape, box: object, random: Random): object {
  const group = random.pick(Object.keys(box));
  const edit = random.pick(EDITS);
  for (const place of random.shuffle(placesIn(fieldShape(shape, group)!, box, group))) {
    const value = edit(place, random);
    if (value === undefined) continue;
    place.set(value);
    break;
  }
  return box;
}

/** A game's components, perhaps renamed, after a run of edits, less each that its schema refused. */
export function variedBoxes(game: Game<GameTypes>): fc.Arbitrary<unknown> {
  const shape = shapeOf(game);
  const ours = game.components as object;
  const applying = (change: typeof edited) => (box: object, seed: number) => {
    const next = change(shape, JSON.parse(JSON.stringify(box)), new Random(seedState(seed, 0)));
    const parsed = v.safeParse(game.componentsSchema, next, { abortEarly: true });
    return parsed.success ? (parsed.output as object) : box;
  };
  const seeds = (maxLength: number) =>
    fc.noBias(fc.array(fc.noShrink(fc.nat()), { maxLength, size: 'max' }));
  return fc
    .tuple(seeds(2), seeds(EDITS_A_GROUP * Object.keys(ours).length))
    .map(([names, edits]) => edits.reduce(applying(edited), names.reduce(applying(renamed), ours)));
}
