import { expect, test } from 'vitest';
import { currentVariant, houseRulesOf, setupProblem } from '#machines/core/variant.ts';

const game = {
  variants: ['long', 'short'],
  extras: [],
  seats: { min: 2, max: 2 },
  changes: [
    { option: 'any-eight', houseRule: 'last-eight', variants: ['short'] },
    { option: 'way-back', variants: ['long', 'short'] },
  ],
};

test.each([
  ['long', 'long+way-back'],
  ['short', 'short+any-eight+way-back'],
  ['short+last-eight', 'short+last-eight+way-back'],
  ['short+way-back+any-eight', 'short+way-back+any-eight'],
])('a new game of %s is played as %s', (chosen, played) => {
  expect(currentVariant(game, chosen)).toBe(played);
  expect(setupProblem(game, played, 2)).toBeUndefined();
});

test('a house rule is offered only where it matters, and excludes the rule that it replaces', () => {
  expect([houseRulesOf(game, 'long'), houseRulesOf(game, 'short')]).toEqual([[], ['last-eight']]);
  expect(setupProblem(game, 'long+last-eight', 2)).toContain('no addition "last-eight"');
  expect(setupProblem(game, 'short+any-eight+last-eight', 2)).toContain('only one');
});
