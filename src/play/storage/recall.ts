import * as v from 'valibot';
import { store } from '#src/site/store.ts';

/** A stored JSON value, if there is one of this shape. */
export function recall<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  return parseStored(store.read(key), schema);
}

/** The JSON value in this text, if it has this shape. */
export function parseStored<Value>(
  text: string | undefined,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : undefined;
}
