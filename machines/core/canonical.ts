function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON that is the same for equal data, whatever the order of its keys. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, sortKeys);
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}

/** 32-bit FNV-1a over the canonical JSON. It detects damage; it does not prevent cheating. */
export function checksum(data: unknown): string {
  const text = canonical(data);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
