import { expect, test } from 'vitest';
import { count } from '#machines/core/lists.ts';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { sorted, type Card } from '#machines/misfortune-lane/cards.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, begin, cited, confront, deck, draw, held, legal, nudge, pass } from './table.ts';
import { play, refusal, search, stop, TWO, unmask } from './table.ts';

const FOUR = (['stan', 'gus', 'theo', 'pip'] as const).map((name) => ({ name }));
const night = (table: Partial<Arrangement>) => arrange({ at: 'nightSearch', kids: TWO, ...table });
const fallen = (table: Partial<Arrangement> = {}) =>
  after(night({ at: 'unmask', round: 3, ...table }), unmask);

test('lane-night-setup, lane-night-reveal: the steps come in order, and all now know the Monster', () => {
  expect(game.view(fallen(), 1).monster).toBe('zombie');
  fact('lane-night-setup', cited(fallen({ round: 6 })), [
    'lane-night-reveal',
    'lane-night-stash',
    'lane-zombie-passive',
    'lane-night-clear',
    'lane-night-encounter-count',
    'lane-health',
  ]);
});

test.each([
  ['zombie', 'bite,horde,stench,rise'],
  ['vampire', 'mesmerise,swarm,mist,feast'],
  ['werewolf', 'shred,pounce,hide,moon'],
] as const)(
  'lane-night-stash, lane-unique-cards, lane-day-leftovers: the %s has seven new cards',
  (monster, own) => {
    expect(fallen({ monster }).state.stash.join()).toBe(`mirror,cat,cat,${own}`);
  },
);

test.each([
  [1, 0],
  [12, 0],
  [13, 1],
  [25, 1],
  [26, 2],
  [38, 2],
  [39, 3],
  [50, 3],
])('lane-night-encounter-count: %i cards, the Ambush included, gain %i', (size, added) => {
  const treehouse = Array<Card>(size - 1).fill('clover');
  fact('lane-count-ambush', count(deck(fallen({ treehouse }), 'treehouse'), 'encounter'), added);
});

test.each([
  [2, 6],
  [3, 7],
  [4, 8],
])('lane-health: %i Kids face %i', (kids, health) => {
  expect(fallen({ kids: FOUR.slice(0, kids) }).state.health).toBe(health);
});

test('lane-night-clear, lane-night-search: only the treehouse is left to draw from', () => {
  const table = night({ treehouse: ['clover'] });
  expect([legal(table), refusal(table, search('fair'))]).toEqual([[draw], 'lane-night-clear']);
  expect(held(after(table, draw), 'stan')).toEqual(['clover']);
});

test('lane-night-round, lane-passive, lane-night-influence: passive, Search, one card, Confront', () => {
  const begun = after(
    night({ at: 'dusk', monster: 'werewolf', treehouse: ['clover', 'penny'] }),
    begin,
  );
  fact('lane-passive', begun.state.defence.drain, BOX.passives.werewolf[0]);
  const searched = after(begun, draw, stop, draw, stop);
  expect([refusal(searched, confront), refusal(searched, pass)]).toEqual([
    'lane-night-influence',
    'lane-night-must-play',
  ]);
  const next = after(searched, play('moon'), confront);
  expect([next.state.round, next.state.defence.drain]).toEqual([2, BOX.passives.werewolf[0]]);
});

test('lane-night-length, lane-night-no-extra: seven rounds, however short the Day', () => {
  let position = after(fallen({ round: 1 }), begin);
  while (!game.result(position)) position = after(position, legal(position)[0]!);
  expect([position.state.round, position.state.stash, cited(position).at(-1)]).toEqual([
    7,
    [],
    'lane-night-length',
  ]);
});

const secondDraws = (card: Card) =>
  after(
    night({
      at: 'nightPress',
      kids: [
        { name: 'stan', turn: 'stopped', inventory: ['shovel', 'ladder'] },
        { name: 'mabel', turn: 'searching', inventory: ['clover', 'mirror'] },
        { name: 'pip' },
      ],
      treehouse: [card, 'penny'],
      discards: ['rabbit'],
    }),
    draw,
  );

test('lane-ambush, lane-ambush-junk: every Kid discards everything', () => {
  expect(secondDraws('ambush').state.kids.flatMap(({ inventory }) => inventory)).toEqual([]);
});

test('lane-no-knockout: Kids who were caught search again in the next round', () => {
  const kids = TWO.map(({ name }) => ({ name, turn: 'caught' as const }));
  const next = after(night({ at: 'confront', monster: 'werewolf', kids }), confront);
  fact(
    'lane-no-knockout',
    next.state.kids.map(({ turn }) => turn),
    ['waiting', 'waiting'],
  );
});

test('lane-open-hands, lane-stash-open: each side sees what the other holds', () => {
  const position = secondDraws('penny');
  fact('lane-open-hands', game.view(position, 0).kids[0]!.inventory, ['shovel', 'ladder']);
  fact('lane-stash-open', count(game.view(position, 1).stash, 'cat'), 2);
});

test('lane-ambush-later-kids: the drawer’s turn ends, and later Kids search as usual', () => {
  fact(
    'lane-ambush-ends-turn',
    [game.toAct(secondDraws('ambush')), legal(secondDraws('ambush'))],
    [[3], [draw]],
  );
});

test('lane-ambush-reshuffle: discards, lost cards and the Ambush all go back', () => {
  const position = secondDraws('ambush');
  expect(position.state.discards).toEqual([]);
  fact(
    'lane-ambush-order',
    sorted(deck(position, 'treehouse')).join(),
    'shovel,penny,clover,rabbit,ladder,mirror,ambush',
  );
});

test('lane-night-encounter: it Returns the drawer’s items, and nothing else', () => {
  const position = secondDraws('encounter');
  expect([held(position, 'stan'), held(position, 'mabel')]).toEqual([
    ['shovel', 'ladder'],
    ['mirror'],
  ]);
  expect(sorted(deck(position, 'treehouse')).join()).toBe('penny,clover,encounter,ambush');
  expect(position.state.discards).toEqual(['rabbit']);
});

test('lane-abilities: Sally works at Night too', () => {
  const table = night({
    at: 'nightSally',
    kids: [{ name: 'stan' }, { name: 'sally' }],
    treehouse: ['rabbit'],
  });
  expect(held(after(table, nudge('stan')), 'stan')).toEqual(['rabbit']);
});

test('lane-zombie, lane-zombie-passive: Rot Vanishes the lowest discarded luck card', () => {
  const table = night({ at: 'confront', discards: ['shovel', 'rabbit', 'clover', 'ladder'] });
  expect(after(table, confront).state.vanished).toEqual(['clover']);
});

const hypnosis = (treehouse: Card[], discard: boolean) =>
  after(night({ at: 'dusk', monster: 'vampire', treehouse, discards: ['rabbit'] }), begin, {
    type: 'hypnotise',
    discard,
  });

test('lane-vampire, lane-hypnosis: the top card is shown, then left or discarded', () => {
  expect(game.view(hypnosis(['water'], false), 1).piles.treehouse.top).toEqual(['water']);
  expect(hypnosis(['water'], true).state.discards).toEqual(['rabbit', 'water']);
});

test.each([
  ['lane-empty-deck', []],
  ['lane-only-encounters', ['encounter']],
] as const)(
  'lane-hypnosis-ambush, %s: with the Ambush discarded, the deck still refills',
  (rule, rest) => {
    const position = after(hypnosis(['ambush', 'clover', ...rest], true), draw);
    expect(cited(position)).toContain(rule);
    expect(held(position, 'stan')).toEqual(['clover']);
    expect(sorted(deck(position, 'treehouse'))).toEqual(['rabbit', ...rest, 'ambush']);
  },
);

test('lane-ambush-no-vanish: Rot, the one effect that reaches the discard pile, leaves the Ambush', () => {
  const table = night({ at: 'confront', treehouse: ['shovel'], discards: ['ambush'] });
  const { discards, vanished } = after(table, confront).state;
  fact('lane-ambush-no-vanish', [discards, vanished], [['ambush'], []]);
});

test('lane-discard-look: everyone sees the discard pile', () => {
  const table = night({ discards: ['rabbit', 'shovel'] });
  for (const viewer of [0, 1, null])
    fact('lane-discard-look', game.view(table, viewer).discards, ['rabbit', 'shovel']);
});
