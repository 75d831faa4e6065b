/** A value that the rules guarantee at this point. */
export function defined<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined)
    throw new Error('A value that the rules guarantee is missing');
  return value;
}
