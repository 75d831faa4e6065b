import { expect, test } from 'vitest';
import type { Arrangement } from '#machines/avel/arrange.ts';
import { BOX } from '#machines/avel/box.ts';
import { SPIRITS, type Spirit } from '#machines/avel/pieces.ts';
import type { Hero } from '#machines/avel/state.ts';
import { makeChance } from '#machines/core/chance.ts';
import { fact } from '../coverage/rules-met.ts';
import * as t from './table.ts';
import {
  A,
  after,
  at,
  call,
  cited,
  D,
  enemy,
  faces,
  hero,
  held,
  items,
  pick,
  refusal,
  roll,
  solo,
  stand,
  to,
  use,
  WOLF,
  _,
} from './table.ts';

const variant = 'beast+titania+oberon+cruel-hunters';
const hire = { type: 'hire' } as const;
const monsters = [{ token: WOLF, tile: t.WOODS }];
const having = (spirit: Spirit, own: Partial<Hero> = {}, table: Partial<Arrangement> = {}) =>
  solo(
    { spirits: [spirit], ...own },
    {
      variant,
      titania: { tile: t.GLADE, offer: spirit === 'heal' ? 'coins' : 'heal' },
      monsters,
      ...table,
    },
  );
const inClash = (spirit: Spirit, script: Arrangement['script']) =>
  after(having(spirit, { tile: t.WOODS }, { script }), at(WOLF), roll);

test('avel-titania, avel-titania-setup, avel-hunters, avel-hunters-setup, avel-shared-spirit-pile: one pile of 12', () => {
  const { hidden, titania, enemies } = t.game.setUp({
    variant,
    seats: 2,
    components: BOX,
    chance: makeChance(1),
  });
  fact(
    'avel-titania-setup',
    [titania?.tile, [...hidden.spirits, titania?.offer].sort()],
    [t.GLADE, [...SPIRITS].sort()],
  );
  fact('avel-hunters-setup', hidden.small.length + enemies.length, 30);
  expect(refusal(solo({}), hire)).toBe('avel-titania');
});

test('avel-titania-hire, avel-titania-moves, avel-example-titania: 2 coins, no action, and she walks 2 tiles', () => {
  const table = {
    variant,
    titania: { tile: t.GLADE, offer: 'slay' as const },
    script: { purple: [A] },
    faceDown: [t.CIRCLES],
  };
  const now = after(solo({ tile: t.GLADE, coins: 2 }, table), hire);
  expect([hero(now).coins, hero(now).spirits, now.state.actions]).toEqual([0, ['slay'], 4]);
  expect([now.state.titania, now.state.tiles[t.CIRCLES]]).toEqual([
    { tile: t.CIRCLES, place: 3, offer: 'coins' },
    null,
  ]);
  expect(refusal(solo({ tile: t.GLADE, coins: 1 }, table), hire)).toBe('avel-titania-hire');
});

test('avel-titania-empty, avel-titania-restock: with the pile gone, she waits for a used spirit', () => {
  const start = solo({ tile: t.GLADE, coins: 2, spirits: SPIRITS }, { variant });
  expect(refusal(start, hire)).toBe('avel-titania-empty');
  fact('avel-titania-restock', after(start, call('action')).state.titania?.offer, 'action');
});

test('avel-titania-last-spirit: the spirit on her figure may be hired with the pile empty', () => {
  const start = solo(
    { tile: t.GLADE, coins: 2, spirits: SPIRITS.filter((spirit) => spirit !== 'slay') },
    { variant, titania: { tile: t.GLADE, offer: 'slay' } },
  );
  expect(start.state.hidden.spirits).toEqual([]);
  const now = after(start, hire);
  fact(
    'avel-titania-last-spirit',
    [hero(now).spirits.at(-1), now.state.titania?.offer],
    ['slay', null],
  );
});

const MIMIC = t.tokenNamed('Mimic');

test('avel-hunter-reward: a hunter beaten in battle frees the top spirit', () => {
  expect(
    hero(
      after(
        t.battling(MIMIC, {}, { variant: 'beast+cruel-hunters', script: t.CLEAN_HIT }),
        roll,
        stand,
      ),
    ),
  ).toMatchObject({ spirits: ['coins'], coins: 3 });
});

test('avel-hunter-empty-pile: with no spirit left, it still pays its coins', () => {
  const now = after(
    t.battling(MIMIC, { spirits: SPIRITS }, { variant, script: t.CLEAN_HIT }),
    roll,
    stand,
  );
  expect([hero(now).spirits.length, hero(now).coins]).toEqual([12, 3]);
  expect(cited(now)).toContain('avel-hunter-empty-pile');
});

test('avel-spirit-use, avel-spirit-action: a spirit costs no action, works once and goes under the pile', () => {
  const now = after(having('action'), call('action'));
  expect([now.state.actions, now.state.hidden.spirits.at(-1)]).toEqual([5, 'action']);
  expect(refusal(now, call('action'))).toBe('avel-spirit-use');
});

test('avel-spirit-action: the turn waits for it after the last action', () => {
  expect(
    after(having('action', {}, { actions: 1 }), to(t.MARKET), call('action')).state,
  ).toMatchObject({ actions: 1, moon: 0 });
});

test('avel-spirit-names: a spirit answers to the name that it is given', () => {
  const name = (text: string) => ({ type: 'name', spirit: 'action', text }) as const;
  const now = after(having('action'), name(' <Puffball> '), call('action'));
  expect([now.state.log[0]?.event, now.state.spiritNames]).toMatchObject([
    { name: '<Puffball>' },
    {},
  ]);
  for (const text of [' ', 'x'.repeat(21)])
    expect(refusal(having('action'), name(text))).toBe('avel-spirit-names');
});

test('avel-spirit-coins: 4 coins at any time, or as a payment', () => {
  expect(hero(after(inClash('coins', {}), call('coins'))).coins).toBe(5);
  expect(hero(after(having('coins', { tile: t.QUARRY }), { type: 'wall' }))).toMatchObject({
    coins: 2,
    spirits: [],
  });
  expect(
    hero(after(having('coins', { tile: t.QUARRY, coins: 3 }), { type: 'wall' })),
  ).toMatchObject({ coins: 0, spirits: ['coins'] });
});

test('avel-spirit-heal: 2 toughness', () => {
  expect(hero(after(having('heal', { toughness: 2 }), call('heal'))).toughness).toBe(4);
});

test('avel-spirit-move: 2 more tiles, and only in a move', () => {
  expect(refusal(having('stride'), call('stride'))).toBe('avel-spirit-move');
  const now = after(having('stride'), to(t.MARKET), call('stride'), to(t.QUARRY), to(t.MARSH));
  expect([now, after(now, to(t.CRATER))].map(({ state }) => state.actions)).toEqual([3, 2]);
});

test('avel-spirit-bag: any token from the bag', () => {
  const now = after(having('search'), call('search'));
  expect(t.legal(now)).toHaveLength(25);
  expect(hero(after(now, { type: 'take', item: held('Raven cap').id })).items).toEqual(
    items('Raven cap'),
  );
});

test('avel-spirit-upgrade: one item, and nothing magical', () => {
  const now = after(having('upgrade', { items: items('aegis', 'Lucky cap') }), call('upgrade'));
  expect(refusal(now, { type: 'upgrade', item: 'aegis' })).toBe('avel-magical-equipment');
  expect(hero(after(now, ...t.legal(now))).items).toEqual(items('aegis', 'Lucky cap+'));
});

test('avel-spirit-push, avel-spirit-push-castle: a monster goes one tile, never into the castle', () => {
  const now = after(having('push'), call('push'), at(WOLF, 'haunt'));
  expect(refusal(now, to(t.CASTLE, 'shove'))).toBe('avel-spirit-push-castle');
  expect(enemy(after(now, to(t.CAMP, 'shove')), WOLF)?.tile).toBe(t.CAMP);
});

test('avel-spirit-defeat, avel-spirit-bosses, avel-hunter-ranged: any monster, with no reward, trophy or spirit', () => {
  const now = after(
    having('slay', {}, { monsters: [{ token: MIMIC, tile: t.MARSH }], bosses: [{}] }),
    call('slay'),
  );
  expect(refusal(now, at(t.BOSS, 'haunt'))).toBe('avel-spirit-bosses');
  const slain = after(now, at(MIMIC, 'haunt'));
  expect([slain.state.discards, hero(slain)]).toMatchObject([
    [MIMIC],
    { coins: 1, trophies: [], spirits: [] },
  ]);
  fact('avel-hunter-ranged', hero(slain).spirits, []);
});

test.each(['heal', 'stride', 'action', 'search', 'upgrade', 'push', 'slay'] as const)(
  'the %s spirit is barred in a battle',
  (spirit) => {
    expect(t.game.whyNot(inClash(spirit, {}), 0, call(spirit))?.reason).toMatch(/during a battle/);
  },
);

test.each(['change', 'symbols', 'blank', 'reroll'] as const)(
  'the %s spirit waits for a roll',
  (spirit) => {
    expect(
      t.game.whyNot(after(having(spirit, { tile: t.WOODS }), at(WOLF)), 0, call(spirit))?.reason,
    ).toMatch(/after the dice are rolled/);
  },
);

const POOR = { green: [_, _, A], black: [A, D, _], purple: [A, _] };

test('avel-spirit-blanks: two of the hero’s blanks, each as they choose', () => {
  expect(faces(after(inClash('change', POOR), use('change'), pick(0, A), pick(1, D)))).toEqual([
    A,
    D,
    A,
    D,
    A,
  ]);
});

test('avel-spirit-symbols: 1 attack and 2 defences', () => {
  const now = after(inClash('symbols', { ...POOR, black: [A, A] }), use('symbols'), stand);
  fact(
    'avel-spirit-symbols-which',
    [enemy(now, WOLF)?.damage, hero(now).toughness, hero(now).spirits],
    [1, 4, []],
  );
});

test('avel-spirit-cancel: two monster dice go blank', () => {
  expect(faces(after(inClash('blank', POOR), use('blank'), pick(2), pick(3)))).toEqual([
    _,
    _,
    _,
    _,
    A,
  ]);
});

test('avel-spirit-reroll: up to 3 dice of either side', () => {
  const two = after(inClash('reroll', POOR), use('reroll'), pick(0), pick(2));
  expect(faces(after(two, { type: 'done' }))).toEqual([A, _, _, D, A]);
  expect(faces(after(two, pick(4)))).toEqual([A, _, _, D, _]);
});

const battlingWolf = (own: Partial<Hero>, script: Arrangement['script']) =>
  after(having('symbols', { tile: t.WOODS, ...own }, { script }), at(WOLF), roll);

test('avel-spirits-several: two spirits help in one clash', () => {
  const script = { green: [_, _], black: [_, _], purple: [_] };
  const rolled = battlingWolf({ spirits: ['symbols', 'change'] }, script);
  const now = after(rolled, use('symbols'), use('change'), pick(0, A), pick(1, A), stand);
  fact('avel-spirits-several', [enemy(now, WOLF), hero(now).spirits], [undefined, []]);
});

test('avel-stunned-keeps: spirits and trophies outlast a stunning', () => {
  const kept = { spirits: ['coins'], trophies: [t.BOAR] } as const;
  const script = { green: [_, _], black: [A, A], purple: [A] };
  const now = after(battlingWolf({ ...kept, toughness: 1 }, script), stand);
  const { spirits, trophies, tile, coins } = hero(now);
  fact(
    'avel-stunned-keeps',
    { spirits, trophies, tile, coins },
    { ...kept, tile: t.CASTLE, coins: 0 },
  );
});

test('avel-extra-steps: they explore, and are lost to the next action', () => {
  const start = having('stride', { toughness: 1 }, { faceDown: [t.QUARRY] });
  const walked = after(start, to(t.MARKET), call('stride'), to(t.QUARRY));
  fact('avel-extra-steps', [walked.state.tiles[t.QUARRY], walked.state.actions], ['quarry', 3]);
  expect(after(walked, { type: 'rest' }, to(t.MARKET)).state.actions).toBe(1);
});
