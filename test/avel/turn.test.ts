import { expect, test } from 'vitest';
import { packing } from '#machines/avel/backpack.ts';
import { BOX } from '#machines/avel/box.ts';
import { bagOf } from '#machines/avel/gear.ts';
import { makeChance } from '#machines/core/chance.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import { A, after, arrange, cited, D, hero, held, items, refusal, solo, to, _ } from './table.ts';

const setUp = (seats: number) =>
  t.game.setUp({ variant: 'beast', seats, components: BOX, chance: makeChance(3) });

test.each([
  [1, 12, 0, 4],
  [2, 13, 0, 2],
  [3, 14, 2, 2],
  [4, 15, 2, 2],
])(
  'avel-tile-count, avel-moon-track, avel-solo: %i heroes get %i tiles, space %i and %i actions',
  (seats, tiles, moon, actions) => {
    const state = setUp(seats);
    expect(state).toMatchObject({ moon, actions });
    expect(state.tiles).toHaveLength(tiles);
    expect(state.tiles.filter(Boolean)).toEqual(['castle', 'glade', 'market', 'woods']);
    expect(state.enemies.map(({ tile }) => tile)).toEqual([t.GLADE, t.WOODS, t.WOODS]);
    expect(state.heroes[0]).toMatchObject({
      tile: t.CASTLE,
      toughness: 5,
      coins: 1,
      items: [{ upgraded: false }],
    });
  },
);

test('avel-actions: the turn passes after two actions', () => {
  const now = after(arrange({ heroes: [{}, {}] }), to(t.MARKET), to(t.QUARRY));
  expect(now.state).toMatchObject({ active: 1, actions: 2 });
});

test('avel-move, avel-shortcuts: a hero steps to a neighbour, or along a face-up shortcut', () => {
  const now = solo({ tile: t.GLADE }, { faceDown: [t.MARSH] });
  expect(t.tilesOffered(now)).toEqual([t.CASTLE, t.MARKET, t.LAKE, t.CIRCLES, t.VILLAGE]);
  expect(refusal(now, to(t.MARSH))).toBe('avel-move');
});

test('avel-explore: a face-down tile is turned up, and its lair filled', () => {
  const now = after(solo({ tile: t.MARSH }, { faceDown: [t.CRATER] }), to(t.CRATER));
  expect(now.state.tiles[t.CRATER]).toBe('crags');
  expect(now.state.enemies).toMatchObject([{ kind: 'big', tile: t.CRATER }]);
});

test.each([
  [2, 4],
  [4, 5],
])('avel-rest: %i toughness becomes %i', (toughness, rested) => {
  expect(hero(after(solo({ toughness }), { type: 'rest' })).toughness).toBe(rested);
});

test('avel-marketplace: one action makes two deals, and a third needs another', () => {
  const start = solo({ tile: t.MARKET, coins: 1, items: items('Lucky axe+', 'Lucky cap') });
  const two = after(
    start,
    { type: 'sell', item: held('Lucky axe').id },
    { type: 'buy' },
    { type: 'feel', shape: 'shield' },
  );
  expect([two.state.actions, hero(two).coins, hero(two).items.length]).toEqual([3, 0, 2]);
  expect(refusal(two, { type: 'buy' })).toBe('avel-marketplace');
  expect(after(two, { type: 'sell', item: held('Lucky cap').id }).state.actions).toBe(2);
});

test('avel-feel: a sure touch finds the shape, and a slip finds anything', () => {
  const potion = held('Healing elixir').id as number;
  const draw = (touch: number) =>
    after(
      solo({ tile: t.MARKET, coins: 3 }, { script: { touch: [touch], bag: [potion] } }),
      { type: 'buy' },
      { type: 'feel', shape: 'weapon' },
    );
  expect(hero(draw(4)).items).toEqual(items('Healing elixir'));
  expect(() => draw(3)).toThrow('which "bag" lacks');
});

test('avel-alchemist, avel-upgrades: 3 coins upgrade an item, but no elixir', () => {
  const start = solo({ tile: t.ALCHEMIST, coins: 6, items: items('Lucky axe', 'Blue elixir') });
  const now = after(start, { type: 'improve' }, { type: 'upgrade', item: held('Lucky axe').id });
  expect(hero(now)).toMatchObject({ coins: 3, items: items('Lucky axe+', 'Blue elixir') });
  expect(refusal(now, { type: 'improve' })).toBe('avel-upgrades');
});

test.each([
  [[A, A], 'act', 4],
  [[A, D], 'feel', 0],
  [[D, D], 'upgrade', 0],
  [[A, _], 'act', 0],
])('avel-wishing-lake-results: %j leads to %s, with %i coins', (green, phase, coins) => {
  const now = after(
    solo({ tile: t.LAKE, items: items('Lucky axe') }, { script: { green } }),
    { type: 'wish' },
    { type: 'keep' },
  );
  expect([t.phaseOf(now), hero(now).coins]).toEqual([phase, coins]);
});

test('avel-wishing-lake: there is one reroll', () => {
  const now = after(
    solo({ tile: t.LAKE }, { script: { green: [A, _, A] } }),
    { type: 'wish' },
    { type: 'rewish', dice: 'second' },
  );
  expect([t.phaseOf(now), hero(now).coins]).toEqual(['act', 4]);
});

test('avel-wilderness: 2 coins, unless a monster is there', () => {
  expect(hero(after(solo({ tile: t.VILLAGE }), { type: 'forage' })).coins).toBe(3);
  expect(
    refusal(solo({ tile: t.VILLAGE }, { monsters: [{ token: t.BOAR, tile: t.VILLAGE }] }), {
      type: 'forage',
    }),
  ).toBe('avel-wilderness');
});

test.each([
  [['Lucky cap', 'Raven cap', 'Frost helm'], 4, true],
  [['Lucky cap', 'Raven cap', 'Frost helm'], 5, false],
  [['Lucky cap', 'Raven cap', 'Frost helm', 'Twilight cap'], 0, false],
  [['Lucky axe', 'Raven axe', 'Frost sword', 'Ember sword', 'Thorn sword'], 0, true],
])('avel-backpack-grid: %j with %i coins fits: %s', (names, coins, fits) => {
  fact(
    'avel-backpack-grid',
    packing(BOX, { ...hero(solo({})), coins, items: items(...names) }) !== null,
    fits,
  );
});

test('avel-backpack: what does not fit must be left before play goes on', () => {
  const full = after(solo({ tile: t.VILLAGE, coins: 11 }), { type: 'forage' });
  expect(refusal(full, t.endTurn)).toBe('avel-backpack');
  expect(t.phaseOf(after(full, { type: 'dropCoin' }))).toBe('act');
});

test('avel-backpack: a worn item can be left only if a spare then takes its place', () => {
  const own = { tile: t.VILLAGE, coins: 8, items: items('Ember helm', 'Lucky axe', 'Ember sword') };
  const full = after(solo(own), { type: 'forage' });
  const drop = (name: string) => ({ type: 'drop', item: held(name).id }) as const;
  expect(refusal(full, drop('Ember helm'))).toBe('avel-backpack');
  expect(t.legal(full)).toEqual([drop('Lucky axe'), drop('Ember sword'), { type: 'dropCoin' }]);
  expect(t.phaseOf(after(full, drop('Lucky axe')))).toBe('act');
});

test('avel-backpack: no coin is left behind while the items alone do not fit', () => {
  const helmets = items('Lucky cap', 'Raven cap', 'Frost helm');
  const start = solo(
    { coins: 2, items: helmets, spirits: ['search'] },
    { variant: 'beast+titania' },
  );
  const full = after(start, t.call('search'), {
    type: 'take',
    item: held('Ember helm').id,
  });
  expect(refusal(full, { type: 'dropCoin' })).toBe('avel-backpack');
  const roomy = after(full, { type: 'drop', item: held('Raven cap').id });
  expect([t.phaseOf(roomy), hero(roomy).coins]).toEqual(['act', 2]);
});

test('avel-trading, avel-spirit-keeping: heroes on one quiet tile swap things for no action', () => {
  const table = {
    variant: 'beast+titania',
    heroes: [
      { tile: t.WOODS, items: items('Lucky axe+') },
      { tile: t.WOODS, spirits: ['heal' as const] },
    ],
  };
  const give = { type: 'giveItem', from: 0, to: 1, item: held('Lucky axe').id } as const;
  const now = after(arrange(table), give, { type: 'giveSpirit', from: 1, to: 0, spirit: 'heal' });
  fact(
    'avel-trading-action',
    [hero(now, 1).items, hero(now).spirits, now.state.actions],
    [items('Lucky axe+'), ['heal'], 2],
  );
  expect(cited(now)).toContain('avel-spirit-keeping');
  expect(refusal(arrange({ ...table, monsters: [{ token: t.BOAR, tile: t.WOODS }] }), give)).toBe(
    'avel-trading',
  );
});

test('avel-healing-elixir, avel-items-return: it heals fully for no action, and goes back in the bag', () => {
  const { id } = held('Healing elixir');
  const now = after(solo({ toughness: 1, items: items('Healing elixir') }), {
    type: 'drink',
    item: id,
  });
  fact('avel-free-actions', [hero(now).toughness, now.state.actions], [5, 4]);
  expect(bagOf(now.state)).toContain(id);
});

test('avel-act-beside-monster: a monster stops neither a rest nor a purchase', () => {
  const beside = solo(
    { tile: t.QUARRY, toughness: 1, coins: 3 },
    { monsters: [{ token: t.WOLF, tile: t.QUARRY }] },
  );
  const now = after(beside, { type: 'rest' }, { type: 'wall' });
  fact('avel-act-beside-monster', [hero(now).toughness, now.state.walls], [3, 1]);
});
