import { expect, test } from 'vitest';
import { bagOf } from '#machines/avel/gear.ts';
import { distance } from '#machines/avel/geography.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { SHAPES } from '#machines/avel/pieces.ts';
import { makeChance } from '#machines/core/chance.ts';
import { unique } from '#machines/core/lists.ts';
import { setupProblem } from '#machines/core/variant.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import { A, after, arrange, at, BOSS, D, endRound, enemy, hero, held, items } from './table.ts';
import { refusal, roll, solo, stand, to, use, WOLF, _ } from './table.ts';

const wolfOn = (tile: number, damage = 0) => [{ token: WOLF, tile, damage }];

test('avel-first-player: the same hero opens every round', () => {
  const second = endRound(arrange({ heroes: [{}, {}, {}] }));
  fact('avel-first-player', [second.state.active, endRound(second).state.active], [0, 0]);
});

test('avel-monsters-dont-block: a hero walks through a monster’s tile unharmed', () => {
  const now = after(solo({}, { monsters: wolfOn(t.MARKET) }), to(t.MARKET), to(t.QUARRY));
  fact('avel-monsters-dont-block', [hero(now).tile, hero(now).toughness], [t.QUARRY, 5]);
});

test('avel-shortcuts, avel-shortcuts-heroes-only: one action for a hero, and no use to a monster', () => {
  const now = after(solo({ tile: t.GLADE }), to(t.MARSH));
  expect([t.cited(now), now.state.actions]).toEqual([['avel-shortcuts'], 3]);
  const marched = endRound(solo({}, { bosses: [{}], monsters: wolfOn(t.MARSH) }));
  fact('avel-shortcuts-heroes-only', enemy(marched, WOLF)?.tile, t.QUARRY);
});

test('avel-tile-action: the castle has none', () => {
  for (const type of ['buy', 'improve', 'wish', 'wall', 'seal', 'forage'] as const)
    expect(refusal(solo({ coins: 9 }), { type })).toBe('avel-tile-action');
});

test('avel-table-habits: a turn may end early, swapping is free, and the lake rerolls either die or both', () => {
  const start = arrange({ heroes: [{ tile: t.LAKE, items: items('Lucky axe', 'Raven axe') }, {}] });
  fact(
    'avel-table-habits',
    [
      after(start, t.endTurn).state.active,
      after(start, { type: 'wear', item: held('Raven axe').id }).state.actions,
      t.legal(after(start, { type: 'wish' })).flatMap((move) => ('dice' in move ? move.dice : [])),
    ],
    [1, 2, ['first', 'second', 'both']],
  );
});

test('avel-equipment-bag, avel-items-return: a sold item is drawn again by its shape, without its upgrade', () => {
  const { id } = held('Lucky axe');
  const start = solo(
    { tile: t.MARKET, items: items('Lucky axe+') },
    { script: { touch: [0], bag: [id] } },
  );
  const drawing = after(start, { type: 'sell', item: id }, { type: 'buy' });
  expect(bagOf(drawing.state)).toContain(id);
  fact(
    'avel-equipment-bag',
    t.legal(drawing),
    SHAPES.map((shape) => ({ type: 'feel', shape })),
  );
  fact(
    'avel-items-return',
    hero(after(drawing, { type: 'feel', shape: 'weapon' })).items,
    items('Lucky axe'),
  );
});

test('avel-seal-effect: a seal closes one lair, and stops no marching monster', () => {
  const filled = (seals: number[]) =>
    endRound(solo({}, { seals })).state.enemies.filter(({ tile }) => tile === t.WOODS).length;
  fact('avel-seal-effect', [[], [t.WOODS], [t.WOODS, t.WOODS]].map(filled), [2, 1, 0]);
  const marched = endRound(solo({}, { bosses: [{}], monsters: wolfOn(t.LAKE), seals: [t.GLADE] }));
  expect(enemy(marched, WOLF)?.tile).toBe(t.GLADE);
});

test('avel-battle-alone: a friend adds no dice, and the last damage takes the whole reward', () => {
  const heroes = [{ tile: t.WOODS }, { tile: t.WOODS, items: items('Lucky axe+') }];
  const monsters = [{ token: t.BOAR, tile: t.WOODS, damage: 1 }];
  const rolled = after(arrange({ heroes, monsters, script: t.CLEAN_HIT }), at(t.BOAR), roll);
  fact(
    'avel-battle-alone',
    [t.colours(rolled), after(rolled, stand).state.heroes.map(({ coins }) => coins)],
    ['green green black purple', [5, 1]],
  );
});

test('avel-players: a game takes 1 to 4 heroes', () => {
  const allowed = [0, 1, 2, 3, 4, 5].filter((seats) => !setupProblem(t.game, 'beast', seats));
  fact('avel-players', allowed, [1, 2, 3, 4]);
});

test('avel-shared-tile: a hero may join others on their tile', () => {
  const now = after(
    arrange({ heroes: [{}, { tile: t.MARKET }, { tile: t.MARKET }] }),
    to(t.MARKET),
  );
  fact(
    'avel-shared-tile',
    now.state.heroes.map(({ tile }) => tile),
    Array(3).fill(t.MARKET),
  );
});

test('avel-no-secrets: a seat sees all that another hero holds', () => {
  const own = { items: items('aegis'), spirits: ['slay'] as const, trophies: [WOLF] };
  const now = arrange({ variant: 'beast+oberon+titania', heroes: [{}, own] });
  fact('avel-no-secrets', t.game.view(now, 0).heroes[1], expect.objectContaining(own));
});

test('avel-choose-monster: either monster on a tile may be fought', () => {
  const now = solo({}, { monsters: [...wolfOn(t.CASTLE), { token: t.BOAR, tile: t.CASTLE }] });
  fact(
    'avel-choose-monster',
    t.legal(now).filter(({ type }) => type === 'fight'),
    [at(WOLF), at(t.BOAR)],
  );
});

test.each([
  [[A, D], 0, 5],
  [[A, A], 2, 3],
])('avel-clash-tie: when both sides roll %j', (faces, damage, toughness) => {
  const script = { green: faces, black: faces, purple: [_] };
  const now = after(t.battling(WOLF, {}, { script }), roll, stand);
  fact('avel-clash-tie', [enemy(now, WOLF)?.damage, hero(now).toughness], [damage, toughness]);
});

test('avel-monster-piles: small and big monsters have a pile each', () => {
  const { hidden, components } = t.game.setUp({
    variant: 'beast',
    seats: 2,
    components: t.game.components,
    chance: makeChance(1),
  });
  const kinds = (pile: readonly number[]) =>
    unique(pile.map((token) => components.monsters[token]!.kind));
  fact('avel-monster-piles', [hidden.small, hidden.big].map(kinds), [['small'], ['big']]);
});

test('avel-boss-first-move: a boss stays put until every hero has had a turn', () => {
  const risen = endRound(arrange({ heroes: [{}, {}], moon: 11 }));
  const steps = (now: t.Position) => distance(landOf(now.state), enemy(now, BOSS)!.tile, t.CASTLE);
  fact(
    'avel-boss-first-move',
    [risen, after(risen, t.endTurn), endRound(risen)].map(steps),
    [4, 4, 3],
  );
});

test('avel-spitting-direction: a token means the same direction from any tile', () => {
  for (const tile of [t.CRATER, t.MARSH, t.CIRCLES]) {
    const nextPair = { immediate: 0, permanent: 0 };
    const now = endRound(solo({}, { variant: 'moon-monster', bosses: [{ tile }], nextPair }));
    const { spots } = landOf(now.state);
    const [column, row] = spots[enemy(now, BOSS)!.tile]!;
    const hit = now.state.log.flatMap(({ event }) => (event.type === 'lashed' ? event.tiles : []));
    fact(
      'avel-spitting-direction',
      new Set(hit),
      new Set(spots.flatMap(([x, y], each) => (x === column && y <= row ? each : []))),
    );
  }
});

const MODES = 'beast+oberon+titania+cruel-hunters';

test('avel-trophies-own: heroes cannot pool their trophies', () => {
  const heroes = [{ coins: 3 }, { trophies: [t.tokenNamed('Bat')] }];
  const now = arrange({ variant: MODES, heroes, oberon: { tile: t.CASTLE, offer: 'ruby' } });
  fact(
    'avel-trophies-own',
    t.game.whyNot(now, 0, { type: 'trade' })?.reason,
    'You still lack 1 blue trophy.',
  );
});

test('avel-trophies-empty-pile: with no pile and no discards, no monster comes', () => {
  const trophies = solo({}, { variant: MODES }).state.hidden.small;
  const now = endRound(solo({ trophies }, { variant: MODES }));
  fact(
    'avel-trophies-empty-pile',
    now.state.enemies.map(({ kind }) => kind),
    ['big'],
  );
});

test('avel-oberon-magical-payment: a magical shield is not taken as the shield in a price', () => {
  const own = { coins: 1, items: items('Lucky buckler', 'aegis'), trophies: [t.tokenNamed('Bat')] };
  const { components } = solo({}).state;
  const table = {
    variant: MODES,
    oberon: { tile: t.CASTLE, offer: 'ruby' as const },
    components: { ...components, oberon: { ...components.oberon, ruby: components.oberon.aegis } },
  };
  expect(refusal(after(solo(own, table), { type: 'trade' }), { type: 'pay', item: 'aegis' })).toBe(
    'avel-oberon-magical-payment',
  );
});

test('avel-oberon-restock: with nothing left, he offers the first item that comes back', () => {
  const { at: ids, state } = solo(
    { items: items('mixture') },
    { variant: MODES, monsters: wolfOn(t.CASTLE), oberon: { tile: t.CASTLE, offer: null } },
  );
  const soldOut = { at: ids, state: { ...state, hidden: { ...state.hidden, magic: [] } } };
  expect(refusal(soldOut, { type: 'trade' })).toBe('avel-oberon-restock');
  expect(after(soldOut, at(WOLF), { type: 'drink', item: 'mixture' }).state.oberon?.offer).toBe(
    'mixture',
  );
});

test('avel-symbols, avel-silver-helmet-symbols: what the Aegis adds, and what a blank may become', () => {
  const script = { green: [_, A], blue: [A], yellow: [A], black: [A, D], purple: [_] };
  const own = { items: items('aegis', 'silverHelmet'), spirits: ['change', 'blank'] as const };
  const rolled = after(t.battling(WOLF, own, { variant: MODES, script }), roll);
  const picks = (source: string) => t.legal(after(rolled, use(source)));
  const either = [t.pick(0, A), t.pick(0, D)];
  fact('avel-silver-helmet-symbols', picks('Helmet of the Silver Lady'), either);
  fact(
    'avel-symbols',
    [after(rolled, use('Aegis of the stars')).state.battle?.added, picks('change'), picks('blank')],
    [[D, D], either, [t.pick(4), t.pick(5)]],
  );
});

test.each([
  [[D, _], 0],
  [[A, D], 1],
  [[A, A], 2],
])('avel-ruby-symbol: %j deals %i', (green, damage) => {
  const start = solo(
    { items: items('ruby') },
    { variant: MODES, monsters: wolfOn(t.WOODS), script: { green } },
  );
  fact(
    'avel-ruby-symbol',
    enemy(after(start, { type: 'shoot', item: 'ruby' }, at(WOLF, 'aim')), WOLF)?.damage,
    damage,
  );
});

test('avel-spirit-push-where: onto a face-down tile, but not a half tile', () => {
  const table = { variant: 'jump-the-castle+titania', monsters: wolfOn(11), faceDown: [9] };
  const pushing = after(solo({ spirits: ['push'] }, table), t.call('push'), at(WOLF, 'haunt'));
  expect(refusal(pushing, to(12, 'shove'))).toBe('avel-spirit-push-where');
  const pushed = after(pushing, to(9, 'shove'));
  expect([enemy(pushed, WOLF)?.tile, pushed.state.tiles[9]]).toEqual([9, null]);
});

test('avel-amphioze-speed: 3 tiles from its lair is 3 rounds', () => {
  const start = solo({}, { variant: 'jump-the-castle', bosses: [{ tile: 6 }] });
  expect(distance(landOf(start.state), 6, 12)).toBe(3);
  const second = endRound(endRound(start));
  fact(
    'avel-amphioze-speed',
    [second.state.outcome, endRound(second).state.outcome?.cause],
    [null, 'escape'],
  );
});

test('avel-cart-reroll-once: once a battle, and again in the next', () => {
  const shards = { blue: 5, brown: 'aboard', green: 5 } as const;
  const script = { green: Array(7).fill(_), black: Array(6).fill(_), purple: [_, _, _] };
  const start = t.battling(
    WOLF,
    {},
    { variant: 'precious-transport', cart: { tile: t.WOODS, shards }, script },
  );
  const second = after(start, roll, use('Moon shard'), t.pick(0), stand, roll);
  const again = after(second, stand, { type: 'retreat' }, at(WOLF), roll);
  fact('avel-cart-reroll-once', [second, again].map(t.legal), [
    [stand],
    [stand, use('Moon shard')],
  ]);
});

test('avel-dugbeetle-castle: it crosses the castle, and leaves the walls standing', () => {
  const bosses = [{ tile: t.GLADE, goal: t.WOODS }];
  const start = solo({}, { variant: 'moon-machines', bosses, walls: 1 });
  const now = after(start, t.endTurn, to(t.CASTLE, 'route'));
  fact(
    'avel-dugbeetle-castle',
    [enemy(now, BOSS)?.tile, now.state.walls, now.state.outcome],
    [t.CASTLE, 1, null],
  );
});

test('avel-drain-each-round: one level a round, however many play', () => {
  const table = {
    variant: 'moon-machines',
    heroes: [{}, {}, {}],
    machines: { blue: { level: 4 } },
  };
  const { tile } = arrange(table).state.machines!.blue;
  const start = arrange({ ...table, bosses: [{ tile }] });
  fact(
    'avel-drain-each-round',
    [after(start, t.endTurn), endRound(start)].map(({ state }) => state.machines?.blue.level),
    [4, 3],
  );
});
