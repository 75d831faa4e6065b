// `play/storage/store.ts` is bundled with a game's table and its schemas, so the home page reads for itself.

const PREFIX = 'tableside:';

/** What follows `start` in each key that begins with it. None, if storage is blocked. */
export function keysAfter(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

/** Undefined if it is missing, blocked or not JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? '');
  } catch {
    return undefined;
  }
}

export const fieldsOf = (data: unknown): Record<string, unknown> =>
  typeof data === 'object' && data !== null ? { ...data } : {};

export const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

export const isText = (data: unknown): data is string => typeof data === 'string';

export const isWhole = (data: unknown): data is number =>
  typeof data === 'number' && Number.isSafeInteger(data) && data >= 0;
