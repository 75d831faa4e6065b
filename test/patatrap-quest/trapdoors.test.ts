import { describe, expect, test } from 'vitest';
import { visibleTo } from '#machines/core/log.ts';
import { BOX } from '#machines/patatrap-quest/box.ts';
import { TOKENS } from '#machines/patatrap-quest/components.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  cited,
  first,
  go,
  keep,
  landOn,
  legal,
  putBack,
  refusal,
  reroll,
  roll,
  rolled,
} from './table.ts';

const withSupply = (counts) => ({ ...BOX, supply: { ...BOX.supply, ...counts } });
const full = { items: ['bow', 'bow', 'bow', 'bow'] as const };

describe('Items', () => {
  test.each([
    ['patatrap-sword', 'shlob', 'sword', 'sword'],
    ['patatrap-bow', 'shlob', 'bow', 'bow'],
    ['patatrap-item-trapdoors', 'elvys', 'garlic', 'garlic'],
    ['patatrap-item-trapdoors', 'elvys', 'purse', 'silver'],
    ['patatrap-item-trapdoors', 'babakazoo', 'potion', 'potion'],
    ['patatrap-item-trapdoors', 'babakazoo', 'cat', 'cat'],
  ] as const)(
    '%s: in %s, the %s gives one %s from the supply',
    (rule, adventure, trapdoor, item) => {
      const landed = landOn(trapdoor, {}, { adventure });
      expect(first(landed).items).toEqual([item]);
      expect(landed.state.supply[item]).toBe(BOX.supply[item] - 1);
      expect(cited(landed)).toContain(rule);
    },
  );

  test('patatrap-gesundheit, patatrap-gesundheit-choice: you choose any token in the supply', () => {
    const landed = landOn('gesundheit');
    expect(legal(landed).map(({ item }) => item)).toEqual(TOKENS);
    expect(refusal(landed, { type: 'choose', item: 'tiger' })).toBe('patatrap-gesundheit-choice');
    expect(first(after(landed, { type: 'choose', item: 'gold' })).items).toEqual(['gold']);
  });

  test("patatrap-house-gesundheit: you choose among this adventure's Items", () => {
    const landed = landOn('gesundheit', {}, { options: [] });
    expect(legal(landed).map(({ item }) => item)).toEqual(['sword', 'bow']);
    expect(refusal(landed, { type: 'choose', item: 'gold' })).toBe('patatrap-house-gesundheit');
  });

  test('patatrap-gesundheit-empty: it never takes from a player', () => {
    const table = {
      components: withSupply({ sword: 1 }),
      daredevils: [{ items: ['sword'] as const }],
    };
    const landed = landOn('gesundheit', {}, table);
    expect(refusal(landed, { type: 'choose', item: 'sword' })).toBe('patatrap-gesundheit-empty');
  });

  test('patatrap-empty-supply: you must take it from a player of your choice', () => {
    const daredevils = [{ items: ['sword'] }, { items: ['bow'] }, { items: ['sword'] }] as const;
    const landed = landOn('sword', {}, { components: withSupply({ sword: 2 }), daredevils });
    expect(legal(landed)).toEqual([1, 3].map((from) => ({ type: 'steal', from })));
    const { state } = after(landed, { type: 'steal', from: 3 });
    expect(state.daredevils.map(({ items }) => items)).toEqual([['sword'], ['sword'], ['bow'], []]);
  });

  test('patatrap-impossible: nothing happens if you hold the only ones yourself', () => {
    const landed = landOn('sword', { items: ['sword'] }, { components: withSupply({ sword: 1 }) });
    expect(first(landed).items).toEqual(['sword']);
    expect(cited(landed)).toContain('patatrap-impossible');
  });

  test.each(['sword', 'gesundheit'] as const)(
    'patatrap-full-board: the %s gives nothing',
    (trapdoor) => {
      const landed = landOn(trapdoor, full);
      expect(first(landed).items).toEqual(full.items);
      expect(game.toAct(landed)).toEqual([1]);
    },
  );
});

test('patatrap-share-trapdoor: no roll lands on another pawn', () => {
  const start = rolled(1, 2, { daredevils: [{ awake: false }, { place: 1 }] });
  fact('patatrap-share-trapdoor', legal(start), [go(0), go(2), go(3)]);
});

describe('tricks', () => {
  test('patatrap-thief: you discard an Item of your own choice, if you have one', () => {
    const robbed = after(landOn('thief', { items: ['sword', 'bow'] }), {
      type: 'discard',
      item: 'sword',
    });
    expect(first(robbed).items).toEqual(['bow']);
    expect(robbed.state.supply.sword).toBe(BOX.supply.sword);
    expect(game.toAct(landOn('thief'))).toEqual([1]);
  });

  test('patatrap-jester: the nearest closed trapdoors swap unseen, and memory follows them', () => {
    const trapdoors = { 11: 'sword', 1: 'thief', 2: 'bow' } as const;
    const landed = landOn('jester', {}, { trapdoors, seen: [11], daredevils: [{ place: 1 }] });
    expect([11, 1, 2].map((space) => landed.state.trapdoors[space])).toEqual([
      'bow',
      'thief',
      'sword',
    ]);
    const { remembered } = game.view(landed, 0);
    expect([remembered[11], remembered[2]]).toEqual([null, 'sword']);
  });

  test('patatrap-ghost: you flee to the next free torch, and apply it', () => {
    const landed = landOn('ghost', {}, { trapdoors: { 4: 'bow' }, daredevils: [{ place: 1 }] });
    expect(first(landed)).toMatchObject({ place: 4, items: ['bow'] });
  });

  test('patatrap-ghost-chain: with every other torch taken, you stay', () => {
    const daredevils = [{}, { place: 4 }, { place: 7 }, { place: 10 }];
    const landed = after(rolled(2, 2, { daredevils, trapdoors: { 1: 'ghost' } }), go(1));
    expect(first(landed).place).toBe(1);
    expect(cited(landed)).toContain('patatrap-ghost-chain');
  });

  test('patatrap-ghost-chain: two Ghosts chase you once round, and no more', () => {
    const shlob = { ...BOX.adventures.shlob, trapdoors: { ghost: 2, sword: 5, bow: 5 } };
    const components = {
      ...BOX,
      board: { ...BOX.board, torches: [0, 6] },
      adventures: { ...BOX.adventures, shlob },
    };
    const landed = landOn('ghost', {}, { components, trapdoors: { 6: 'ghost' } });
    expect(
      landed.state.log.flatMap(({ event }) => (event.type === 'sent' ? event.to : [])),
    ).toEqual([6, 0]);
  });

  test.each(['gargoyle', 'raven'] as const)(
    'patatrap-side-towers, patatrap-side-tower-taken: %s',
    (tower) => {
      expect(first(landOn(tower)).place).toBe(tower);
      expect(first(landOn(tower, {}, { daredevils: [{ place: tower }] })).place).toBe(0);
    },
  );

  test('patatrap-secret-passage: the clash starts, whatever you hold', () => {
    const landed = landOn('passage');
    expect(first(landed).place).toBe('tower');
    expect(legal(landed)).toEqual([{ type: 'draw' }]);
  });
});

describe('the other adventures', () => {
  const chest = (awake: boolean, ...yellow) =>
    after(landOn('treasure', { awake }, { adventure: 'smok', script: { yellow } }), roll);

  test.each([
    [1, 'silver'],
    [2, 'gold'],
    [3, 'gold'],
  ])('patatrap-treasure: a %i finds %s', (face, coin) => {
    expect(first(chest(false, face)).items).toEqual([coin]);
    expect(first(after(chest(true, face), keep)).items).toEqual([coin]);
  });

  test('patatrap-treasure-wake: the wake symbol wakes your Familiar and pays nothing', () => {
    expect(first(chest(false, 'wake'))).toMatchObject({ awake: true, items: [] });
    expect(cited(chest(false, 'wake'))).toContain('patatrap-treasure-wake');
  });

  test('patatrap-reroll-treasure: an Awake Familiar rerolls the yellow die', () => {
    expect(first(after(chest(true, 'wake', 3), reroll))).toMatchObject({
      awake: false,
      items: ['gold'],
    });
  });

  test('patatrap-moon: only your own Cats flip, and a taken Tiger is a Cat again', () => {
    const michael = { adventure: 'michael', daredevils: [{ items: ['cat'] }] } as const;
    const { daredevils } = landOn('moon', { items: ['cat', 'bow'] }, michael).state;
    expect(daredevils.map(({ items }) => items)).toEqual([['tiger', 'bow'], ['cat']]);
    const table = {
      ...michael,
      components: withSupply({ cat: 1 }),
      daredevils: [{ items: ['tiger'] as const }],
    };
    expect(first(after(landOn('cat', {}, table), { type: 'steal', from: 1 })).items).toEqual([
      'cat',
    ]);
  });

  test('patatrap-crystal: you alone see the top card', () => {
    const landed = landOn('crystal', {}, { adventure: 'elvys', topCards: ['bow'] });
    expect(game.isPrivate(landed, 0)).toBe(true);
    expect(JSON.stringify(visibleTo(landed.state.log, 1))).not.toContain('bow');
    const later = after(landed, putBack);
    expect([0, 1, null].map((viewer) => game.view(later, viewer).topCard)).toEqual([
      'bow',
      null,
      null,
    ]);
  });

  test('patatrap-broom: you roll and move again', () => {
    const landed = landOn('broom', {}, { adventure: 'smok' });
    expect(game.toAct(landed)).toEqual([0]);
    expect(legal(landed)).toEqual([roll]);
  });

  test('patatrap-broom: as on a new turn, a Ghost that you met before scares you again', () => {
    // With two torches taken, the Ghost chases you far enough for one roll to bring you round.
    const flown = landOn(
      'ghost',
      {},
      {
        adventure: 'babakazoo',
        daredevils: [{ place: 1 }, { place: 4 }],
        trapdoors: { 7: 'broom' },
        script: { white: [3], yellow: [2] },
      },
    );
    expect(first(flown).place).toBe(7);
    expect(first(after(after(flown, roll), go(0))).place).toBe(7);
  });
});
