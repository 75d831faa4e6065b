import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { childAdvice } from '#src/games/patatrap-quest/show/child-coach.ts';
import { cry } from '#src/games/patatrap-quest/show/cries.ts';
import { tips } from '#src/games/patatrap-quest/show/tips.ts';
import { after, go, rolled } from './table.ts';

const question = (position) => questionFor(game, { position, moves: 0 }, 1, 0);
const advice = (position) => ask(bots, 'coach', question(position));
const toChild = (position) =>
  childAdvice({ view: question(position).view, advice: advice(position) })[0];

test('the child’s coach counts in steps, which cannot be taken for a trapdoor’s number', () => {
  const trapdoors = { 0: 'thief', 1: 'jester', 2: 'bow' } as const;
  expect(toChild(rolled(2, 1, { trapdoors, seen: [0, 1, 2] }))).toBe('Go 3 steps, to the Bow.');
});

test.each([
  [{}, 'Roll! Look for a Sword or a Bow.'],
  [{ items: ['potion'], cards: ['bow', 'bow'] }, 'Roll! Look for a Sword or a Bow.'],
  [{ items: ['sword'], cards: ['bow', 'bow'] }, 'Roll! You have enough to try the tower.'],
  [{ items: ['cat', 'cat', 'cat', 'cat'] }, 'Roll the dice!'],
] as const)('before a roll with %j, the child’s coach gives the aim', (own, words) => {
  expect(toChild(rolled(1, 1, { at: 'roll', roll: null, daredevils: [own, {}] }))).toBe(words);
});

test('the coach gives the chance of a card on a visit that cannot win', () => {
  const climbed = after(
    rolled(2, 1, { stairs: 0, daredevils: [{ items: ['bow'] }, {}] }),
    go('tower'),
  );
  expect(advice(climbed).reason).toBe('With a Bow, your chance to take a card is 50%.');
});

test.each([
  [2, true],
  [3, false],
])('with a rival on space %i, jumping is taught before a move of up to 3: %s', (place, taught) => {
  const { view } = question(rolled(2, 1, { daredevils: [{}, { place }] }));
  const tip = tips.find(({ rule }) => rule === 'patatrap-skip-open')!;
  expect(tip.when(view, [], 0)).toBe(taught);
});

test('the Boss Monster has a new cry for the next card', () => {
  const cries = ([['bow'], ['bow', 'sword']] as const).map((cards) =>
    cry(question(rolled(1, 1, { daredevils: [{ cards }, {}] })).view, true),
  );
  expect(cries[0]).not.toBe(cries[1]);
});
