import { describe, expect, test } from 'vitest';
import type { Arrangement } from '#machines/avel/arrange.ts';
import { BOX } from '#machines/avel/box.ts';
import type { Move } from '#machines/avel/moves.ts';
import type { Hero } from '#machines/avel/state.ts';
import { makeChance } from '#machines/core/chance.ts';
import { setupProblem } from '#machines/core/variant.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  arrange,
  at,
  BOAR,
  cited,
  endRound,
  endTurn,
  enemy,
  game,
  hero,
  refusal,
  roll,
  solo,
  stand,
  to,
  use,
  WOLF,
  _,
} from './table.ts';

const [BLUE, BROWN, GREEN] = [-1, -2, -3];
const setUp = (variant: string, seats: number) =>
  game.setUp({ variant, seats, components: BOX, chance: makeChance(1) });
const bossTiles = (now: t.Position) => [BLUE, BROWN, GREEN].map((id) => enemy(now, id)?.tile);
const firstRules = (variant: string) => setUp(variant, 2).log.map(({ rule }) => rule);
const nearlyDead = (tile: number) => ({ tile, toughness: 2 });

test.each([
  ['beast', 'avel-basic-layout'],
  ['moon-monster', 'avel-basic-layout'],
  ['jump-the-castle', 'avel-scenario-maps'],
  ['precious-transport', 'avel-scenario-maps'],
  ['moon-machines', 'avel-scenario-maps'],
])('the log credits the map of %s to %s, not to the rulebook', (variant, rule) => {
  expect(setUp(variant, 2).log.find(({ event }) => event.type === 'laidOut')?.rule).toBe(rule);
});

describe('Jump the castle', () => {
  const variant = 'jump-the-castle';
  const LAIR = 12;
  const chase = (tiles: number[], table: Partial<Arrangement> = {}) =>
    solo({}, { variant, bosses: tiles.map((tile) => ({ tile })), ...table });

  test('avel-jump, avel-jump-setup, avel-amphioze-lair: the lair is face up and closed, and there is no crater', () => {
    expect(setUp(variant, 1).tiles[LAIR]).toBe('hideout');
    expect(firstRules(variant)).toEqual(expect.arrayContaining(['avel-jump', 'avel-jump-setup']));
    expect(refusal(solo({ tile: 11 }, { variant }), to(LAIR))).toBe('avel-amphioze-lair');
    expect(setupProblem(game, `${variant}+difficult`, 1)).toMatch('no addition "difficult"');
  });

  test('avel-amphiozes-appear, avel-amphioze-first-move, avel-jump-walls: they fan out from the castle, past any wall', () => {
    const risen = endRound(solo({}, { variant, moon: 11, walls: 1 }));
    expect(bossTiles(risen)).toEqual([0, 0, 0]);
    const moved = endRound(risen);
    fact(
      'avel-jump-walls',
      [bossTiles(moved), moved.state.walls],
      [[t.MARKET, t.GLADE, t.WOODS], 1],
    );
  });

  test('avel-example-amphiozes, avel-amphioze-move: green’s one route decides blue’s, and brown follows', () => {
    const now = after(chase([6, 2, 10]), endTurn);
    expect(bossTiles(now)).toEqual([9, 2, 8]);
    expect(bossTiles(after(now, to(6, 'route')))).toEqual([9, 6, 8]);
  });

  test('avel-amphioze-move: the players choose among ties, and they share a tile only if they must', () => {
    const tied = after(chase([6, 6]), endTurn);
    expect(t.tilesOffered(tied)).toEqual([8, 9]);
    expect(bossTiles(after(tied, to(8, 'route')))).toEqual([8, 9, undefined]);
    expect(bossTiles(after(chase([8, 9]), endTurn))).toEqual([11, 11, undefined]);
  });

  test('avel-jump-round, avel-jump-traps, avel-jump-trap-several: monsters go first, and a trap hits one thief', () => {
    const table = {
      traps: [
        { trap: 1, tile: 11 },
        { trap: 0, tile: 2 },
      ],
      monsters: [{ token: WOLF, tile: 6 }],
      script: { green: [A, _], orange: [A] },
    };
    const shared = after(chase([8, 9], table), endTurn);
    expect(cited(shared).slice(0, 3)).toEqual([
      'avel-jump-round',
      'avel-march',
      'avel-amphioze-move',
    ]);
    fact(
      'avel-jump-trap-several',
      after(shared, at(BROWN, 'snare')).state.enemies.map(({ damage }) => damage),
      [0, 0, 3],
    );
  });

  test('avel-amphioze-battle, avel-amphioze-colour, avel-amphioze-shared-tile, avel-jump-victory', () => {
    const start = (table = {}) =>
      solo(
        { tile: 6, items: t.items('Frost sword') },
        { variant, bosses: [{ tile: 6, toughness: 3 }], script: t.CLEAN_HIT, ...table },
      );
    expect(cited(after(start({ monsters: [{ token: WOLF, tile: 6 }] }), at(BLUE)))).toEqual([
      'avel-amphioze-shared-tile',
    ]);
    expect(game.result(after(start(), at(BLUE), roll, use('Frost sword'), stand))).toEqual({
      winners: [0],
      rule: 'avel-jump-victory',
    });
  });

  test.each([
    ['escape', chase([11])],
    ['castle', chase([6], { monsters: [{ token: WOLF, tile: t.GLADE }] })],
  ])('avel-jump-defeat: by %s', (cause, start) => {
    expect(endRound(start).state.outcome).toEqual({ won: false, rule: 'avel-jump-defeat', cause });
  });
});

describe('Precious transport', () => {
  const variant = 'precious-transport';
  const [DOOR, WORKSHOP] = [8, 12];
  const drive: Move = { type: 'drive' };
  const ABOARD = { blue: 'aboard', brown: 'aboard', green: 'aboard' } as const;
  const SUPPLIED = { wall: 1, seal: 1, trap: 1 };
  const carting = (
    cart: Arrangement['cart'],
    own: Partial<Hero> = {},
    table: Partial<Arrangement> = {},
  ) => solo({ tile: DOOR, ...own }, { variant, cart: { tile: DOOR, ...cart }, ...table });

  test.each([
    [1, [3]],
    [2, [3]],
    [3, [3, 5]],
    [4, [3, 5, 7]],
  ])(
    'avel-transport-setup, avel-transport-removed: %i heroes keep the traps costing %j',
    (seats, prices) => {
      const { stock, cart, tiles } = setUp(variant, seats);
      fact(
        'avel-transport-removed',
        [stock.wall, stock.seal, stock.traps.map((trap) => BOX.traps[trap]?.price)],
        [prices.length, prices.length, prices],
      );
      expect([
        cart?.tile,
        ...Object.values(cart!.shards).map((tile) => tiles[tile as number]),
      ]).toEqual([0, null, null, null]);
    },
  );

  test('avel-cart-move, avel-cart-blocked, avel-cart-load: it explores, is pinned by what it finds, and can still load', () => {
    const now = after(
      carting({ shards: { ...ABOARD, blue: 11 } }, {}, { faceDown: [11] }),
      drive,
      to(11, 'driveTo'),
    );
    fact(
      'avel-cart-enter-monster',
      [hero(now).tile, now.state.cart?.tile, now.state.enemies.length],
      [11, 11, 1],
    );
    expect(refusal(now, drive)).toBe('avel-cart-blocked');
    expect(after(now, { type: 'load' }).state).toMatchObject({
      actions: 2,
      cart: { shards: ABOARD },
    });
    expect(refusal(carting({}, { tile: 0 }), drive)).toBe('avel-cart-move');
    expect(refusal(solo({}), drive)).toBe('avel-scenarios');
  });

  test('avel-cart-no-bonuses: neither boots nor a spirit help', () => {
    const driving = after(
      carting(
        {},
        { items: t.items('boots'), spirits: ['stride'] },
        { variant: `${variant}+oberon+titania` },
      ),
      drive,
    );
    expect(refusal(driving, to(t.CASTLE, 'driveTo'))).toBe('avel-cart-no-bonuses');
    expect(refusal(after(driving, to(2, 'driveTo')), t.call('stride'))).toBe('avel-spirit-move');
  });

  test('avel-example-cart, avel-cart-reroll: green and blue aboard reroll a green die against green, not brown', () => {
    const rolled = (token: number) =>
      after(
        carting(
          { shards: { ...ABOARD, brown: 5 } },
          {},
          { monsters: [{ token, tile: DOOR }], script: { green: [_, _, A] } },
        ),
        at(token),
        roll,
      );
    const now = after(rolled(t.tokenNamed('Goblin')), use('Moon shard'));
    expect(t.legal(now)).toEqual([t.pick(0), t.pick(1)]);
    expect(t.faces(after(now, t.pick(1))).slice(0, 2)).toEqual([_, A]);
    expect(t.legal(rolled(BOAR))).toEqual([stand]);
  });

  test('avel-workshop-entry, avel-workshop-leave: only the full cart gets in, and the hero may walk out', () => {
    expect(refusal(carting({ shards: ABOARD }), to(WORKSHOP))).toBe('avel-workshop-entry');
    expect(refusal(after(carting({}), drive), to(WORKSHOP, 'driveTo'))).toBe('avel-workshop-entry');
    fact(
      'avel-workshop-leave',
      hero(after(carting({ shards: ABOARD }), drive, to(WORKSHOP, 'driveTo'), to(DOOR))).tile,
      DOOR,
    );
  });

  test('avel-supplies, avel-supplies-on-sale: a seal bought in the last round goes straight to the workshop', () => {
    const now = after(carting({}, { tile: t.CIRCLES, coins: 3 }, { moon: 11 }), { type: 'seal' });
    fact(
      'avel-supplies-instant',
      [now.state.cart?.delivered.seal, now.state.seals, cited(now).at(-1)],
      [1, [], 'avel-supplies-on-sale'],
    );
  });

  test('avel-transport, avel-transport-victory: cart and supplies win in either order, whatever monsters remain', () => {
    const won = { winners: [0], rule: 'avel-transport-victory' };
    const monsters = [{ token: WOLF, tile: t.GLADE }];
    expect(
      game.result(
        after(
          carting({ shards: ABOARD, delivered: SUPPLIED }, {}, { monsters }),
          drive,
          to(WORKSHOP, 'driveTo'),
        ),
      ),
    ).toEqual(won);
    const waiting = carting(
      { tile: WORKSHOP, shards: ABOARD, delivered: { ...SUPPLIED, wall: 0 } },
      { tile: t.QUARRY, coins: 3 },
    );
    expect(game.result(after(waiting, { type: 'wall' }))).toEqual(won);
  });

  test.each([
    ['the cart', { shards: ABOARD, delivered: SUPPLIED }],
    ['a trap', { tile: WORKSHOP, shards: ABOARD, delivered: { ...SUPPLIED, trap: 0 } }],
  ])('avel-transport-defeat: the last round ends without %s', (_missing, cart) => {
    expect(game.result(endRound(carting(cart, {}, { moon: 10 })))).toBeUndefined();
    fact('avel-transport-deadline', game.result(endRound(carting(cart, {}, { moon: 11 }))), {
      winners: [],
      rule: 'avel-transport-defeat',
    });
  });
});

describe('Moon machines', () => {
  const variant = 'moon-machines';
  const { firstPower, secondPower } = BOX.machines;
  const { blue, brown, green } = setUp(variant, 1).machines!;
  const [BAT, OOZE] = [t.tokenNamed('Bat', undefined, 1), t.tokenNamed('Ooze')];
  const beatBat = (table: Partial<Arrangement>) =>
    after(
      arrange({
        variant,
        heroes: [{ tile: 1 }, {}, {}],
        monsters: [{ token: BAT, tile: 1 }],
        script: t.CLEAN_HIT,
        ...table,
      }),
      at(BAT),
      roll,
      stand,
    );

  test('avel-machines, avel-machines-setup, avel-dugbeetles-appear: they rise from the crater, with its monsters', () => {
    expect(firstRules(variant)).toEqual(
      expect.arrayContaining(['avel-machines', 'avel-machines-setup']),
    );
    const now = endRound(solo({}, { variant: `${variant}+moderate`, moon: 11 }));
    expect([bossTiles(now), now.state.enemies.length]).toEqual([[11, 11, 11], 4]);
  });

  test('avel-example-charging, avel-charging, avel-moon-powers: with 3 heroes, a second blue token raises a level', () => {
    const now = beatBat({ machines: { blue: { level: firstPower - 1, tokens: [OOZE] } } });
    expect([now.state.machines?.blue, now.state.discards]).toMatchObject([
      { level: firstPower, tokens: [] },
      [OOZE, BAT],
    ]);
    fact('avel-charge-tokens', now.state.discards, [OOZE, BAT]);
    expect(cited(now)).toContain('avel-moon-powers');
  });

  test.each([
    ['avel-charge-maximum', { machines: { blue: { level: secondPower } } }],
    ['avel-charging-ends', { bosses: [{}] }],
  ])('%s: the token is discarded', (rule, table) => {
    const now = beatBat(table);
    expect([now.state.discards, cited(now).at(-1)]).toEqual([[BAT], rule]);
  });

  test('avel-charge-or-trophy: with Oberon, one or the other', () => {
    const now = beatBat({ variant: `${variant}+oberon` });
    const kept = (as: 'charge' | 'trophy') => after(now, { type: 'claim', as });
    fact(
      'avel-charge-or-trophy',
      [kept('charge'), kept('trophy')].map((end) => [
        end.state.machines?.blue.tokens,
        hero(end).trophies,
      ]),
      [
        [[BAT], []],
        [[], [BAT]],
      ],
    );
    expect(cited(kept('trophy'))).toContain('avel-trophies');
  });

  test('avel-charge-ranged: a javelin’s kill and a spirit’s both charge', () => {
    const start = solo(
      { items: t.items('javelin'), spirits: ['slay'] },
      { variant: `${variant}+oberon+titania`, monsters: [{ token: BAT, tile: 1 }] },
    );
    for (const moves of [
      [{ type: 'shoot', item: 'javelin' }, at(BAT, 'aim')],
      [t.call('slay'), at(BAT, 'haunt')],
    ] satisfies Move[][]) {
      expect(after(start, ...moves).state.machines?.blue.tokens).toEqual([BAT]);
    }
  });

  describe.each([
    [firstPower, 1],
    [secondPower, 2],
  ])('at level %i', (level, strength) => {
    const table = { variant, machines: { blue: { level }, brown: { level }, green: { level } } };

    test('avel-power-reroll', () => {
      const one = after(t.battling(WOLF, {}, table), roll, use('Moon power'), t.pick(2));
      expect(t.phaseOf(one)).toBe(strength === 1 ? 'rolled' : 'picking');
    });

    test('avel-power-heal: on top of the moon track', () => {
      fact(
        'avel-powers-replace',
        hero(endRound(solo({ toughness: 1 }, { ...table, moon: 1 }))).toughness,
        2 + strength,
      );
    });

    test('avel-power-move', () => {
      const now = after(
        solo({}, table),
        ...[2, 8, 11].slice(0, 1 + strength).map((tile) => to(tile)),
      );
      expect([now.state.actions, after(now, to(10)).state.actions, cited(now)]).toEqual([
        3,
        2,
        ['avel-power-move'],
      ]);
    });
  });

  const levels = ({ state }: t.Position) =>
    Object.values(state.machines!).map(({ level }) => level);
  const siege = (table: Partial<Arrangement>, level = firstPower) =>
    solo(
      {},
      { variant, machines: { blue: { level }, brown: { level }, green: { level } }, ...table },
    );

  test('avel-example-dugbeetles, avel-dugbeetle-drain, avel-power-lost: green stays, blue arrives, and both drain', () => {
    const now = endRound(siege({ bosses: [{ tile: 5 }, null, { tile: green.tile }] }));
    expect([bossTiles(now), levels(now)]).toEqual([
      [blue.tile, undefined, green.tile],
      [firstPower - 1, firstPower, firstPower - 1],
    ]);
    expect(cited(now)).toEqual(
      expect.arrayContaining(['avel-machines-round', 'avel-machine-adjacent', 'avel-power-lost']),
    );
  });

  test('avel-dugbeetle-move, avel-machine-adjacent: it drains only its own machine, and only from that one tile', () => {
    const now = endRound(siege({ bosses: [{ tile: brown.tile }, { tile: 11 }] }));
    expect(levels(now)).toEqual([firstPower, firstPower, firstPower]);
    expect(bossTiles(now)).not.toContain(brown.tile);
  });

  test('avel-machines-traps, avel-trap-before-drain: a dugbeetle that a trap defeats drains nothing', () => {
    const now = endRound(
      siege({ bosses: [nearlyDead(5), {}], traps: [{ trap: 2, tile: blue.tile }] }),
    );
    fact('avel-trap-before-drain', [enemy(now, BLUE), levels(now)[0]], [undefined, firstPower]);
  });

  test('avel-dugbeetle-battle, avel-dugbeetle-shared-tile, avel-machines-victory', () => {
    const start = (table = {}) =>
      siege({ heroes: [{ tile: 5 }], bosses: [nearlyDead(5)], script: t.CLEAN_HIT, ...table });
    expect(cited(after(start({ monsters: [{ token: WOLF, tile: 5 }] }), at(BLUE)))).toEqual([
      'avel-dugbeetle-shared-tile',
    ]);
    expect(game.result(after(start(), at(BLUE), roll, stand))).toEqual({
      winners: [0],
      rule: 'avel-machines-victory',
    });
  });

  test('avel-machines-defeat, avel-machines-walls: one broken machine loses, and so does one monster past the walls', () => {
    expect(endRound(siege({ bosses: [{ tile: blue.tile }] }, 1)).state.outcome).toMatchObject({
      rule: 'avel-machines-defeat',
      cause: 'catastrophe',
    });
    const held = endRound(siege({ bosses: [{}], monsters: [{ token: WOLF, tile: 1 }], walls: 1 }));
    expect([held.state.walls, held.state.outcome]).toEqual([0, null]);
    expect(endRound(held).state.outcome).toMatchObject({
      rule: 'avel-machines-defeat',
      cause: 'castle',
    });
  });
});

describe('avel-campaign, avel-stories', () => {
  const proceed: Move = { type: 'proceed' };
  const chapter = (variant: string, table: Partial<Arrangement>): t.Position => {
    const { at: ids, state } = solo(
      { tile: 5, coins: 7 },
      { variant: `${variant}+oberon`, script: t.CLEAN_HIT, ...table },
    );
    return { at: ids, state: { ...state, campaign: { defeats: 0 } } };
  };
  const win = (variant: string) =>
    after(chapter(variant, { bosses: [nearlyDead(5)] }), at(BLUE), roll, stand);

  test('it opens on the story of Jump the castle', () => {
    const start = game.chart.start(setUp('campaign', 2));
    expect([t.phaseOf(start), start.state.choice.quest, refusal(start, endTurn)]).toEqual([
      'story',
      'jump-the-castle',
      'avel-stories',
    ]);
  });

  test('a win leads to the next scenario, set up afresh with the same modes', () => {
    expect(t.legal(win('jump-the-castle'))).toEqual([proceed]);
    expect(after(win('jump-the-castle'), proceed).state).toMatchObject({
      choice: { quest: 'precious-transport', modes: ['oberon'] },
      heroes: [{ coins: 1 }],
      outcome: null,
    });
  });

  test('avel-campaign-fresh: nothing carries over', () => {
    const { tile, coins, trophies } = hero(after(win('jump-the-castle'), proceed));
    fact('avel-campaign-fresh', [tile, coins, trophies], [t.CASTLE, 1, []]);
  });

  test('a defeat is replayed, unless the heroes give up', () => {
    const lost = endRound(chapter('precious-transport', { moon: 11 }));
    expect(after(lost, proceed).state).toMatchObject({
      choice: { quest: 'precious-transport' },
      moon: 0,
      campaign: { defeats: 1 },
    });
    expect(game.result(after(lost, { type: 'abandon' }))).toEqual({
      winners: [],
      rule: 'avel-campaign',
    });
  });

  test('winning Moon machines wins it', () => {
    expect(game.result(win('moon-machines'))).toEqual({ winners: [0], rule: 'avel-campaign' });
  });
});
