export { uniq as unique } from 'es-toolkit/array';
export { range, sum } from 'es-toolkit/math';

/** The element at an index that the rules guarantee. */
export function nth<T>(list: readonly T[], index: number): T {
  const element = list[index];
  if (element === undefined) throw new RangeError(`No element ${index} among ${list.length}`);
  return element;
}

export function replaced<T>(list: readonly T[], index: number, element: T): T[] {
  const copy = list.slice();
  copy[index] = element;
  return copy;
}

/** The list with one copy of an element taken out. */
export function withoutOne<T>(list: readonly T[], element: T): T[] {
  const index = list.indexOf(element);
  return list.filter((_, each) => each !== index);
}

export function count<T>(list: readonly T[], element: T): number {
  return list.reduce((total, each) => (each === element ? total + 1 : total), 0);
}

/** The first of the elements that score highest. */
export function best<T>(list: readonly T[], score: (element: T) => number): T {
  const scores = list.map((element) => score(element));
  return nth(list, scores.indexOf(Math.max(...scores)));
}

/** `{ sword: 2, bow: 1 }` as `['sword', 'sword', 'bow']`, whatever the order of its keys. */
export function expand<K extends string>(
  kinds: readonly K[],
  counts: Partial<Record<K, number>>,
): K[] {
  return kinds.flatMap((kind) => Array<K>(counts[kind] ?? 0).fill(kind));
}
