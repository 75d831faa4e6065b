import { expect, test } from 'vitest';
import { makeChance } from '#machines/core/chance.ts';
import { playablePosition } from '#machines/core/stored-position.ts';
import { storePosition } from '#machines/core/to-save.ts';
import { game } from '#machines/rush-out/game.ts';
import { after, dealt, KNIGHT, put, table, TROLL } from './table.ts';

const seats = [...'abcd'].map((name) => ({ name, kind: 'human' as const }));
const chance = makeChance(1);
const open = (at, state) =>
  playablePosition(
    game,
    { components: game.components, seats },
    storePosition({ at, state: { ...state, chance } }),
  );

const knight = { [KNIGHT]: { on: TROLL, placed: ['sword', 'sword'], hand: ['sword'] } } as const;
const won = (rounds) =>
  after(table(knight, { left: { heroes: 1 }, rounds }), put(KNIGHT, 2, TROLL, 'sword'));
const race = table(knight);
const relaxed = table(knight, { variant: 'relaxed' });
const REAL = {
  start: dealt(),
  race,
  relaxed,
  break: won([]),
  over: won([{ side: 'heroes', by: 'deck' }]),
};

test.each(Object.entries(REAL))('a real position opens: %s', (_name, { at, state }) => {
  expect(open(at, state)).toEqual({ at, state: { ...state, chance, log: [] } });
});

test('a table is refused in the chart’s states of another moment', () => {
  const moments = [REAL.start, race, table({ 2: knight[KNIGHT] }), REAL.break, REAL.over];
  for (const { at } of moments) {
    for (const { state } of moments.filter((other) => other.at !== at)) {
      expect(() => open(at, state)).toThrow(/state of play/);
    }
  }
});

const { players, rows } = race.state;
const fifthKnapsack = {
  location: 'home-4',
  pieces: players[KNIGHT].pieces
    .with(0, { kind: 'die', face: 'star', space: 0 })
    .with(1, { kind: 'die', face: null, space: null }),
};

test.each([
  ['a clock without a seat', race, { clock: { now: 0, due: [0, 0, 0] } }, /clock or the turn/],
  ['a clock and a turn', race, { turn: 1 }, /clock or the turn/],
  ['the turn of an empty seat', relaxed, { turn: 4 }, /clock or the turn/],
  ['an empty seat to get ready', REAL.break, { resting: [0, 4] }, /clock or the turn/],
  [
    'a die on an empty seat’s tile',
    race,
    { players: players.with(KNIGHT, fifthKnapsack) },
    /does not have/,
  ],
  ['a race that the dragon has won', race, { dragon: 4 }, /state of play/],
  [
    'a card with no symbols',
    race,
    { rows: { ...rows, heroes: rows.heroes.with(2, { ...rows.heroes[2], needs: [] }) } },
    /at least 3/,
  ],
])('a position with %s is refused', (_case, { at, state }, change, reason) => {
  expect(() => open(at, { ...state, ...change })).toThrow(reason);
});
