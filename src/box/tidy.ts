import { Unreadable } from '#machines/core/reading.ts';
import { listed } from '#machines/core/words.ts';
import { plainKey, type Path } from './paths.ts';
import { branchesOf, fieldShape, fits, isNumeric, isRecord, itemShape } from './shape.ts';
import { optionsOf, tagOf, type Shape } from './shape.ts';

/** A key that has no place where it stands. */
export class StrayKey extends Unreadable {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

function tidyText(shape: Shape, text: string): unknown {
  const option = optionsOf(shape)?.find((each) => plainKey(each) === plainKey(text));
  if (option !== undefined) return option;
  if (shape.pattern && new RegExp(shape.pattern).test(plainKey(text))) return plainKey(text);
  const digits = text.trim().replace('−', '-');
  // "1.000" is a thousand in much of the world, so it is left to be refused.
  const isNumber = /^[+-]?\d+(\.\d{1,2})?$/.test(digits);
  return isNumber && branchesOf(shape).some(isNumeric) ? Number(digits) : text.trim();
}

function branchFor(shape: Shape, value: unknown): Shape | undefined {
  const branches = branchesOf(shape).filter(
    ({ type }) => type === (isRecord(value) ? 'object' : 'array'),
  );
  if (branches.length < 2 || !isRecord(value)) return branches[0];
  return branches.find((branch) => {
    const [key, tag] = tagOf(branch) ?? [];
    const typed = Object.keys(value).find((each) => plainKey(each) === plainKey(key));
    return typed && tag && fits(tag, tidied(tag, value[typed]));
  });
}

/**
 * Hand-edited values as the schema wants them: no stray spaces or capitals, no quotes round numbers.
 * A field that the game does not have is refused, since a schema would drop it without a word.
 */
export function tidied(shape: Shape, value: unknown, path: string[] = []): unknown {
  if (typeof value === 'string') return tidyText(shape, value);
  const branch = typeof value === 'object' && value && branchFor(shape, value);
  if (!branch) return value;
  if (Array.isArray(value)) {
    return value.map((item, at) => tidied(itemShape(branch, at), item, [...path, String(at)]));
  }
  const known = [
    ...Object.keys(branch.properties ?? {}),
    ...(branch.propertyNames?.enum ?? []),
  ].map(String);
  const fields = new Map<string, unknown>();
  for (const [typed, inner] of Object.entries(value)) {
    const key = known.find((each) => plainKey(each) === plainKey(typed)) ?? typed.trim();
    const place = [...path, key];
    const field = fieldShape(branch, key);
    if (!field || (known.length > 0 && !known.includes(key))) {
      const choices = listed(known, 'or');
      const message = `Its "${place.join('.')}" is not a field of this game. Use ${choices}.`;
      throw new StrayKey(place, message);
    }
    if (fields.has(key)) throw new StrayKey(place, `Its "${place.join('.')}" is given twice.`);
    fields.set(key, tidied(field, inner, place));
  }
  return Object.fromEntries(fields);
}
