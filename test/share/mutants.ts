import fc from 'fast-check';

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

const valuesIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesIn) : [value];

/** Copies of some data with one field, at any depth, removed or replaced by something else. */
export function mutants<Data>(data: Data) {
  const other = fc.oneof(
    fc.constantFrom(undefined, null, true, false, []),
    fc.constantFrom(...new Set(valuesIn(data))),
    fc.integer({ min: -2, max: 30 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  return fc.tuple(fc.constantFrom(...pathsIn(data)), other).map(([path, value]): Data => {
    const copy = JSON.parse(JSON.stringify(data));
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)!] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}
