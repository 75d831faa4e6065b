import { expect, test } from 'vitest';
import type { Arrangement } from '#machines/avel/arrange.ts';
import { BOX } from '#machines/avel/box.ts';
import type { Penalty } from '#machines/avel/pieces.ts';
import { makeChance } from '#machines/core/chance.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  arrange,
  BOSS,
  cited,
  D,
  endRound,
  enemy,
  hero,
  items,
  refusal,
  roll,
  stand,
  use,
  _,
} from './table.ts';

const variant = 'moon-monster';
const permanent = (effect: Penalty) =>
  BOX.moonMonster.permanent.findIndex((token) => token.effect === effect);
const [DOWN, DOWN_LEFT, DOWN_RIGHT, THUNDER, DECEIT, ALLY] = Array(6).keys();

/** It steps from the marsh to the quarry, and draws this token. */
const strikes = (immediate: number, tiles: number[], table: Partial<Arrangement> = {}) =>
  endRound(
    arrange({
      variant,
      heroes: tiles.map((tile) => ({ tile })),
      bosses: [{ tile: t.MARSH }],
      nextPair: { immediate, permanent: permanent('spikes') },
      ...table,
    }),
  );
const damage = ({ state }: t.Position) => state.heroes.map(({ toughness }) => 5 - toughness);

const facing = (effect: Penalty, names: string[], script = {}, modes = '') =>
  after(
    t.solo(
      { tile: t.QUARRY, items: items(...names) },
      {
        variant: variant + modes,
        bosses: [{ tile: t.QUARRY }],
        pair: { immediate: 0, permanent: permanent(effect) },
        script,
      },
    ),
    t.at(BOSS),
  );

test('avel-moon-monster, avel-moon-monster-setup: it has two piles of 6 tokens', () => {
  const { hidden, log } = t.game.setUp({
    variant,
    seats: 2,
    components: BOX,
    chance: makeChance(1),
  });
  fact('avel-moon-monster-setup', [hidden.immediate.length, hidden.permanent.length], [6, 6]);
  expect(log.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(['avel-moon-monster', 'avel-moon-monster-setup']),
  );
});

test('avel-moon-monster-arrives, avel-immediate-effects: it comes in the Beast’s place, and strikes at once', () => {
  const now = endRound(
    t.solo(
      { tile: t.MARSH },
      { variant, moon: 11, nextPair: { immediate: THUNDER!, permanent: 0 } },
    ),
  );
  expect(now.state.enemies).toMatchObject([{ kind: 'moonMonster', tile: t.CRATER, toughness: 14 }]);
  expect(damage(now)).toEqual([1]);
});

test('avel-moon-monster-round, avel-moon-monster-tokens: monsters move, it moves, and new tokens remake it', () => {
  const now = strikes(DOWN!, [t.LAKE], { monsters: [{ token: t.WOLF, tile: t.QUARRY }] });
  const events = now.state.log.map(({ event }) => ('enemy' in event ? event.enemy : event.type));
  expect(events).toEqual(['march', 'Wolf', 'Moon Monster', 'changedForm', 'lashed', 'turn']);
  expect(enemy(now, BOSS)).toMatchObject({
    colours: ['blue', 'brown'],
    black: 0,
    purple: 3,
    penalty: 'spikes',
  });
});

test('avel-moon-monster-reshuffle: empty piles are shuffled anew', () => {
  const once = strikes(DOWN!, [t.LAKE]);
  fact(
    'avel-moon-monster-reshuffle',
    [once, endRound(once)].map(({ state }) => state.hidden.immediate.length),
    [0, 5],
  );
});

test.each([
  [DOWN!, [1, 1, 0, 0]],
  [DOWN_LEFT!, [1, 0, 1, 0]],
  [DOWN_RIGHT!, [1, 0, 0, 1]],
])(
  'avel-spitting, avel-example-spitting: token %i hits its own tile and one whole line',
  (token, hits) => {
    fact('avel-spitting-range', damage(strikes(token, [t.QUARRY, t.CASTLE, t.LAKE, t.CAMP])), hits);
  },
);

test('avel-thunderous-attack: it hits its own tile and the next ones', () => {
  expect(damage(strikes(THUNDER!, [t.QUARRY, t.MARSH, t.MARKET, t.WOODS]))).toEqual([1, 1, 1, 0]);
});

test('avel-deceitful-hit: it hits all who tie for nearest', () => {
  expect(damage(strikes(DECEIT!, [t.CASTLE, t.LAKE]))).toEqual([1, 1]);
  expect(damage(strikes(DECEIT!, [t.QUARRY, t.MARKET]))).toEqual([1, 0]);
});

test.each([
  [2, 'small'],
  [3, 'big'],
])('avel-ally-from-inside: %i heroes face a %s ally', (seats, kind) => {
  expect(strikes(ALLY!, Array(seats).fill(t.CASTLE)).state.enemies[1]).toMatchObject({
    kind,
    tile: t.QUARRY,
  });
});

test('avel-stunned: a hero stunned as the round ends chooses the loss, and keeps the next turn', () => {
  const now = strikes(THUNDER!, [], {
    heroes: [{}, { tile: t.MARKET, toughness: 1, items: items('Lucky axe') }],
  });
  expect([t.phaseOf(now), t.game.toAct(now)]).toEqual(['forfeit', [1]]);
  expect(after(now, t.legal(now)[0]!, t.endTurn).state).toMatchObject({ active: 1, actions: 2 });
});

test.each([
  ['avel-no-weapons-shields', 'noArms', 'green green yellow'],
  ['avel-fewer-coloured-dice', 'fewerColoured', 'green green yellow'],
  ['avel-fewer-green-dice', 'fewerGreen', 'green blue yellow yellow'],
] as const)('%s, avel-permanent-effects: %s leaves %s', (rule, effect, pool) => {
  const start = facing(effect, ['Frost sword+', 'Frost shield+', 'Lucky cap+']);
  expect(cited(start)).toEqual(['avel-moon-monster-battle', rule]);
  expect(t.colours(after(start, roll)).replace(/ (black|purple)/g, '')).toBe(pool);
});

test('avel-no-weapons-shields: their tricks are barred too', () => {
  expect(t.legal(after(facing('noArms', ['Frost sword', 'Frost shield']), roll))).toEqual([stand]);
});

test.each([
  ['avel-no-weapons-dice', 'noArms', 'green green blue yellow'],
  ['avel-fewer-coloured-dice-each', 'fewerColoured', 'green green blue yellow'],
] as const)('%s: with an elixir drunk, %s leaves %s', (rule, effect, pool) => {
  const start = facing(effect, ['Frost sword+', 'Frost shield+', 'Lucky cap+', 'Blue elixir']);
  const rolled = after(start, { type: 'drink', item: t.held('Blue elixir').id }, roll);
  fact(rule, t.colours(rolled).replace(/ (black|purple)/g, ''), pool);
});

test('avel-cancel-attack: one attack is ignored', () => {
  expect(enemy(after(facing('scales', [], t.CLEAN_HIT), roll, stand), BOSS)?.damage).toBe(1);
});

test('avel-shriek: no elixir may be drunk', () => {
  fact(
    'avel-no-elixirs',
    refusal(facing('noElixirs', ['Blue elixir']), {
      type: 'drink',
      item: t.held('Blue elixir').id,
    }),
    'avel-shriek',
  );
});

test('avel-example-first-clash, avel-example-second-clash, avel-extra-attack: Warner’s two clashes', () => {
  const script = { green: [A, _, _, _], blue: [D, D], yellow: [_, _], purple: [A, _, _, A, A, _] };
  const rolled = after(
    facing('spikes', ['Frost sword+', 'Thorn helm+', 'Ember shield'], script),
    roll,
  );
  expect(t.colours(rolled)).toBe('green green blue yellow purple purple purple');
  const first = after(rolled, stand);
  expect([enemy(first, BOSS)?.damage, hero(first).toughness]).toEqual([1, 4]);
  const second = after(first, roll, use('Ember shield'), stand, { type: 'retreat' });
  expect([enemy(second, BOSS)?.damage, hero(second).toughness, t.phaseOf(second)]).toEqual([
    1,
    3,
    'act',
  ]);
});

test('avel-moon-monster-colours: equipment for either of its colours works, and no other', () => {
  const rolled = after(facing('spikes', ['Frost sword', 'Ember shield', 'Thorn helm']), roll);
  expect(t.legal(rolled)).toEqual([stand, use('Frost sword'), use('Ember shield')]);
  expect(cited(after(rolled, use('Frost sword')))).toEqual(['avel-moon-monster-colours']);
});

test('avel-moon-monster-shared-tile: the hero chooses the enemy, and its effect stays with it', () => {
  const now = t.battling(
    t.BOAR,
    {},
    {
      variant,
      bosses: [{ tile: t.WOODS }],
      pair: { immediate: 0, permanent: permanent('fewerGreen') },
    },
  );
  expect(cited(now)).toEqual(['avel-moon-monster-shared-tile']);
  fact('avel-permanent-effects', t.colours(after(now, roll)), 'green green black purple');
});

test('avel-moon-monster-defences, avel-moon-monster-victory: traps and walls treat it as the Beast', () => {
  const trapped = strikes(DOWN!, [t.LAKE], {
    bosses: [{ tile: t.MARSH, damage: 12 }],
    traps: [{ trap: 2, tile: t.QUARRY }],
  });
  expect(t.game.result(trapped)).toEqual({ winners: [0], rule: 'avel-moon-monster-victory' });
  const held = strikes(DOWN!, [t.LAKE], { bosses: [{ tile: t.MARKET }], walls: 2 });
  expect([held.state.walls, enemy(held, BOSS)?.tile]).toEqual([0, t.MARKET]);
  expect(t.game.result(endRound(held))?.winners).toEqual([]);
});

test('avel-effect-stuns: a hero stunned between rounds still has a whole turn', () => {
  const struck = strikes(THUNDER!, [], { heroes: [{ tile: t.QUARRY, toughness: 1, coins: 2 }] });
  expect(hero(struck)).toMatchObject({ tile: t.CASTLE, toughness: 5, coins: 0 });
  fact('avel-effect-stuns', [t.phaseOf(struck), struck.state.actions], ['act', 4]);
});

test('avel-dice-limit-penalty: the Book cannot bring back a green die that the token takes', () => {
  const start = facing('fewerGreen', ['book'], {}, '+oberon');
  fact(
    'avel-dice-limit-penalty',
    refusal(start, { type: 'roll', extra: 'green' }),
    'avel-dice-limit',
  );
  expect(t.colours(after(start, { type: 'roll', extra: 'blue' }))).toMatch(/^green blue purple/);
});
