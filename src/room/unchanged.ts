const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * `next`, with every part that equals the same part of `last` replaced by it. A drawing redraws, and
 * restarts its animations, only where its data is a new object.
 */
export function unchanged<Value>(last: unknown, next: Value): Value {
  if (last === next || !isObject(last) || !isObject(next)) return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(
    ([key, part]) => [key, unchanged(last[key], part)] as const,
  );
  const isSame =
    parts.length === Object.keys(last).length &&
    parts.every(([key, part]) => key in last && part === last[key]);
  if (isSame) return last as Value;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Value;
}
