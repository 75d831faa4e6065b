import { expect, test } from 'vitest';
import { guide } from '#content/key-to-the-kingdom/companion/guide.ts';
import { range } from '#machines/core/lists.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { bots, game } from '#machines/key-to-the-kingdom/index.ts';
import { proveCompanion, Table } from '../companion/proof.ts';
import { compare, relay } from './companion-relay.ts';

proveCompanion({
  playable: { game, bots },
  guide,
  relay,
  compare,
  games: 2,
  levels: ['easy', 'coach'],
});

/** Name0 is to throw, after these taps. A tap is a report's type, or that and a player. */
function after(taps = [], variant = 'standard', seats = 3) {
  const table = new Table(guide, game, currentVariant(game, variant), seats);
  table.next();
  for (const tap of [['start', 0], ...taps])
    table.tap(typeof tap === 'string' ? { type: tap } : { type: tap[0], player: tap[1] });
  return table;
}

const offered = ({ screen }) =>
  [...screen.choices, ...screen.happenings].map(({ report }) => report.type);

const GAIN_MAGIC = ['ring', 'takeMagic', 'next'];
const WIN = ['home', 'win', 'next'];

test('key-dungeon-penalty: the companion asks for a card only after the third miss', () => {
  const table = after(['kingCaught', ['capture', 0], 'next', 'next'], 'standard', 2);
  for (const attempt of [1, 2]) {
    expect(table.screen.who).toBe(`Name0: try ${attempt} of 3`);
    table.next();
    expect(table.screen.who).toBe('Name1');
    table.next();
  }
  table.next();
  expect(table.screen.say).toMatch(/Give up one Equipment card/);
});

test('key-whirlpool-trapped: three misses cost nothing, and the fourth turn is as usual', () => {
  const misses = ['next', 'miss', 'next', 'miss', 'next', 'miss'];
  const table = after([...GAIN_MAGIC, 'jump', ['cast', 0], 'next', ...misses], 'standard', 2);
  expect(table.phase).toBe('surfaced');
  table.next();
  table.next();
  expect(table.screen).toMatchObject({ who: 'Name1', moment: { phase: 'move' } });
  expect(table.state.open).toBe(false);
});

test('key-deep-magic-get: the companion offers no second card, even once the first is spent', () => {
  const table = after([...GAIN_MAGIC, 'jump', ['cast', 0], 'next', 'ring'], 'standard', 2);
  expect(table.screen.who).toBe('Name0');
  expect(offered(table)).not.toContain('takeMagic');
});

test('key-deep-magic-inward: nobody is asked for Deep Magic as the board shuts', () => {
  const table = after([...GAIN_MAGIC, 'jump', 'next', 'next', 'jump']);
  expect(table.screen.say).toMatch(/fold the board shut/);
});

test.each([
  ['standard', false, false],
  ['quick', true, true],
  ['quick+first-eight', true, false],
])('key-quick-which-throw: %s offers the 8 on the right throws', (variant, first, inFight) => {
  expect(offered(after([], variant)).includes('eight')).toBe(first);
  expect(offered(after(['fight'], variant)).includes('eight')).toBe(inFight);
});

test.each([
  ['standard', 'hazard'],
  ['standard+hazard-waits', 'safeRetreat'],
])('key-retreat-hazard: in %s, a retreat onto a White Dagger leads to %s', (variant, phase) => {
  expect(after(['fight', 'loseFight', 'hazard'], variant).phase).toBe(phase);
});

test('key-flee-throws: the sixth throw locks you in, even in mid-hazard', () => {
  const table = after([...WIN, 'hazard', ...range(4).map(() => ['threw', 1])], 'standard', 2);
  expect(table.screen.progress).toBe('1 throw left');
  table.tap({ type: 'threw', player: 1 });
  table.next();
  expect(table.screen).toMatchObject({
    say: 'Name0 wins!',
    steps: [{ text: 'Locked in: Name1.' }],
  });
});

test('correcting whose turn it is costs nobody a last throw', () => {
  const table = after(WIN);
  table.correct('Whose turn', 2);
  expect(table.screen.who).toBe('Name2: 6 throws to reach Start');
  expect(table.state.adventurers.map(({ throwsLeft }) => throwsLeft)).toEqual([null, 6, 6]);
});

test('a capture that is entered late changes the turn that is on the screen', () => {
  const table = after();
  table.correct('Stuck in', 1, 0);
  table.correct('Missed tries', 2, 0);
  expect(table.screen.who).toBe('Name0: try 3 of 3');
});

test('random taps and corrections reach every screen, and each has a way on', () => {
  const seen = new Set(['setup', 'firstPlayer']);
  // Random taps seldom find this one.
  seen.add(after(['fight', 'loseFight', 'hazard'], 'standard+hazard-waits').checked().moment.phase);
  for (const seed of range(30)) {
    const random = new Random(seedState(seed, 0));
    const table = after(
      [],
      random.pick(['standard+hazard-waits', 'standard', 'quick']),
      2 + (seed % 5),
    );
    for (let taps = 0; taps < 150 && table.phase !== 'over'; taps++) {
      const { choices, happenings, counters } = table.checked();
      const buttons = [...choices, ...happenings].filter(
        ({ report }) => taps > 100 || !['win', 'eight', 'stop'].includes(report.type),
      );
      const { min, max, correct } = random.pick(counters);
      const dice = random.below(4);
      if (dice === 0) table.lead.correct(correct(min + random.below(max - min + 1)));
      else if (dice === 1 || buttons.length === 0) table.next();
      else table.tap(random.pick(buttons).report);
      seen.add(table.checked().moment.phase);
    }
  }
  expect([...seen].sort()).toEqual(Object.keys(guide.prompts).sort());
});
