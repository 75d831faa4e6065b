// Pieces of the box's schema. Each title is what the own-box form calls that field or choice.
import * as v from 'valibot';
import { whole } from '#machines/core/schemas.ts';

type Titled<Schema extends v.GenericSchema> = v.SchemaWithPipe<
  readonly [Schema, v.TitleAction<v.InferOutput<Schema>, string>]
>;

export const titled = <Schema extends v.GenericSchema>(
  title: string,
  schema: Schema,
): Titled<Schema> => v.pipe(schema, v.title(title));

/** One of the keys of `titles`. */
export function choice<Key extends string>(
  title: string,
  titles: Record<Key, string>,
): v.GenericSchema<Key> {
  const keys = Object.keys(titles) as Key[];
  return titled(title, v.union(keys.map((key) => titled(titles[key], v.literal(key)))));
}

/** A field for each of these keys. */
export function fieldsFor<const Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  titleOf: (key: NoInfer<Key>) => string,
  schema: Schema,
): Record<Key, Titled<Schema>> {
  const fields = keys.map((key) => [key, titled(titleOf(key), schema)]);
  return Object.fromEntries(fields) as Record<Key, Titled<Schema>>;
}

/** One branch of a variant, whose field `tag` holds `name`. */
export function branch<Tag extends string, Name extends string, Fields extends v.ObjectEntries>(
  tag: Tag,
  name: Name,
  title: string,
  fields: Fields,
): Titled<
  v.ObjectSchema<Record<Tag, Titled<v.LiteralSchema<Name, undefined>>> & Fields, undefined>
> {
  return titled(title, v.object({ ...fieldsFor([tag], () => title, v.literal(name)), ...fields }));
}

/** A value for each of 2, 3 and 4 Kids. */
export function byKids(min: number, max: number): v.GenericSchema<number[]> {
  const message = 'give a number for each of 2, 3 and 4 Kids';
  const against = (kids: number): v.GenericSchema<number> =>
    titled(
      `Against ${kids} Kids`,
      v.pipe(v.number(message), v.integer(), v.minValue(min), v.maxValue(max)),
    );
  return v.strictTuple([against(2), against(3), against(4)], message);
}

export const amountOf = (title: string, min: number, max: number): v.GenericSchema<number> =>
  titled(title, whole(min, max));

export const CARD_KINDS = { items: 'Any item', luck: 'Luck cards', weapons: 'Weapons' };
