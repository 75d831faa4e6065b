import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from '#machines/core/reading.ts';
import { listed, plural } from '#machines/core/words.ts';

test.each([
  ['and', 'conjunction'],
  ['or', 'disjunction'],
])('a list with "%s" reads as British English has it', (joiner, type) => {
  const british = new Intl.ListFormat('en-GB', { type });
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]+$/), { maxLength: 5 }), (parts) => {
      expect(listed(parts, joiner)).toBe(british.format(parts));
    }),
  );
});

test('only one of a thing is singular', () => {
  expect([-1, 0, 0.5, 1, 1.5, 2].map((amount) => plural(amount, 'step'))).toEqual([
    '-1 step',
    '0 steps',
    '0.5 steps',
    '1 step',
    '1.5 steps',
    '2 steps',
  ]);
});

test('a whole number has a comma between its thousands', () => {
  fc.assert(fc.property(fc.nat(), (n) => formatNumber(n) === n.toLocaleString('en')));
});
