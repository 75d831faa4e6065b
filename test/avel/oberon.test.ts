import { expect, test } from 'vitest';
import { BOX } from '#machines/avel/box.ts';
import type { Move } from '#machines/avel/moves.ts';
import type { Hero } from '#machines/avel/state.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { makeChance } from '#machines/core/chance.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  at,
  battling,
  BOAR,
  cited,
  colours,
  D,
  enemy,
  hero,
  held,
  items,
  refusal,
  roll,
  solo,
  stand,
  to,
  use,
  WOLF,
  _,
} from './table.ts';

const variant = 'beast+oberon';
const trade: Move = { type: 'trade' };
const BAT = t.tokenNamed('Bat');
const PRICE = { coins: 2, items: items('Lucky axe'), trophies: [BAT, BOAR] };
const withOberon = (own: Partial<Hero>, purple = _ as string) =>
  solo(
    { tile: t.WOODS, ...own },
    { variant, oberon: { tile: t.WOODS, offer: 'scepter' }, script: { purple: [purple] } },
  );
const payAxe: Move = { type: 'pay', item: held('Lucky axe').id };

test('avel-oberon, avel-oberon-setup, avel-combining-modes: he starts on the right, beside any other mode', () => {
  const state = t.game.setUp({
    variant: 'moon-machines+titania+oberon+cruel-hunters',
    seats: 2,
    components: BOX,
    chance: makeChance(1),
  });
  fact(
    'avel-combining-modes',
    [state.oberon?.tile, state.hidden.magic.length, state.titania?.tile],
    [t.WOODS, 7, t.GLADE],
  );
  expect(refusal(solo({}), trade)).toBe('avel-oberon');
});

test('avel-trophies: the victor keeps the token', () => {
  const now = after(battling(BOAR, {}, { variant, script: t.CLEAN_HIT }), roll, stand);
  expect([hero(now).trophies, now.state.discards]).toEqual([[BOAR], []]);
});

test('avel-oberon-trade, avel-example-oberon: Simon pays, spends no action, and Oberon steps onto the castle', () => {
  const now = after(withOberon(PRICE), trade, payAxe);
  expect(hero(now)).toMatchObject({ coins: 0, items: items('scepter'), trophies: [] });
  expect([now.state.actions, now.state.discards, now.state.oberon]).toEqual([
    4,
    [BAT, BOAR],
    { tile: t.CASTLE, place: 0, offer: 'mixture' },
  ]);
  expect(t.endRound(now).state.oberon?.tile).toBe(t.CASTLE);
});

test.each([
  [A, t.GLADE],
  [D, t.LAKE],
])('avel-oberon-moves: %s takes him clockwise to tile %i', (face, tile) => {
  expect(after(withOberon(PRICE, face), trade, payAxe).state.oberon?.tile).toBe(tile);
});

test('avel-edge-half-tiles: the walk round the edge skips inner tiles and half tiles', () => {
  expect(landOf(solo({}).state).edge).toEqual([0, 1, 4, 5, 8, 10, 11, 9, 6, 3]);
  fact(
    'avel-edge-half-tiles',
    landOf(solo({}, { variant: 'jump-the-castle' }).state).edge,
    [0, 1, 4, 7, 9, 11, 8, 10, 5, 3],
  );
});

test('avel-oberon-prices, avel-oberon-magical-payment: the refusal names what is missing', () => {
  expect(t.game.whyNot(withOberon({ coins: 1, trophies: [BOAR] }), 0, trade)?.reason).toBe(
    'You still lack 1 coin, 1 weapon and 1 blue trophy.',
  );
  const magicOnly = solo(
    { tile: t.WOODS, items: items('mixture'), trophies: [t.tokenNamed('Toad')] },
    {
      variant,
      oberon: { tile: t.WOODS, offer: 'ruby' },
      components: { ...BOX, oberon: { ...BOX.oberon, ruby: BOX.oberon.mixture } },
    },
  );
  expect(refusal(magicOnly, trade)).toBe('avel-oberon-prices');
  expect(refusal(withOberon({ ...PRICE, tile: t.MARKET }), trade)).toBe('avel-oberon-trade');
});

test('avel-magical-equipment: it cannot be upgraded', () => {
  expect(
    refusal(solo({ tile: t.ALCHEMIST, coins: 3, items: items('aegis') }, { variant }), {
      type: 'improve',
    }),
  ).toBe('avel-magical-equipment');
});

test('avel-scepter, avel-dice-limit: a yellow and an orange die, within the supply', () => {
  const pool = (...names: string[]) =>
    colours(after(battling(BOAR, { items: items(...names) }, { variant }), roll));
  expect(pool('scepter')).toBe('green green orange yellow black purple');
  const capped = battling(
    BOAR,
    { items: items('scepter', 'Lucky cap+', 'Yellow elixir') },
    { variant },
  );
  expect(refusal(capped, { type: 'drink', item: held('Yellow elixir').id })).toBe(
    'avel-dice-limit',
  );
});

test('avel-might-mixture, avel-oberon-restock: 3 dice for one battle, and it goes back to Oberon', () => {
  const start = battling(
    BOAR,
    { items: items('mixture') },
    { variant, oberon: { tile: t.WOODS, offer: 'ruby' } },
  );
  const add = (die: 'orange' | 'blue'): Move => ({ type: 'addDie', die });
  const two = after(start, { type: 'drink', item: 'mixture' }, add('orange'), add('orange'));
  expect(refusal(two, add('orange'))).toBe('avel-dice-limit');
  const three = after(two, add('blue'));
  expect(refusal(three, add('blue'))).toBe('avel-might-mixture');
  expect(colours(after(three, roll))).toBe('green green blue orange orange black purple');
  expect(three.state.hidden.magic.at(-1)).toBe('mixture');
});

test('avel-aegis: a blue die, and 2 defences once in each battle', () => {
  const script = { green: [_, _, _, _], blue: [D, D], black: [A, A, _, _], purple: [A, _] };
  const first = after(
    battling(WOLF, { items: items('aegis') }, { variant, script }),
    roll,
    use('Aegis of the stars'),
    stand,
    roll,
  );
  expect(hero(first).toughness).toBe(5);
  expect(t.legal(first)).toEqual([stand]);
  expect(t.legal(after(first, stand, { type: 'retreat' }, at(WOLF), roll))).toContainEqual(
    use('Aegis of the stars'),
  );
});

test('avel-silver-helmet: a yellow die, and one blank changed', () => {
  const script = { green: [_, _], yellow: [A], black: [_], purple: [_] };
  const now = after(
    battling(BOAR, { items: items('silverHelmet') }, { variant, script }),
    roll,
    use('Helmet of the Silver Lady'),
    t.pick(1, D),
  );
  expect([t.faces(now), t.phaseOf(now)]).toEqual([[_, D, A, _, _], 'rolled']);
});

test('avel-boots: one action reaches any explored tile', () => {
  const start = solo({ items: items('boots') }, { variant, faceDown: [t.MARSH] });
  expect(cited(after(start, to(t.CRATER)))).toEqual(['avel-boots']);
  expect(refusal(start, to(t.MARSH))).toBe('avel-move');
});

test('avel-book: a die of any spare colour, chosen anew for each clash', () => {
  const start = battling(
    WOLF,
    { items: items('book') },
    { variant, script: { ...t.CLEAN_HIT, blue: [D] } },
  );
  expect(refusal(start, { type: 'roll', extra: 'green' })).toBe('avel-dice-limit');
  expect(
    colours(
      after(start, { type: 'roll', extra: 'blue' }, stand, { type: 'roll', extra: 'yellow' }),
    ),
  ).toBe('green green yellow black black purple');
});

const armed = (monsters: { token: number; tile: number; damage?: number }[], table = {}) =>
  t.arrange({
    variant,
    heroes: [{ tile: t.MARKET, items: items('javelin', 'ruby') }, {}],
    monsters,
    ...table,
  });
const [javelin, ruby] = (['javelin', 'ruby'] as const).map((item): Move => ({
  type: 'shoot',
  item,
})) as [Move, Move];

test.each([
  [D, 1],
  [A, 2],
])(
  'avel-javelin, avel-example-javelin: %s deals %i, once a round, for no action',
  (face, damage) => {
    const now = after(
      armed([{ token: WOLF, tile: t.QUARRY }], { script: { orange: [face] } }),
      javelin,
      at(WOLF, 'aim'),
    );
    expect([enemy(now, WOLF)?.damage, now.state.actions]).toEqual([damage, 2]);
    expect(refusal(now, javelin)).toBe('avel-javelin');
    expect(refusal(t.endRound(now), javelin)).toBeUndefined();
  },
);

test.each([
  [t.MARKET, 'avel-javelin', 'avel-ruby'],
  [t.VILLAGE, 'avel-javelin', undefined],
  [t.CRATER, 'avel-javelin', 'avel-ruby'],
])('avel-javelin, avel-ruby: the range to tile %i', (tile, ...refusals) => {
  expect([javelin, ruby].map((move) => refusal(armed([{ token: WOLF, tile }]), move))).toEqual(
    refusals,
  );
});

test('avel-example-ruby, avel-ranged-no-trophy: 2 more damage finish it, for no reward and no trophy', () => {
  const token = t.tokenNamed('Serpent', undefined, 1);
  const now = after(
    armed([{ token, tile: t.VILLAGE, damage: 1 }], { script: { green: [A, A] } }),
    ruby,
    at(token, 'aim'),
  );
  expect([now.state.discards, hero(now).coins, hero(now).trophies]).toEqual([[token], 1, []]);
  expect(cited(now)).toContain('avel-ranged-no-trophy');
});

test.each([
  ['before', undefined, 1],
  ['after', [{}], 0],
])('avel-ranged-no-trophy: a ranged kill %s the dugbeetles appear', (_when, bosses, charges) => {
  const start = solo(
    { items: items('javelin') },
    {
      variant: 'moon-machines+oberon',
      monsters: [{ token: BOAR, tile: t.WOODS, damage: 1 }],
      bosses,
    },
  );
  const now = after(start, { type: 'shoot', item: 'javelin' }, at(BOAR, 'aim'));
  const { machines, discards } = now.state;
  expect([hero(now).trophies, machines?.brown.tokens.length, discards.length]).toEqual([
    [],
    charges,
    1 - charges,
  ]);
});

test('avel-ranged-bosses: neither hurts a boss', () => {
  expect(refusal(armed([], { bosses: [{ tile: t.QUARRY }] }), ruby)).toBe('avel-ranged-bosses');
});
