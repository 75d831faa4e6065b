import { describe, expect, test } from 'vitest';
import { BOX } from '#machines/avel/box.ts';
import { distance } from '#machines/avel/geography.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { walk } from '#machines/avel/modules/elves.ts';
import { MAPS, SCENARIOS } from '#machines/avel/pieces.ts';
import type { State } from '#machines/avel/state.ts';
import { makeChance } from '#machines/core/chance.ts';
import { range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { readPosition } from '#machines/core/stored-position.ts';
import { storePosition } from '#machines/core/to-save.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { fact } from '../coverage/rules-met.ts';
import { A, after, D, game, solo, _ } from './table.ts';

type Elf = Parameters<typeof walk>[2];

const FACE_FOR = { 1: _, 2: A, 3: D };
const deal = (variant: string, seats = 1) =>
  game.setUp({ variant, seats, components: BOX, chance: makeChance(1) });

function walked(state: State, from: Elf, steps: 1 | 2 | 3): Elf {
  const chance = makeChance(1, { purple: [FACE_FOR[steps]] });
  return walk({ ...state, chance }, 'Oberon', from, cite('avel-oberon-moves'))[0];
}

/** Where single steps lead, from the castle until it comes round again. */
function lap(state: State): Elf[] {
  const stops: Elf[] = [{ tile: 0 }];
  do stops.push(walked(state, stops.at(-1)!, 1));
  while (stops.at(-1)!.tile !== 0 && stops.length < 50);
  return stops;
}

const TABLES = [
  'beast',
  ...SCENARIOS.flatMap((quest) => MAPS.map((map) => `${quest}+${map}`)),
].flatMap((variant) => [1, 2, 3, 4].map((seats) => ({ variant, seats })));

describe.each(TABLES)('avel-oberon-moves: $variant for $seats', ({ variant, seats }) => {
  const state = deal(currentVariant(game, variant), seats);
  const land = landOf(state);
  const stops = lap(state);

  test('a lap starts to the left, and meets every whole tile that has an open side', () => {
    const whole = range(land.spots.length).filter((tile) => tile !== land.half);
    const outer = whole.filter(
      (tile) => land.near[tile]!.filter((next) => next !== land.half).length < 6,
    );
    expect([stops[1]!.tile, stops.at(-2)!.tile, stops.at(-1)!.tile]).toEqual([1, 3, 0]);
    expect(new Set(stops.map(({ tile }) => tile))).toEqual(new Set(outer));
  });

  test('from every tile, a step is to a touching tile, and a roll is that many steps', () => {
    for (const from of [...stops, ...stops.map(({ tile }) => ({ tile }))]) {
      let now: Elf = from;
      for (const steps of [1, 2, 3] as const) {
        const next = walked(state, now, 1);
        expect(distance(land, now.tile, next.tile)).toBe(1);
        expect(walked(state, from, steps)).toEqual(next);
        now = next;
      }
    }
  });
});

const RIVER_ROAD = 'precious-transport+second-map+titania';

test('avel-edge-dead-ends: they walk to the end of each road, and back along it', () => {
  fact(
    'avel-edge-dead-ends',
    lap(deal(currentVariant(game, RIVER_ROAD))).map(({ tile }) => tile),
    [0, 1, 4, 5, 4, 1, 2, 6, 7, 8, 7, 6, 2, 3, 9, 10, 11, 10, 9, 3, 0],
  );
});

test('avel-edge-dead-ends: Titania keeps her direction from one hire to the next, through a save', () => {
  const start = solo(
    { tile: 5, coins: 4 },
    { variant: RIVER_ROAD, titania: { tile: 5, offer: 'slay' }, script: { purple: [_] } },
  );
  const followed = after(start, { type: 'hire' }, { type: 'move', tile: 4 });
  const setup = { components: BOX, seats: followed.state.heroes };
  const unscripted = { ...followed, state: { ...followed.state, chance: makeChance(1) } };
  const reopened = readPosition(game, setup, storePosition(unscripted));
  const state = { ...reopened.state, chance: makeChance(1, { purple: [_] }) };
  expect(after({ ...reopened, state }, { type: 'hire' }).state.titania?.tile).toBe(1);
});

test('a game without the option meets each tile once, and its state gains no field', () => {
  const state = deal(RIVER_ROAD);
  expect(Object.keys(state.choice)).toEqual(['quest', 'modes', 'difficulty', 'map']);
  expect(lap(state)).toStrictEqual(
    [0, 1, 4, 5, 2, 6, 7, 8, 3, 9, 10, 11, 0].map((tile) => ({ tile })),
  );
});
