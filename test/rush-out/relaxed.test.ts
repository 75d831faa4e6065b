import { expect, test } from 'vitest';
import { BIG_DOOR, ROWS } from '#content/rush-out/widgets/table.ts';
import { routineAction } from '#machines/core/routine.ts';
import { currentVariant } from '#machines/core/variant.ts';
import type { Arrangement, Seating } from '#machines/rush-out/arrange.ts';
import { game } from '#machines/rush-out/game.ts';
import { after, dealt, DOOR, DWARF, faces, KNIGHT, put, refusal, roll } from './table.ts';
import { SORCERER, table, TROLL, type Made } from './table.ts';

const variant = currentVariant(game, 'relaxed');
const endTurn = (seat: number): Made => [seat, { type: 'wait' }];

test('rush-relaxed: the sorcerer’s first roll begins the first turn, and does not end it', () => {
  const start = dealt(variant);
  expect(refusal(start, endTurn(SORCERER))).toBeDefined();
  expect(routineAction(game, start, [SORCERER])).toBeUndefined();
  const rolled = after(start, roll(SORCERER));
  expect(game.toAct(rolled)).toEqual([SORCERER]);
  expect(refusal(rolled, roll(SORCERER))).toBe('rush-relaxed');
});

test('rush-relaxed: a turn begins with a roll of the unplaced dice', () => {
  const dwarf: Seating = { on: TROLL, placed: ['sword'], hand: ['key'] };
  const at = table({ [DWARF]: dwarf }, { variant, rolls: ['star', 'torch'] });
  const next = after(at, endTurn(KNIGHT));
  expect(game.toAct(next)).toEqual([DWARF]);
  expect(faces(next, DWARF)).toEqual(['sword', 'star', 'torch']);
});

test('rush-relaxed: dice that come back wait for the next turn', () => {
  const knight: Seating = { on: TROLL, placed: ['sword', 'sword'], hand: ['sword'] };
  const done = after(table({ [KNIGHT]: knight }, { variant }), put(KNIGHT, 2, TROLL, 'sword'));
  expect(refusal(done, roll(KNIGHT))).toBe('rush-relaxed');
  expect(refusal(done, put(KNIGHT, 0, DOOR, 'key'))).toBe('rush-relaxed');
});

test('a game from an earlier release gains no field', () => {
  expect(dealt('relaxed').state).not.toHaveProperty('rollsFirst');
});

const MISSES = ['potion', 'potion', 'shield'] as const;
const ON_TROLL: Seating = { on: TROLL, placed: ['sword'], hand: ['potion', 'potion'] };
const ALL_IN: Seating = { on: DOOR, placed: ['key', 'key', 'key'] };
const BIG = { rows: { heroes: [ROWS.heroes[0]!, BIG_DOOR] } };

test.each<[string, boolean, Seating, Partial<Arrangement>?]>([
  ['nothing fits', true, { hand: MISSES }],
  ['nothing fits the card in progress', true, ON_TROLL],
  ['a Familiar could not finish', true, { ...ON_TROLL, familiars: ['active'] }],
  ['a die fits', false, { hand: ['key'] }],
  ['a Star fits a tile', false, { hand: ['star'] }, { dragon: 1 }],
  [
    'a Familiar could finish',
    false,
    { on: TROLL, placed: ['sword', 'sword'], familiars: ['active'] },
  ],
  ['the dice suit another card better', false, { ...ON_TROLL, hand: ['key', 'key'] }],
  ['the dragon stands on the card', false, ON_TROLL, { dragon: 1 }],
  ['the dragon is one step from the deck', false, ON_TROLL, { dragon: 3 }],
  ['the card needs a teammate who has not come', false, ALL_IN, BIG],
  ['the game is a race', false, { hand: MISSES }, { variant: 'real-time' }],
  ['a roll ends the turn', false, { hand: MISSES }, { variant: 'relaxed' }],
])('when %s, that the turn ends by itself is %s', (_case, ends, knight, rest) => {
  const action = routineAction(game, table({ [KNIGHT]: knight }, { variant, ...rest }), [KNIGHT]);
  expect(action?.move).toEqual(ends ? { type: 'wait' } : undefined);
});
