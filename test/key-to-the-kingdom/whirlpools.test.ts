import { expect, test } from 'vitest';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import type { Adventurer } from '#machines/key-to-the-kingdom/state.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, cited, die, go, refusal, seat, stops, table, thrown } from './table.ts';

const cast: Move = { type: 'cast' };
const allow: Move = { type: 'allow' };
const mage = { magic: 'held' } as const;
const jump = (others: (string | Partial<Adventurer>)[], throws: number[] = []) =>
  after(thrown(['b-pool-w', ...others], [1, ...throws]), go('b-pool'));

test('key-whirlpool, key-handbook-fold, key-king-folded: the board opens, and the rest are swept away', () => {
  const { state } = jump(['start', 'ice-dungeon', 'i-north'], [3, 8, 2]);
  expect(state).toMatchObject({ open: true, king: null, active: 1 });
  expect(state.adventurers.map(({ place, misses }) => [place, misses])).toEqual([
    ['t-pool', null],
    ['c-cross', null],
    ['e-mid', null],
    ['tower-dungeon', 0],
  ]);
});

test('key-whirlpool-entry: it takes the exact count, and is no short cut', () => {
  const position = thrown(['b-pool-w'], [2]);
  expect(refusal(position, go('b-pool'))).toBe('key-whirlpool-entry');
  expect(stops(position)).not.toContain('b-pool-e');
});

test('key-worlds, key-deep-magic-inward: nothing stops it closing, and the bridge is lifted off', () => {
  const before = thrown(['s-pool-w', { place: 'c-west', ...mage }], [1, 5], { bridge: 7 });
  expect(game.whyNot(before, 1, cast)?.rule).toBe('key-deep-magic-inward');
  const position = after(before, go('s-pool'));
  expect(cited(position)).toContain('key-deep-magic-inward');
  expect(position.state).toMatchObject({
    open: false,
    bridge: 0,
    adventurers: [{ place: 'i-pool' }, mage],
  });
});

test('key-deep-magic, key-deep-magic-timing, key-deep-magic-once: rivals are asked in turn, and one card is spent', () => {
  const asked = jump(['start', mage, mage, mage]);
  expect(game.toAct(asked)).toEqual([2]);
  const stopped = after(asked, allow, cast);
  expect(stopped.state).toMatchObject({ open: false, active: 1 });
  expect(stopped.state.adventurers.map(({ magic }) => magic)).toEqual([
    'none',
    'none',
    'held',
    'spent',
    'held',
  ]);
  expect(seat(stopped)).toMatchObject({ place: 'b-pool', misses: 0 });
  expect(game.whyNot(stopped, 3, cast)?.rule).toBe('key-deep-magic-once');
  expect(after(asked, allow, allow, allow).state.open).toBe(true);
});

test.each([0, 2])(
  'key-whirlpool-release: after %i misses, a 1 moves you one space at once',
  (misses) => {
    const freed = thrown([{ place: 'b-pool', misses }, 'start'], [1]);
    expect([freed.at, freed.state.active, seat(freed).misses]).toEqual([['move'], 0, null]);
    expect(stops(freed)).toEqual(['b-pool-e', 'b-pool-n', 'b-pool-w']);
  },
);

test('key-whirlpool-release: without the option, a freed Adventurer waits for the next turn', () => {
  const freed = thrown([{ place: 'b-pool', misses: 0 }, 'start'], [8], { variant: 'standard' });
  expect([freed.at, freed.state.active, seat(freed).misses]).toEqual([['throw'], 1, null]);
  expect(freed.state).not.toHaveProperty('options');
});

test('key-whirlpool-trapped: three misses cost nothing, and you move on the fourth turn', () => {
  const trapped = (...throws: number[]) => table([{ place: 'b-pool', misses: 0 }], throws);
  const third = after(trapped(2, 3, 4, 1), die, die, die);
  expect(third.at).toEqual(['throw']);
  expect(seat(third).gear).toHaveLength(8);
  expect(after(third, die).at).toEqual(['move']);
});

test('key-king-folded: he is lifted off, and returns with the next first throw', () => {
  const folded = jump(['start'], [3, 4]);
  fact('key-king-folded', [folded.state.king, after(folded, die).state.king], [null, 4]);
});

test('key-whirlpool-no-fold: getting free folds nothing, and a rival’s fold frees you', () => {
  const trapped = { place: 'b-pool', misses: 0 };
  const freed = thrown([trapped], [8]);
  fact('key-whirlpool-no-fold', [freed.state.open, seat(freed).place], [false, 'b-pool']);
  const { place, misses } = seat(jump([trapped], [3]), 1);
  fact('key-whirlpool-no-fold', [place, misses], ['c-cross', null]);
});

test('key-deep-magic-timing: a card is refused by what is true of its holder', () => {
  const asked = after(
    thrown([{ place: 'b-pool-w', ...mage }, 'start', mage, mage], [1]),
    go('b-pool'),
  );
  expect([0, 1, 2, 3].map((each) => game.whyNot(asked, each, cast)?.rule)).toEqual([
    'key-deep-magic',
    'key-deep-magic-get',
    undefined,
    'key-deep-magic-timing',
  ]);
});
