import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseWith } from '#machines/core/reading.ts';

const list = v.array(v.number());

test.each([
  [v.pipe(v.string(), v.nonEmpty()), '', 'cannot be empty'],
  [v.pipe(list, v.length(6)), [1], 'has the wrong number of entries: it needs exactly 6, not 1'],
  [
    v.pipe(v.string(), v.maxLength(2)),
    'abc',
    'has the wrong number of characters: it needs at most 2, not 3',
  ],
  [v.union([v.number(), v.literal('wake')]), 'up', 'must be a number or "wake", not "up"'],
  [v.picklist(['red', 'blue']), 'tan', 'must be "red" or "blue", not "tan"'],
  [list, 4, 'must be a list, not 4'],
  [v.string(), null, 'must be text, not null'],
])('a refusal is in a player’s words: %#', (schema, value, words) => {
  expect(() => parseWith(v.object({ field: schema }), { field: value })).toThrow(
    `Its "field" ${words}.`,
  );
});
