import { expect, test } from 'vitest';
import { makeChance } from '#machines/core/chance.ts';
import { count, range, sum } from '#machines/core/lists.ts';
import { currentVariant, setupProblem } from '#machines/core/variant.ts';
import { ADVENTURES } from '#machines/patatrap-quest/components.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { fact } from '../coverage/rules-met.ts';

const { components } = game;
const deal = (variant: string, seed = 1) =>
  game.setUp({ variant, seats: 2, components, chance: makeChance(seed) });
const tally = (list: string[]) => Object.fromEntries(list.map((each) => [each, count(list, each)]));

test('patatrap-players: 2 to 4 may play', () => {
  fact(
    'patatrap-players',
    range(7).filter((seats) => !setupProblem(game, 'shlob', seats)),
    [2, 3, 4],
  );
});

test('patatrap-solo: one seat is too few, and five too many', () => {
  fact(
    'patatrap-solo',
    [1, 5].map((seats) => setupProblem(game, 'shlob', seats)),
    [expect.stringContaining('not 1 seat'), expect.stringContaining('not 5 seats')],
  );
});

test.each([
  ['smok', ['any-item']],
  ['great-adventure', ['any-item', 'coins-aside', 'same-starter']],
  ['great-adventure+adventure-items+rotating-start', ['coins-aside']],
  ['great-adventure+coins-return', ['any-item', 'same-starter']],
])('a new game of %s plays by %j', (variant, options) => {
  const state = deal(currentVariant(game, variant));
  expect(state.options).toEqual(options);
  expect(state.hauls === null).toBe(variant === 'smok');
});

test('a game from before the rules changed gains no field', () => {
  expect(deal('great-adventure')).not.toHaveProperty('options');
});

test.each(ADVENTURES)(
  'patatrap-choose-adventure, patatrap-adventures: %s brings its own trapdoors and cards',
  (adventure) => {
    const { trapdoors, deck } = deal(adventure);
    fact('patatrap-choose-adventure', tally(trapdoors), components.adventures[adventure].trapdoors);
    fact('patatrap-adventures', tally(deck), components.adventures[adventure].cards);
    fact('patatrap-card-backs', new Set(deck).size > 1, true);
  },
);

test('patatrap-shlob: 2 Swords and 2 Bows lie hidden, and her cards show nothing else', () => {
  const { trapdoors, deck } = deal('shlob');
  expect(tally(trapdoors)).toMatchObject({ sword: 2, bow: 2 });
  fact('patatrap-shlob', new Set(deck), new Set(['sword', 'bow']));
});

test.each([
  ['patatrap-setup-trapdoors: the 12 trapdoors are mixed', 'trapdoors', 50],
  ['patatrap-setup-boss-deck: the cards are shuffled', 'deck', 50],
  ['patatrap-setup-tower: the stairs may face any trapdoor', 'stairs', 12],
])('%s', (title, part, least) => {
  const deals = new Set(range(100).map((seed) => String(deal('shlob', seed)[part])));
  fact(title.split(':')[0], Math.min(deals.size, least), least);
});

test('patatrap-setup-supply: all 82 tokens start in the supply', () => {
  fact('patatrap-setup-supply', sum(Object.values(deal('shlob').supply)), 82);
});
