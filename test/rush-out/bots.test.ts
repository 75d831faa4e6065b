import { expect, test } from 'vitest';
import { BIG_DOOR, ROWS } from '#content/rush-out/widgets/table.ts';
import { ask, questionFor } from '#machines/core/bot.ts';
import { simulate } from '#machines/core/simulation.ts';
import type { Seating } from '#machines/rush-out/arrange.ts';
import { bots, game } from '#machines/rush-out/index.ts';
import {
  DOOR,
  DWARF,
  FAMILIAR,
  GUST,
  KNIGHT,
  SORCERER,
  table,
  THIEF,
  TROLL,
  type At,
} from './table.ts';

const advice = (position: At, seat: number) =>
  ask(bots, 'coach', questionFor(game, { position, moves: 0 }, 1, seat));

test.each(game.variants)(
  '%s: a coach side beats a random side in at least 9 games of 10',
  (variant) => {
    const wins = (seats: ('coach' | 'random')[]) =>
      simulate({ game, bots }, { variant, seats }, 10, 1).winsBySeat[seats.indexOf('coach')];
    expect(wins(['coach', 'random', 'random'])).toBeGreaterThanOrEqual(9);
    expect(wins(['random', 'coach', 'coach'])).toBeGreaterThanOrEqual(9);
  },
  60_000,
);

test('the coach saves the round from the dragon before it starts a card', () => {
  const { move, reason } = advice(
    table({ [KNIGHT]: { hand: ['star', 'key', 'potion'] } }, { dragon: 3 }),
    KNIGHT,
  );
  expect(move).toMatchObject({ type: 'place', on: 'dragon' });
  expect(reason).toContain('1 step from your deck');
});

test.each<[Seating, string]>([
  [{ hand: ['sword', 'potion', 'potion'] }, 'where Stars count for you too'],
  [{ hand: ['key', 'key', 'potion'] }, 'and you hold more for it'],
  [{ on: DOOR, placed: ['key'], hand: ['key', 'potion'] }, 'which then needs only 1 more die'],
])('the coach says what is good about a card: %j', (knight, merit) => {
  expect(advice(table({ [KNIGHT]: knight }), KNIGHT).reason).toContain(merit);
});

test('the coach does not praise Stars that are no use on the card', () => {
  const { reason } = advice(table({ [DWARF]: { hand: ['sword', 'key', 'torch'] } }), DWARF);
  expect(reason).toContain('the best start with this roll');
});

test('the coach spends a Familiar on the last space, and not before', () => {
  const knight = (...placed: 'key'[]) =>
    table({ [KNIGHT]: { on: DOOR, placed, familiars: ['active'] } });
  expect(advice(knight('key'), KNIGHT).move.type).toBe('roll');
  expect(advice(knight('key', 'key'), KNIGHT).move).toMatchObject({ piece: FAMILIAR, on: DOOR });
});

test('the coach aims a Gust at the fullest card', () => {
  const at = table({
    [SORCERER]: { on: GUST, placed: ['shield', 'shield'], hand: ['shield'] },
    [KNIGHT]: { on: TROLL, placed: ['sword'] },
    [THIEF]: { on: DOOR, placed: ['key', 'key'] },
  });
  expect(advice(at, SORCERER).move).toMatchObject({ on: GUST, aim: 1 });
});

test('the coach joins a teammate who has run out of dice', () => {
  const at = table(
    {
      [KNIGHT]: { hand: ['sword', 'key', 'potion'] },
      [DWARF]: { on: DOOR, placed: ['key', 'key', 'key'] },
    },
    { rows: { heroes: [ROWS.heroes[0]!, BIG_DOOR] } },
  );
  expect(advice(at, KNIGHT).move).toMatchObject({ piece: 1, on: DOOR });
});

const five = (symbol: 'key' | 'sword') => ({ needs: Array(5).fill(symbol) });
const ALL_IN = { on: TROLL, placed: ['sword', 'sword', 'sword'] } as const;

test('two heroes who are stranded on different cards do not both wait', () => {
  const at = table(
    { [KNIGHT]: ALL_IN, [DWARF]: { on: DOOR, placed: ['key', 'key', 'key'] } },
    { rows: { heroes: [five('sword'), five('key'), five('key')] } },
  );
  expect(advice(at, KNIGHT).move.type).toBe('leave');
});

test('a helper stays while a teammate’s Familiar is about to finish the card', () => {
  const at = table(
    { [KNIGHT]: { ...ALL_IN, familiars: ['active'] }, [DWARF]: { on: TROLL, placed: ['sword'] } },
    { rows: { heroes: [five('sword')] } },
  );
  expect(advice(at, DWARF).move.type).toBe('roll');
});

test('coach heroes finish every game against a sorcerer who barely hinders them', () => {
  const lineup = { variant: 'relaxed', seats: ['random', 'coach', 'coach'] } as const;
  const quick = { game: { ...game, moveLimit: 2000 }, bots };
  expect(simulate(quick, lineup, 30, 1).finished).toBe(30);
}, 60_000);
