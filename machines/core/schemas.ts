import * as v from 'valibot';

// Parts of a game's schemas. They are marked as pure, so that a bot's worker can leave them out.

type Frozen<Value> = Value extends string
  ? Value
  : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

/** The type of the data that a schema accepts, read-only at every depth. */
export type Data<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

/* @__NO_SIDE_EFFECTS__ */
export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/* @__NO_SIDE_EFFECTS__ */
export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.nonEmpty(), v.maxLength(most));
}

/** An amount, or a place in a list. A game's invariants say which places exist. */
export const Count = /* @__PURE__ */ whole(0, 1e9);
