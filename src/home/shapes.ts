// Stored data is checked by hand here, since a schema library would weigh down the home page.

export const fieldsOf = (data: unknown): Record<string, unknown> =>
  typeof data === 'object' && data !== null ? { ...data } : {};

export const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

export const isText = (data: unknown): data is string => typeof data === 'string';

export const isWhole = (data: unknown): data is number =>
  typeof data === 'number' && Number.isSafeInteger(data) && data >= 0;
