import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { simulate } from '#machines/core/simulation.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { after, go, keep, landOn, roll, rolled } from './table.ts';

const coach = (position) => ask(bots, 'coach', questionFor(game, { position, moves: 0 }, 1, 0));

test('the coach heads for an Item that it saw, and says so', () => {
  const trapdoors = { 0: 'thief', 1: 'jester', 2: 'bow' } as const;
  const advice = coach(
    rolled(2, 1, { trapdoors, seen: [0, 1, 2], daredevils: [{ items: ['sword'] }, {}] }),
  );
  expect(advice).toEqual({ move: go(2), reason: 'Moving 3 lands on the Bow that you saw.' });
});

test('the coach climbs with a strong hand, and gives the true odds', () => {
  const items = ['sword', 'sword', 'bow', 'bow'] as const;
  const advice = coach(rolled(2, 1, { stairs: 0, daredevils: [{ items }, {}] }));
  expect(advice.move).toEqual(go('tower'));
  // Only three of a kind beats this hand: 2 × (5 × 4 × 3) / (10 × 9 × 8) = 1 in 6.
  expect(advice.reason).toContain('83%');
});

test.each([
  [{}, 'You need 3 more cards, so look for a Sword or a Bow.'],
  [{ items: ['bow'], cards: ['bow'] }, 'You need 2 more cards, so look for a Sword or a Bow.'],
  [
    { items: ['sword', 'sword', 'bow', 'bow'] },
    'With these Items your chance to win is 83%, and the top is 13 steps away.',
  ],
] as const)('before a roll with %j, the coach says what to aim for', (own, reason) => {
  expect(coach(rolled(1, 1, { at: 'roll', roll: null, daredevils: [own, {}] })).reason).toBe(
    reason,
  );
});

test('the coach does not pretend to weigh up a forced discard', () => {
  expect(coach(landOn('thief', { items: ['bow', 'bow'] })).reason).toBe(
    'You hold nothing else to give.',
  );
});

test('the coach beats random play in 80% of two-player Shlob games, from either seat', () => {
  const wins = (seats, seat) =>
    simulate({ game, bots }, { variant: 'shlob', seats }, 150, 1).winsBySeat[seat]!;
  expect((wins(['coach', 'random'], 0) + wins(['random', 'coach'], 1)) / 300).toBeGreaterThan(0.8);
}, 60_000);

test('the chance of an Item counts a Treasure only as often as it pays', () => {
  const trapdoors = { 0: 'treasure', 1: 'treasure' } as const;
  const seen = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  const table = { adventure: 'smok', trapdoors, seen, daredevils: [{ awake: false }, {}] } as const;
  // Two of the yellow die's six faces are wake symbols, which find nothing.
  expect(coach(rolled(1, 'wake', table)).reason).toContain('67%');
});

test('the coach promises no coins to a full board', () => {
  const own = { items: ['sword', 'sword', 'sword', 'potion'] } as const;
  const opened = landOn('treasure', own, { adventure: 'smok', script: { yellow: [3] } });
  expect(coach(opened).reason).toMatch(/board is full/);
  expect(coach(after(opened, roll))).toEqual({
    move: keep,
    reason: expect.stringMatching(/board is full/),
  });
});

test('the coach takes the Gold that Smok asks for from Gesundheit!', () => {
  const landed = landOn('gesundheit', { items: ['sword', 'potion'] }, { adventure: 'smok' });
  expect(coach(landed).move).toEqual({ type: 'choose', item: 'gold' });
});

test('the coach says so when no card asks for the Item to give up', () => {
  const robbed = landOn('thief', { items: ['silver', 'garlic'] }, { adventure: 'elvys' });
  expect(coach(robbed).reason).toBe('No card left asks for Silver, so you will miss it least.');
});
