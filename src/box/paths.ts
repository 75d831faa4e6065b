/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((key, depth) => String(key) === String(path[depth]));

export const samePath = (one: Path, other: Path): boolean =>
  one.length === other.length && startsWith(one, other);

/** A key or a choice without the capitals and spaces that do not matter. */
export const plainKey = (key: unknown): string => String(key).trim().toLowerCase();
