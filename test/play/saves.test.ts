import { expect, test } from 'vitest';
import { toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';
import * as playable from '#machines/patatrap-quest/index.ts';
import { secondOfAName } from '#src/play/game/names.ts';
import {
  changePreferences,
  DEFAULT_PREFERENCES,
  readPreferences,
} from '#src/play/storage/preferences.ts';
import { continues, listSaves, saveHolding, Slot } from '#src/play/storage/saves.ts';
import { store } from '#src/site/store.ts';
import { useStorage } from './storage.ts';

const { limit } = useStorage();
const lineup = { variant: 'shlob', seats: ['easy', 'easy'] };
const saveAt = (moves, seed = 5) =>
  toSave(playable.game, playOut(playable, lineup, seed, moves), 0);
const lengths = () => listSaves('patatrap-quest').map(({ save }) => save.moves.length);

test('a game that has been played on takes the place of its earlier save', () => {
  for (const moves of [4, 4, 9]) Slot.for(saveAt(moves)).write(saveAt(moves));
  expect(lengths()).toEqual([9]);
  expect(saveHolding(saveAt(4))?.save).toEqual(saveAt(9));
  expect(saveHolding(saveAt(10))).toBeUndefined();
});

test('a save is never replaced by one that lacks any of its moves', () => {
  const branch = { ...saveAt(9), moves: saveAt(9).moves.with(3, { seat: 1, move: { type: 'x' } }) };
  for (const save of [saveAt(9), branch, saveAt(9, 6), saveAt(4)]) Slot.for(save).write(save);
  expect(lengths().sort()).toEqual([4, 9, 9, 9]);
});

test('the same moves by other people are another game, but at other times the same', () => {
  const save = saveAt(6);
  const seats = save.seats.map((seat) => ({ ...seat, name: `${seat.name}!` }));
  expect(continues({ ...save, seats }, save)).toBe(false);
  const moves = save.moves.map((action, time) => ({ ...action, time }));
  expect(continues({ ...save, moves }, save)).toBe(true);
});

test('full storage is told from blocked storage', () => {
  store.write('theme', 'dark');
  limit.room = 4;
  expect([new Slot().write(saveAt(4)), store.trouble()]).toEqual(['failed', 'full']);
  store.remove('theme');
  limit.room = -1;
  expect(store.trouble()).toBe('blocked');
});

test('the pace of games in turns never changes a race', () => {
  changePreferences({ pace: 'instant' });
  changePreferences({ pace: 'fast' });
  expect(readPreferences()).toEqual({ ...DEFAULT_PREFERENCES, pace: 'fast', racePace: 'normal' });
});

test.each([
  ['slow', 'slow'],
  ['instant', 'normal'],
])('preferences stored with the one pace %s race at %s', (pace, racePace) => {
  store.write('preferences', JSON.stringify({ coach: false, pace }));
  expect(readPreferences()).toMatchObject({ help: 'off', marks: false, pace, racePace });
});

test('a coach that was stored as on still suggests every move and marks what was seen', () => {
  store.write('preferences', JSON.stringify({ coach: true, pace: 'slow' }));
  changePreferences({ sound: false });
  expect(readPreferences()).toMatchObject({ help: 'always', marks: true, sound: false });
});

test.each([
  [['Ana', 'Bo', 'ANA'], 2],
  [['Zoë', 'Zoe\u0308'], 1],
  [['Jo  Jo', 'Jo Jo\u200B'], 1],
  [['Zoë', 'Zoe', 'Zo'], undefined],
])('among %j the seat with a name already taken is %s', (names, seat) => {
  expect(secondOfAName(names.map((name) => ({ name })))).toBe(seat);
});
