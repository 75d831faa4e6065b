import { expect, test } from 'vitest';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { MONSTERS, UNIQUE_CARDS, type Card, type Power } from '#machines/misfortune-lane/cards.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, boxWith, cited, confront, deck, held, play, refusal, take } from './table.ts';

const luck = { penny: 1, clover: 3, horseshoe: 4, rabbit: 5, ladder: -1, mirror: -2 };
const holding = (stan: Card[], gus: Card[], table: Partial<Arrangement> = {}) =>
  arrange({
    at: 'confront',
    kids: [
      { name: 'stan', inventory: stan },
      { name: 'gus', inventory: gus },
    ],
    ...table,
    components: { ...(table.components ?? BOX), luck },
  });

test.each<[string, Card[], Card[], number]>([
  ['lane-luck-damage: 6 luck', ['rabbit', 'penny'], [], 0],
  ['lane-luck-pooled: 4 and 3', ['horseshoe'], ['clover'], 1],
  ['lane-luck-damage: 13 luck', ['rabbit', 'rabbit'], ['clover'], 1],
  ['lane-luck-damage: 14 luck', ['rabbit', 'rabbit'], ['horseshoe'], 2],
  ['lane-weapon-damage: two that match', ['shovel'], ['shovel'], 2],
  ['lane-wrong-weapons: two that do not', ['water'], ['blunderbuss'], 0],
  ['lane-confront: 15 luck and a weapon', ['rabbit', 'rabbit'], ['rabbit', 'shovel'], 3],
  ['lane-ladder-effect: 7 luck and a ladder', ['horseshoe', 'ladder'], ['clover'], 0],
  ['lane-luck-floor: a weapon and bad luck', ['shovel', 'mirror'], [], 1],
])('%s', (_rule, stan, gus, damage) => {
  expect(after(holding(stan, gus), confront).state.health).toBe(6 - damage);
});

test('lane-mabel, lane-theo: her bonus needs a luck card, and his bad luck is free', () => {
  const luckWith = (mabel: Card[]) =>
    tally(
      holding([], [], {
        kids: [
          { name: 'mabel', inventory: mabel },
          { name: 'theo', inventory: ['mirror', 'rabbit'] },
        ],
      }).state,
    ).luck;
  fact('lane-mabel', [luckWith(['shovel']), luckWith(['penny', 'penny'])], [5, 7 + 2]);
});

test('lane-confront-discard: everything is discarded, and spare luck is lost', () => {
  const next = after(
    holding(['rabbit', 'water'], ['horseshoe'], { monster: 'werewolf' }),
    confront,
  );
  expect(next.state.discards).toEqual(['rabbit', 'water', 'horseshoe']);
  expect(tally(next.state).held).toBe(0);
});

test.each([
  ['lane-goal, lane-kids-win', { health: 2, round: 3 }, 'lane-kids-win'],
  ['lane-last-round-win', { health: 2, round: 7 }, 'lane-last-round-win'],
  ['lane-overkill', { health: 1, round: 3 }, 'lane-overkill'],
])('%s: the Kids win together at once', (_name, table, rule) => {
  const over = after(holding(['shovel'], ['shovel'], table), confront);
  expect([game.result(over)?.winners, over.state.health, cited(over).at(-1)]).toEqual([
    [1, 2],
    0,
    rule,
  ]);
  expect(refusal(over, confront)).toBe('lane-goal');
});

test('lane-monster-wins: 1 health after round 7 is enough', () => {
  const over = after(holding(['shovel'], [], { health: 2, round: 7 }), confront);
  expect(game.result(over)).toEqual({ winners: [0], rule: 'lane-monster-wins' });
});

test('lane-no-tie: the last attack leaves exactly one side as the winner', () => {
  const winners = [1, 2].map(
    (health) =>
      game.result(after(holding(['shovel'], [], { health, round: 7 }), confront))?.winners,
  );
  fact('lane-no-tie', winners, [[1, 2], [0]]);
});

const biting = (stan: Card[], gus: Card[]) =>
  after(holding(stan, gus, { at: 'nightPlay', components: boxWith('bite', 1) }), play('bite'));

test('lane-deny-luck, lane-vanish: losing a 1 from exactly 7 spoils the attack, for good', () => {
  const bitten = after(biting(['clover', 'clover'], ['penny']), take('gus', 'penny'));
  expect(cited(bitten)).toEqual(['lane-deny-luck']);
  expect(after(bitten, confront).state).toMatchObject({
    health: 6,
    vanished: expect.arrayContaining(['penny']),
  });
});

test('lane-stan, lane-stan-weapons, lane-zombie-vanish: the Zombie can Vanish all but Stan’s weapons', () => {
  const table = biting(['shovel', 'water', 'clover'], ['shovel']);
  for (const weapon of ['shovel', 'water'] as const) {
    expect(refusal(table, take('stan', weapon))).toBe('lane-stan-weapons');
  }
  expect(held(after(table, take('stan', 'clover')), 'stan')).toEqual(['shovel', 'water']);
  expect(cited(after(table, take('gus', 'shovel')))).toEqual(['lane-zombie-vanish']);
});

// The Kids hold 16 luck, and Gus has one weapon for each Monster: 3 damage against 4 health.
test.each<[Power, number, Move[], number, Card[]]>([
  ['bite', 2, [take('gus', 'shovel'), take('stan', 'rabbit')], 3, ['shovel', 'rabbit']],
  ['horde', 1, [], 2, ['clover', 'horseshoe']],
  ['stench', 3, [], 2, []],
  ['rise', 3, [], 3, []],
  ['mesmerise', 1, [take('stan', 'rabbit')], 2, ['rabbit']],
  ['swarm', 1, [], 2, []],
  ['mist', 2, [], 2, []],
  ['feast', 1, [], 2, []],
  ['shred', 1, [take('gus', 'blunderbuss')], 2, ['blunderbuss']],
  ['pounce', 1, [{ type: 'chase', kid: 'gus' }], 3, []],
  ['hide', 1, [], 2, []],
  ['moon', 10, [], 3, []],
])(
  'lane-zombie-cards, lane-vampire-cards, lane-werewolf, lane-werewolf-cards: %s',
  (card, amount, aims, health, gone) => {
    const monster = MONSTERS.find((each) => UNIQUE_CARDS[each].some((own) => own === card));
    const table = holding(
      ['rabbit', 'clover'],
      ['horseshoe', 'horseshoe', 'shovel', 'water', 'blunderbuss'],
      {
        at: 'nightPlay',
        monster,
        health: 4,
        components: boxWith(card, amount),
      },
    );
    const played = after(table, play(card), ...aims);
    expect(played.state.vanished).toEqual(gone);
    expect(after(played, confront).state.health).toBe(health);
  },
);

test('lane-night-return, lane-mirror-effect: at Night a cat Returns to the treehouse, and a mirror is held', () => {
  const table = holding(['shovel'], [], { at: 'nightPlay' });
  expect(deck(after(table, play('cat'), take('stan', 'shovel')), 'treehouse')).toContain('shovel');
  expect(held(after(table, play('mirror')), 'stan')).toEqual(['shovel', 'mirror']);
  expect(refusal(table, play('mist'))).toBe('lane-unique-cards');
});

test.each([
  ['lane-holy-water', 'water', 'vampire'],
  ['lane-blunderbuss', 'blunderbuss', 'werewolf'],
] as const)('%s: %s hurts only the %s', (rule, weapon, victim) => {
  const isHurt = (monster) => after(holding([weapon], [], { monster }), confront).state.health < 6;
  fact(rule, MONSTERS.filter(isHurt), [victim]);
});

test('lane-ladder-effect, lane-junk-damage: a ladder or mirror counts only what its card says', () => {
  const kids = [{ name: 'stan', inventory: ['rabbit', 'ladder'] }, { name: 'gus' }] as const;
  fact('lane-ladder-effect', tally(arrange({ at: 'confront', kids }).state).luck, 5 - 1);
  const blank = arrange({
    at: 'confront',
    monster: 'werewolf',
    kids: [kids[0], { name: 'gus', inventory: ['mirror'] }],
    components: { ...BOX, luck: { ...luck, ladder: 0, mirror: 0 } },
  });
  fact(
    'lane-junk-damage',
    [tally(blank.state).luck, after(blank, confront).state.discards],
    [5, ['rabbit', 'ladder', 'mirror']],
  );
});
