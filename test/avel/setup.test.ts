import { expect, test } from 'vitest';
import { cellsOf } from '#machines/avel/backpack.ts';
import { BOX } from '#machines/avel/box.ts';
import { gearOf, isWorn } from '#machines/avel/gear.ts';
import { distance } from '#machines/avel/geography.ts';
import { craterOf, landOf, roundsLeft } from '#machines/avel/lookups.ts';
import { COLOURS, DICE, DIFFICULTIES, FACES, SCENARIOS } from '#machines/avel/pieces.ts';
import { makeChance } from '#machines/core/chance.ts';
import { count, nth, unique } from '#machines/core/lists.ts';
import { setupProblem } from '#machines/core/variant.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import { A, D, _ } from './table.ts';

const COUNTS = [1, 2, 3, 4];
const setUp = (variant: string, seats = 2, seed = 1) =>
  t.game.setUp({ variant, seats, components: BOX, chance: makeChance(seed) });
const byPlayers = (read, variant = 'beast') => COUNTS.map((seats) => read(setUp(variant, seats)));
const blackMoon = (variant: string, seats: number, script = {}) =>
  t.endRound(t.arrange({ variant, heroes: Array(seats).fill({}), moon: 11, script })).state;

test('avel-setup-map, avel-tiles: four tiles lie face up, and the rest are dealt by player count', () => {
  const { tiles, hidden } = setUp('beast', 1);
  const lairs = (tile) =>
    [...BOX.tiles[tile].lairs, ...(BOX.tiles[tile].shortcut ? ['shortcut'] : [])].join(' ') || tile;
  fact('avel-setup-map', tiles, ['castle', 'glade', 'market', 'woods', ...Array(8).fill(null)]);
  expect(setUp('beast', 1, 2).hidden.tiles).not.toEqual(hidden.tiles);
  fact(
    'avel-starting-tiles',
    [
      [-1, 1],
      [0, 2],
      [1, 1],
    ].map((spot) =>
      lairs(tiles[landOf(setUp('beast')).spots.findIndex((each) => `${each}` === `${spot}`)]),
    ),
    ['small shortcut', 'market', 'small small'],
  );
  fact(
    'avel-tile-count',
    byPlayers((state) => state.tiles.length),
    [12, 13, 14, 15],
  );
  const always = 'lake,circles,camp,quarry,alchemist,small shortcut,small shortcut,big'.split(',');
  fact(
    'avel-tiles',
    byPlayers((state) => state.hidden.tiles.slice(4).map(lairs).sort()),
    [[], ['big'], ['big', 'small'], ['big', 'small', 'big']].map((more) =>
      [...always, ...more].sort(),
    ),
  );
});

test('avel-basic-layout, avel-setup-crater: five columns, with the crater 4 steps from the castle', () => {
  const state = setUp('beast', 4);
  const land = landOf(state);
  const rows = (column: number) =>
    land.spots.flatMap(([x, y]) => (x === column ? y / 2 : [])).sort();
  fact(
    'avel-basic-layout',
    [-2, -1, 0, 1, 2].map((x) => [rows(x)[0], rows(x).length]),
    [
      [1, 2],
      [0.5, 3],
      [0, 4],
      [0.5, 4],
      [2, 2],
    ],
  );
  expect(distance(land, craterOf(state), t.CASTLE)).toBe(4);
  fact(
    'avel-setup-crater',
    DIFFICULTIES.map((crater) => setUp(`beast+${crater}`).choice.difficulty),
    ['easy', 'moderate', 'difficult'],
  );
});

test('avel-setup-hero: the castle, 5 toughness, 1 coin and 1 basic item', () => {
  for (const { tile, toughness, coins, items } of setUp('beast', 4).heroes)
    fact(
      'avel-setup-hero',
      [tile, toughness, coins, items.map(({ upgraded }) => upgraded)],
      [t.CASTLE, 5, 1, [false]],
    );
});

test('avel-moon-track: 12 rounds for one or two heroes, and 10 for three or four', () => {
  fact(
    'avel-setup-astrolabe',
    byPlayers(({ moon }) => moon),
    [0, 0, 2, 2],
  );
  fact('avel-moon-track', byPlayers(roundsLeft), [12, 12, 10, 10]);
  expect(BOX.moon.track.slice(1)).toEqual([...Array(5).fill(['refill', 'heal']).flat(), 'refill']);
  fact('avel-three-player-rounds', roundsLeft(setUp('beast', 3)), 10);
});

test('avel-base-components: the monsters, items and defences of a base game', () => {
  const { hidden, enemies, stock } = setUp('beast');
  const colours = (tokens) =>
    COLOURS.map(
      (colour) => tokens.filter((token) => BOX.monsters[token]!.colour === colour).length,
    );
  fact(
    'avel-base-components',
    [
      BOX.items.length,
      stock.wall,
      stock.seal,
      stock.traps.length,
      colours([...hidden.small, ...enemies.map(({ id }) => id)]),
      colours(hidden.big),
    ],
    [25, 3, 3, 3, [8, 8, 8], [2, 2, 2]],
  );
});

test('avel-hero-dice, avel-monster-dice: attacks, defences, spells and blanks', () => {
  const faces = DICE.map((die) => FACES.map((face) => count(BOX.dice[die], face)));
  fact('avel-hero-dice', faces.slice(0, 4), [
    [3, 1, 0, 2],
    [2, 4, 0, 0],
    [4, 2, 0, 0],
    [3, 0, 2, 1],
  ]);
  fact('avel-monster-dice', faces.slice(4), [
    [3, 1, 0, 2],
    [2, 1, 0, 3],
  ]);
});

const add = (symbol: string) => (against) => ({ kind: 'add', symbols: [symbol], against });
const reroll =
  (...dice: string[]) =>
  (against) => ({ kind: 'reroll', count: 2, dice, against });
const glare = reroll('black', 'purple');

test.each([
  ['avel-weapons', 'weapon', add(A), 'yellow', undefined, 'orange'],
  ['avel-shields', 'shield', add(D), 'blue', reroll('green'), 'orange'],
  ['avel-helmets', 'helmet', glare, 'blue', glare, 'yellow'],
])(
  '%s: three match a monster colour, and three a die',
  (rule, shape, basic, die, upgraded, other) => {
    fact(
      rule,
      BOX.items.filter((item) => item.shape === shape).map((item) => [item.basic, item.upgraded]),
      [
        ...COLOURS.map((colour) => [
          { dice: [], trick: basic(colour) },
          { dice: [die], trick: upgraded?.(colour) },
        ]),
        ...['green', 'black', 'purple'].map((colour) => [
          { dice: [], trick: { kind: 'reroll', count: 1, dice: [colour] } },
          { dice: [other] },
        ]),
      ],
    );
  },
);

test('avel-big-monsters: colour, toughness, dice, penalty, and coins, items and upgrades', () => {
  fact(
    'avel-big-monsters',
    BOX.monsters
      .filter(({ kind }) => kind === 'big')
      .map(({ colour, toughness, black, purple, penalty, reward }) =>
        [
          colour,
          toughness,
          black,
          purple,
          penalty,
          reward.coins,
          reward.items,
          reward.upgrades,
        ].join(' '),
      ),
    [
      'blue 5 2 0 noShield 3 0 1',
      'blue 4 2 0 fewerGreen 0 1 1',
      'brown 4 1 2 noElixirs 5 0 0',
      'brown 5 1 1 noHelmet 3 1 0',
      'green 4 1 2 noWeapon 0 1 1',
      'green 3 1 3 fewerColoured 0 2 0',
    ],
  );
});

test('avel-magic-shapes: where each magical item goes', () => {
  const wearer = { ...t.hero(t.solo({})), items: t.items('scepter', 'boots') };
  fact(
    'avel-magic-shapes',
    [
      [gearOf(BOX, 'scepter').shape, gearOf(BOX, 'mixture').shape],
      wearer.items.map(({ id }) => isWorn(BOX, wearer, id)),
      t.items('book', 'javelin', 'ruby').map((item) => cellsOf(BOX, item)),
    ],
    [
      ['weapon', 'elixir'],
      [true, true],
      [4, 3, 1],
    ],
  );
});

test.each([
  ['easy', [t.ALCHEMIST, t.QUARRY, t.CIRCLES]],
  ['moderate', [t.ALCHEMIST, t.QUARRY, t.CAMP]],
  ['difficult', [t.CAMP, t.CIRCLES, t.QUARRY]],
])('avel-crater-landing: the %s crater, on an attack, a blank and a defence', (crater, tiles) => {
  fact(
    'avel-crater-landing',
    [A, _, D].map((face) => blackMoon(`beast+${crater}`, 3, { black: [face] }).enemies[0]?.tile),
    tiles,
  );
});

test.each([
  ['avel-beast-toughness', 'beast'],
  ['avel-moon-monster-toughness', 'moon-monster'],
])('%s: 14, 14, 17 or 20', (rule, variant) => {
  fact(
    rule,
    COUNTS.map(
      (seats) => blackMoon(variant, seats).enemies.find(({ id }) => id === t.BOSS)?.toughness,
    ),
    [14, 14, 17, 20],
  );
});

test('avel-moon-monster: it replaces the Beast, is in no scenario, and has two types of token', () => {
  fact(
    'avel-moon-monster',
    blackMoon('moon-monster', 1)
      .enemies.filter(({ id }) => id < 0)
      .map(({ kind }) => kind),
    ['moonMonster'],
  );
  for (const scenario of SCENARIOS)
    fact(
      'avel-moon-monster-scenarios',
      setupProblem(t.game, `${scenario}+moon-monster`, 2),
      expect.stringContaining('no addition'),
    );
  const { immediate, permanent } = BOX.moonMonster;
  fact(
    'avel-moon-monster-token-types',
    [immediate.map(({ effect }) => effect), unique(permanent.map(({ effect }) => effect)).length],
    [['spitting', 'spitting', 'spitting', 'thunder', 'deceit', 'ally'], 6],
  );
});

test('avel-hunters, avel-shared-spirit-pile: six more small monsters, and one pile of spirits', () => {
  const small = (variant: string) => [
    ...setUp(variant).hidden.small,
    ...setUp(variant).enemies.map(({ id }) => id),
  ];
  const added = small('beast+cruel-hunters').filter((token) => !small('beast').includes(token));
  fact('avel-hunters', added.map((token) => nth(BOX.monsters, token).name).sort(), [
    'Angler',
    'Angler',
    'Mimic',
    'Mimic',
    'Wraith',
    'Wraith',
  ]);
  const { hidden, titania } = setUp('beast+titania+cruel-hunters');
  fact('avel-shared-spirit-pile', [...hidden.spirits, titania?.offer].length, 12);
});

test('avel-machines, avel-machines-setup: three machines, which the dugbeetles make for when the track runs out', () => {
  const { machines, enemies } = setUp('moon-machines');
  fact(
    'avel-machines-setup',
    [
      Object.keys(machines!),
      Object.values(machines!).map(({ level }) => level),
      enemies.filter(({ id }) => id < 0),
    ],
    [COLOURS, [2, 2, 2], []],
  );
  fact(
    'avel-machines',
    blackMoon('moon-machines', 2).enemies.map(({ kind, colours, goal }) => [kind, colours, goal]),
    COLOURS.map((colour) => ['dugbeetle', [colour], machines![colour].tile]),
  );
});
