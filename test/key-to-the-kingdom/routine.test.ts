import { expect, test } from 'vitest';
import { routineAction } from '#machines/core/routine.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { attentionOf } from '#src/games/key-to-the-kingdom/attention.ts';
import { chanceOf } from '#src/games/key-to-the-kingdom/chance.ts';
import { distance } from '#src/games/key-to-the-kingdom/geometry.ts';
import { separated } from '#src/games/key-to-the-kingdom/separated.ts';
import { after, die, go, steal, table, thrown, type Position } from './table.ts';

const played = (position: Position) => routineAction(game, position, [0])?.move;
const PRISONER = { place: 'banshee-dungeon', misses: 0 };
const atTheRatPit = (throws: number[], rival: object = {}) =>
  after(thrown(['start', rival], [8, ...throws]), go('rat-s'));

test('a throw that only says how far to go plays itself', () => {
  expect(played(table(['b-fork', 'long'], [3]))).toEqual(die);
});

test.each([
  ['the first of the game', 'start'],
  ['in the Demon King’s reach', 'b-pool-w/b-pool-n/2'],
  ['in a dungeon', PRISONER],
])('a throw waits for its tap when it is %s', (_, adventurer) => {
  expect(played(table([adventurer, 'long'], [3]))).toBeUndefined();
});

test.each(['key', 'cobra'] as const)(
  'in the quick game a throw with two holders waits, with the %s or not',
  (card) => {
    const holding = { place: 'b-fork', holders: ['ice', 'banshee'] } as const;
    const rest = { variant: 'quick', cards: { ice: card, banshee: 'crown' } } as const;
    expect(played(table([holding, 'long'], [3], rest))).toBeUndefined();
  },
);

test('one tap begins a crossing, and its other throws follow', () => {
  const facing = atTheRatPit([1, 1]);
  expect(played(facing)).toBeUndefined();
  expect(chanceOf(game.view(facing, 0), die)).toBe('75%');
  expect(played(after(facing, die))).toEqual(die);
});

test('a holder stays open until it is put away', () => {
  const landing = thrown(['long', { place: 'b-fork', holders: ['ice'] }], [3]);
  expect(played(after(landing, go('b-fork'), steal('ice')))).toBeUndefined();
});

test('a rival’s card stays on show only until a person is asked to move', () => {
  const crossed = after(atTheRatPit([8], PRISONER), die);
  const [view, latest] = [game.view(crossed, 1), crossed.state.log.map(({ event }) => event)];
  expect(attentionOf(view, latest, false)).toMatchObject({ seat: 0, trial: { id: 'rat-pit' } });
  expect(attentionOf(view, latest, true)).toEqual({ seat: 1, trial: undefined });
});

test.each([0, 1, 20])('a marker %i units from the figure is moved off it', (gap) => {
  const figure = { x: 300, y: 300 };
  const [marker] = separated([{ x: 300 + gap, y: 300 }], 60, figure);
  expect(distance(marker!, figure)).toBeGreaterThan(30);
});
