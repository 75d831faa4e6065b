import { expect, test } from 'vitest';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  battling,
  BOAR,
  colours,
  D,
  enemy,
  hero,
  held,
  items,
  pick,
  refusal,
  roll,
  S,
  stand,
  use,
  WOLF,
  _,
} from './table.ts';

test('avel-damage: 2 attacks and a defence against 2 attacks deal 2 and take 1', () => {
  const script = { green: [A, A], orange: [D], black: [A, A], purple: [_] };
  const now = after(battling(WOLF, { items: items('Lucky axe+') }, { script }), roll, stand);
  expect([enemy(now, WOLF)?.damage, hero(now).toughness]).toEqual([2, 4]);
});

test('avel-battle, avel-damage-stays: one action buys three clashes, and the damage stays', () => {
  const script = { green: [A, _, _, _, _, _], black: Array(6).fill(_), purple: [_, _, _] };
  const now = after(battling(WOLF, {}, { script }), roll, stand, roll, stand, roll, stand);
  fact(
    'avel-damage-stays',
    [t.phaseOf(now), now.state.actions, enemy(now, WOLF)?.damage],
    ['act', 3, 1],
  );
});

test('avel-stop-battle: a hero may break off after a clash, and not before', () => {
  const start = battling(WOLF, {}, { script: t.CLEAN_HIT });
  expect(refusal(start, { type: 'retreat' })).toBe('avel-stop-battle');
  expect(t.phaseOf(after(start, roll, stand, { type: 'retreat' }))).toBe('act');
});

test.each([
  [0, 1, 4],
  [1, 0, 5],
])(
  'avel-spell: with %i as a defence, it deals %i and leaves %i toughness',
  (guard, damage, toughness) => {
    const script = { green: [_, _], yellow: [S], black: [A, _], purple: [_] };
    const now = after(battling(WOLF, { items: items('Lucky cap+') }, { script }), roll, {
      type: 'resolve',
      guard,
    });
    fact('avel-spell', [enemy(now, WOLF)?.damage, hero(now).toughness], [damage, toughness]);
  },
);

test('avel-rewards: the Boar pays 4 coins, and is discarded', () => {
  const now = after(battling(BOAR, {}, { script: t.CLEAN_HIT }), roll, stand);
  expect([hero(now).coins, now.state.discards]).toEqual([5, [BOAR]]);
});

test('avel-stunned, avel-simultaneous-damage: a hero can win and be stunned at once', () => {
  const own = { toughness: 1, items: items('Lucky axe', 'Lucky cap') };
  const fallen = after(
    battling(BOAR, own, { script: { ...t.CLEAN_HIT, black: [A] } }),
    roll,
    stand,
  );
  const now = after(fallen, { type: 'forfeit', item: held('Lucky cap').id });
  expect(hero(now)).toMatchObject({
    tile: t.CASTLE,
    toughness: 5,
    coins: 0,
    items: items('Lucky axe'),
  });
  fact('avel-simultaneous-damage', [now.state.discards, now.state.moon], [[BOAR], 1]);
});

test('avel-equipment-timing: a trick works once a battle, against its own colour', () => {
  const script = { green: [_, _], black: [_, _], purple: [_] };
  const rolled = after(
    battling(WOLF, { items: items('Ember sword', 'Frost shield') }, { script }),
    roll,
  );
  expect(refusal(rolled, use('Frost shield'))).toBe('avel-equipment-timing');
  const second = after(rolled, use('Ember sword'), stand, roll);
  expect(enemy(second, WOLF)?.damage).toBe(1);
  expect(refusal(second, use('Ember sword'))).toBe('avel-equipment-timing');
});

test('avel-helmets: both dice are picked before either is rolled again', () => {
  const script = { green: [_, _], black: [A, A, _, D], purple: [A] };
  const one = after(
    battling(WOLF, { items: items('Ember helm') }, { script }),
    roll,
    use('Ember helm'),
    pick(2),
  );
  expect(t.faces(one)).toEqual([_, _, A, A, A]);
  expect(refusal(one, pick(0))).toBe('avel-equipment-timing');
  expect(t.faces(after(one, pick(3)))).toEqual([_, _, _, D, A]);
});

test('avel-equipment-slots: only what is worn works, and swapping is free', () => {
  const start = t.solo(
    { tile: t.WOODS, items: items('Lucky axe+', 'Frost sword+') },
    { monsters: [{ token: BOAR, tile: t.WOODS }] },
  );
  expect(colours(after(start, t.at(BOAR), roll))).toBe('green green orange black purple');
  expect(
    colours(after(start, { type: 'wear', item: held('Frost sword').id }, t.at(BOAR), roll)),
  ).toBe('green green yellow black purple');
});

test('avel-elixirs: an elixir is drunk before the first roll, and lasts the battle', () => {
  const start = battling(
    WOLF,
    { items: items('Blue elixir', 'Orange elixir') },
    { script: { ...t.CLEAN_HIT, blue: [D] } },
  );
  const between = after(start, { type: 'drink', item: held('Blue elixir').id }, roll, stand);
  expect(refusal(between, { type: 'drink', item: held('Orange elixir').id })).toBe('avel-elixirs');
  expect(colours(after(between, roll))).toContain('blue');
});

test.each([
  ['Kraken', 'green green orange yellow'],
  ['Cyclops', 'green blue orange yellow'],
  ['Golem', 'green green blue orange'],
  ['Troll', 'green green blue yellow'],
  ['Wyrm', 'green green'],
])('avel-big-monsters: the %s leaves %s', (name, pool) => {
  const now = after(
    battling(t.tokenNamed(name), { items: items('Lucky axe+', 'Frost shield+', 'Lucky cap+') }),
    roll,
  );
  expect(colours(now).split(' black')[0]).toBe(pool);
});

test('avel-big-monsters: the Minotaur allows no elixir', () => {
  const now = battling(t.tokenNamed('Minotaur'), { items: items('Blue elixir') });
  expect(refusal(now, { type: 'drink', item: held('Blue elixir').id })).toBe(
    'avel-big-monster-penalties',
  );
});
