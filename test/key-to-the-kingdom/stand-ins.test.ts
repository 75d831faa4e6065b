import * as v from 'valibot';
import { expect, test } from 'vitest';
import { listed } from '#machines/core/words.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import { BOX } from '#machines/key-to-the-kingdom/box.ts';
import * as t from '#machines/key-to-the-kingdom/box/shorthand.ts';
import type { Components, Test } from '#machines/key-to-the-kingdom/components.ts';
import { odds } from '#machines/key-to-the-kingdom/dice-tests.ts';
import { COLUMN, GEAR, isInside, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
import { ComponentsSchema } from '#machines/key-to-the-kingdom/soundness.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { fact } from '../coverage/rules-met.ts';

const { rules } = loadCatalogue();
const textOf = (id: string) => rules.get(id)!.text;
const atlas = atlasOf({ components: BOX });

test.each<[Test, number]>([
  [t.hit([7, 8], 2), 1 - (6 / 8) ** 2],
  [t.dodge([1, 2], 3), (6 / 8) ** 3],
  [t.reach(8, 2), 43 / 64],
  [t.sneak(8, 2), 28 / 64],
  [t.call(13, 3), 256 / 512],
  [t.call(9, 2), 28 / 64],
  [t.land(2, 2), 1 / 8 + 1 / 64],
  [t.duel(0), 28 / 64],
  [t.duel(3), 49 / 64],
  [t.leap(4), 20 / 64],
  [t.climb(3, 0), 120 / 512],
  [t.guess(2), 52 / 64],
  [t.match(3), 1 - (7 * 6) / 64],
  [t.differ(4), (7 * 6 * 5) / 512],
  [t.build(6), (8 * 7 * 6 * 5 * 4 * 3) / 8 ** 6],
])('the test %j has the odds that counting gives', (each, chance) => {
  expect(odds(each)).toBeCloseTo(chance, 10);
});

test('there are 30 monsters, and each Equipment card raises the odds against three or more', () => {
  expect(BOX.monsters).toHaveLength(30);
  const helped = BOX.monsters.filter(
    ({ test, aid }) => aid?.test === 'toll' || (aid && odds(aid.test) > odds(test)),
  );
  expect(helped).toHaveLength(30);
  for (const gear of GEAR)
    expect(helped.filter(({ aid }) => aid?.gear === gear).length).toBeGreaterThan(2);
});

test('the Handbook has at least twelve kinds of crossing', () => {
  expect(new Set(BOX.hazards.map(({ test }) => test.kind)).size).toBeGreaterThanOrEqual(12);
});

test('key-our-king-spaces: each number shows once, four to a closed World and two to an open one', () => {
  const spaces = new Set([...BOX.board.king.closed, ...BOX.board.king.open]);
  for (const world of WORLDS) {
    const here = [...spaces].filter((id) => atlas.at(id).world === world);
    fact('key-our-king-spaces', here.length, isInside(world) ? 2 : 4);
  }
  expect(rules.get('key-our-king-spaces')!.text).toMatch(/has 4 of his spaces\. Open, each has 2/);
});

test('key-our-losses names all that take Treasure', () => {
  const takers = [...BOX.hazards, ...BOX.monsters].filter(({ loss }) => loss === 'treasure');
  const named = textOf('key-our-losses').match(/against the (.*?)\./)[1];
  fact(
    'key-our-losses',
    listed(
      takers.map(({ name }) => name),
      'or',
    ),
    named,
  );
});

test('key-our-board: two Worlds closed and four open, each with a Location and a dungeon', () => {
  const shown = (open) =>
    WORLDS.filter((world) => isInside(world) === open).sort((a, b) => COLUMN[a] - COLUMN[b]);
  fact('key-our-board', shown(false), ['banshee', 'ice']);
  fact('key-our-board', shown(true), ['temple', 'castle', 'tower', 'island']);
  const worldsOf = (kind) => atlas.all(kind).map(({ world }) => world);
  fact('key-our-board', ['location', 'dungeon', 'start'].map(worldsOf), [
    WORLDS,
    WORLDS,
    ['banshee'],
  ]);
});

test('key-our-handbook, key-our-monsters: the counts are as stated', () => {
  const numbersIn = (id) => textOf(id).match(/\d+/g).map(Number);
  const helped = GEAR.map((gear) => BOX.monsters.filter(({ aid }) => aid?.gear === gear).length);
  fact('key-our-handbook', [BOX.hazards.length], numbersIn('key-our-handbook'));
  fact('key-our-monsters', [BOX.monsters.length, ...helped], numbersIn('key-our-monsters'));
});

test('key-monster-names, key-poltergeist: our pile has what is reported of the real one', () => {
  const reported = BOX.monsters.filter(({ name }) => textOf('key-monster-names').includes(name));
  fact('key-monster-names', reported.length, 7);
  fact('key-poltergeist', BOX.monsters.find(({ id }) => id === 'putrid-poltergeist')?.aid, {
    gear: 'hook',
    test: { kind: 'call', total: 13, throws: 3 },
  });
});

const cut = (box: Components, ...ends: string[]) =>
  (box.board.trails = box.board.trails.filter(
    ({ from, to }) => !ends.includes(from) && !ends.includes(to),
  ));
const hazard = (box: Components, id: string) => box.hazards.find((each) => each.id === id)!;

test.each<[RegExp, (box: Components) => unknown]>([
  [/lost Key could never be regained/, (box) => (hazard(box, 'magic-rainbow').site = null)],
  [/Without a Snake Pit/, (box) => (hazard(box, 'snake-pit').site = null)],
  [/No throws can ever beat the Rat Pit/, (box) => (hazard(box, 'rat-pit').test = t.reach(17, 2))],
  [/No throws can ever beat the Alien/, (box) => (box.monsters[0]!.test = t.land(9, 3))],
  [/no bridge to build/, (box) => (box.monsters[0]!.test = t.build(3))],
  [/used twice/, (box) => box.monsters.push(box.monsters[0]!)],
  [/no way from .* Start/, (box) => cut(box, 'start')],
  [/no way from .* Whirlpool/, (box) => cut(box, 't-pool')],
  [/no way from/, (box) => cut(box, 'bridge-s')],
  [/no space "moon"/, (box) => (box.board.king.open[0] = 'moon')],
  [/"rat-s" must be a track space/, (box) => (box.board.king.closed[0] = 'rat-s')],
  [
    /never in view together/,
    (box) => box.board.trails.push({ from: 'long', to: 'c-west', spaces: 0, via: [] }),
  ],
  [
    /exactly one dungeon/,
    (box) => (box.board.spots = box.board.spots.filter(({ id }) => id !== 'ice-dungeon')),
  ],
])('components that would break the game are refused: %s', (reason, spoil) => {
  const box = structuredClone(BOX);
  spoil(box);
  expect(v.safeParse(ComponentsSchema, box).issues?.[0].message).toMatch(reason);
});
