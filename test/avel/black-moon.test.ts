import { expect, test } from 'vitest';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  arrange,
  BOAR,
  BOSS,
  cited,
  D,
  endRound,
  enemy,
  hero,
  refusal,
  solo,
  to,
  WOLF,
  _,
} from './table.ts';

const tilesOf = ({ state }: t.Position) => state.enemies.map(({ tile }) => tile);

test('avel-coat-of-arms, avel-refill: lairs refill, but not if sealed, hidden or sharing a tile with a monster', () => {
  const now = endRound(
    solo({}, { monsters: [{ token: BOAR, tile: t.WOODS }], seals: [t.GLADE], faceDown: [t.MARSH] }),
  );
  fact('avel-refill', tilesOf(now), [t.WOODS, t.VILLAGE, t.CRATER]);
  expect(cited(now)).toContain('avel-coat-of-arms');
});

test('avel-round-end: an even space heals 1', () => {
  expect(hero(endRound(solo({ toughness: 2 }, { moon: 1 }))).toughness).toBe(3);
});

test('avel-monster-pile-empty, avel-trophies-empty-pile: discards are reshuffled, and then nothing comes', () => {
  const { at, state } = solo({});
  const [last, ...others] = state.hidden.small;
  const heroes = [{ ...state.heroes[0]!, trophies: others }];
  const now = endRound({
    at,
    state: { ...state, heroes, discards: [last!], hidden: { ...state.hidden, small: [] } },
  });
  fact(
    'avel-monster-pile-empty',
    now.state.enemies.filter(({ kind }) => kind === 'small').map(({ id }) => id),
    [last],
  );
});

test.each([
  ['wall', t.QUARRY, { moon: 12, night: 1, bosses: [{}] }, { moon: 12, night: 2, bosses: [{}] }],
  ['seal', t.CIRCLES, { moon: 10 }, { moon: 11 }],
  ['trap', t.CAMP, { moon: 11 }, { night: 1, bosses: [{}] }],
] as const)('avel-defence-deadlines: a %s goes off sale', (type, tile, last, late) => {
  const move = type === 'trap' ? { type, trap: 0 } : { type };
  fact('avel-deadline-spaces', hero(after(solo({ tile, coins: 3 }, last), move)).coins, 0);
  expect(refusal(solo({ tile, coins: 3 }, late), move)).toBe('avel-defence-deadlines');
});

test('avel-seal-range, avel-trap-placement: where seals and traps may go', () => {
  const table = {
    monsters: [{ token: BOAR, tile: t.GLADE }],
    faceDown: [7, 8, 9, 10],
    seals: [t.WOODS],
    traps: [{ trap: 1, tile: t.LAKE }],
  };
  fact(
    'avel-seal-range',
    t.tilesOffered(after(solo({ tile: t.CIRCLES, coins: 3 }, table), { type: 'seal' })),
    [t.WOODS, t.CRATER],
  );
  fact(
    'avel-trap-placement',
    t.tilesOffered(after(solo({ tile: t.CAMP, coins: 3 }, table), { type: 'trap', trap: 0 })),
    [1, 2, 3, 5, 6, 11],
  );
});

test.each([
  ['easy', 2, 14, []],
  [
    'easy',
    4,
    20,
    [
      ['small', t.ALCHEMIST],
      ['small', t.CIRCLES],
    ],
  ],
  ['moderate', 3, 17, [['big', t.ALCHEMIST]]],
  [
    'difficult',
    3,
    17,
    [
      ['small', t.CAMP],
      ['big', t.QUARRY],
    ],
  ],
])(
  'avel-black-moon, avel-crater-monsters: %s with %i heroes',
  (difficulty, seats, toughness, extras) => {
    const now = endRound(
      arrange({
        variant: `beast+${difficulty}`,
        heroes: Array(seats).fill({}),
        moon: 11,
        faceDown: [t.MARSH],
        script: { black: [A, D] },
      }),
    );
    expect(now.state.enemies.map(({ kind, tile }) => [kind, tile])).toEqual([
      ['small', t.MARSH],
      ...extras,
      ['beast', t.CRATER],
    ]);
    expect(enemy(now, BOSS)).toMatchObject({ toughness, black: 2, purple: 3 });
  },
);

test('avel-early-clear: an empty map wins nothing before the Black Moon', () => {
  fact(
    'avel-early-clear',
    t.game.result(after(t.battling(BOAR, {}, { script: t.CLEAN_HIT }), t.roll, t.stand)),
    undefined,
  );
});

test('avel-march-ties, avel-shortcuts-heroes-only: the first player picks among shortest routes', () => {
  const now = after(
    arrange({ heroes: [{}, {}], active: 1, bosses: [{ tile: t.VILLAGE }] }),
    t.endTurn,
  );
  fact('avel-march-ties', [t.game.toAct(now), t.tilesOffered(now)], [[0], [t.CAMP, t.QUARRY]]);
});

test('avel-walls, avel-beast-walls, avel-defeat: a monster breaks one wall, the Beast all, and then they are in', () => {
  const first = endRound(
    solo(
      {},
      { walls: 3, bosses: [{ tile: t.MARKET }], monsters: [{ token: WOLF, tile: t.GLADE }] },
    ),
  );
  fact('avel-beast-walls', [first.state.walls, tilesOf(first)], [0, [t.GLADE, t.MARKET]]);
  expect(t.game.result(endRound(first))).toEqual({ winners: [], rule: 'avel-defeat' });
});

test('avel-trap-damage: a trap fires once, and only at the Beast', () => {
  const table = {
    bosses: [{ tile: t.MARSH }],
    monsters: [{ token: WOLF, tile: t.MARSH }],
    traps: [{ trap: 2, tile: t.QUARRY }],
  };
  const now = endRound(solo({}, { ...table, script: { green: [A, _], orange: [A, D] } }));
  expect([enemy(now, BOSS)?.damage, enemy(now, WOLF)?.damage, now.state.traps]).toEqual([4, 0, []]);
});

test('avel-goal: the Beast and every monster must fall', () => {
  const table = { bosses: [{ tile: t.WOODS, damage: 12 }], script: t.CLEAN_HIT };
  const slay = (monsters: { token: number; tile: number }[]) =>
    t.game.result(
      after(solo({ tile: t.WOODS }, { ...table, monsters }), t.at(BOSS), t.roll, t.stand),
    );
  expect(slay([])).toEqual({ winners: [0], rule: 'avel-goal' });
  expect(slay([{ token: WOLF, tile: t.MARSH }])).toBeUndefined();
  expect(refusal(solo({}, table), t.at(BOSS))).toBe('avel-battle');
  expect(refusal(solo({}, table), to(t.CASTLE))).toBe('avel-move');
});
