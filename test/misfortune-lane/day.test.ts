import { expect, test } from 'vitest';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { LOCATIONS, sorted } from '#machines/misfortune-lane/cards.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, aim, boxWith, cited, deck, decline, deposit, draw, held, legal } from './table.ts';
import { nudge, pass, peek, phase, play, refusal, search, stop, take, TWO, vote } from './table.ts';

const day = (table: Partial<Arrangement> = {}) =>
  arrange({
    at: 'daySearch',
    kids: TWO,
    tops: { chapel: ['water', 'clover', 'water', 'encounter'] },
    ...table,
  });
const chapel = search('chapel');
const SALLY = [{ name: 'stan' }, { name: 'sally' }] as const;

test('lane-search, lane-first-draw: a Kid picks a place and must take its top card', () => {
  expect(refusal(day(), pass)).toBe('lane-first-draw');
  expect(held(after(day(), chapel), 'stan')).toEqual(['water']);
});

test('lane-seven-locations, lane-no-treehouse-search: seven places can be searched', () => {
  fact('lane-seven-locations', legal(day()).length, 7);
  expect(refusal(day(), search('treehouse'))).toBe('lane-no-treehouse-search');
});

test('lane-press-luck, lane-one-location: draw on at the same place, or stop', () => {
  const two = after(day(), chapel, draw);
  expect(refusal(two, search('fair'))).toBe('lane-one-location');
  expect(game.whyNot(two, 2, draw)?.rule).toBe('lane-turn-order');
  expect(refusal(two, { type: 'trade' })).toBe('lane-no-trading');
  const stopped = after(two, stop);
  expect([held(stopped, 'stan'), game.toAct(stopped)]).toEqual([['water', 'clover'], [2]]);
});

test('lane-same-location: a later Kid may search the same place', () => {
  expect(held(after(day(), chapel, stop, chapel), 'theo')).toEqual(['clover']);
});

test('lane-encounter, lane-return: an encounter Returns only that Kid’s finds, and stays in its deck', () => {
  const caught = after(day(), chapel, stop, chapel, draw, draw);
  fact(
    'lane-encounter-others',
    [held(caught, 'stan'), held(caught, 'theo'), phase(caught)],
    [['water'], [], 'dayPlay'],
  );
  fact(
    'lane-encounter-reshuffled',
    sorted(deck(caught, 'chapel')),
    sorted(deck(day(), 'chapel').slice(1)),
  );
  expect(cited(caught)).toEqual(['lane-encounter', 'lane-return']);
});

test('lane-encounter-junk: ladders and mirrors stay through an encounter', () => {
  const table = day({ tops: { chapel: ['mirror', 'ladder', 'water', 'encounter'] } });
  expect(held(after(table, chapel, draw, draw, draw), 'stan')).toEqual(['mirror', 'ladder']);
});

test('lane-sally: she can make a Kid draw after their turn has ended, once a round', () => {
  const done = after(day({ kids: SALLY }), chapel, stop, search('fair'));
  const nudged = after(done, nudge('stan'));
  expect(held(nudged, 'stan')).toEqual(['water', 'clover']);
  expect(game.whyNot(nudged, 2, nudge('stan'))?.rule).toBe('lane-sally-per-round');
  expect(game.whyNot(nudged, 1, draw)).toBeDefined();
});

test('lane-sally-per-round, lane-sally-draw: she has the last word, and the card is a real risk', () => {
  const table = day({ kids: SALLY, tops: { chapel: ['water', 'clover', 'encounter'] } });
  const last = after(table, chapel, stop, chapel, stop);
  expect(phase(after(last, decline))).toBe('dayPlay');
  const caught = after(last, nudge('stan'));
  expect([held(caught, 'stan'), held(caught, 'sally'), phase(caught)]).toEqual([
    [],
    ['clover'],
    'dayPlay',
  ]);
});

test('lane-sally-targets, lane-abilities: only Sally, and only a Kid who has begun', () => {
  const begun = after(day({ kids: SALLY }), chapel);
  expect(game.legalMoves(begun, 2)).toEqual([nudge('stan')]);
  expect(game.whyNot(begun, 2, nudge('sally'))?.rule).toBe('lane-sally-targets');
  expect(game.whyNot(begun, 1, nudge('stan'))?.rule).toBe('lane-abilities');
});

test('lane-nora: she turns up one card a round, which stays up if she stops', () => {
  const seen = after(day({ kids: [{ name: 'nora' }, { name: 'theo' }] }), chapel, peek);
  expect(game.view(after(seen, stop), null).piles.chapel.top).toEqual(['clover']);
  expect(refusal(after(seen, draw), peek)).toBe('lane-no-peeking');
});

test('lane-gus: an encounter leaves him his first item', () => {
  const table = day({ kids: [{ name: 'gus' }, { name: 'theo' }] });
  expect(held(after(table, chapel, draw, draw, draw), 'gus')).toEqual(['water']);
});

const searched = (table: Partial<Arrangement> = {}) =>
  after(day(table), chapel, draw, stop, chapel, stop);

test('lane-day-round, lane-day-influence: one compulsory card, between Investigate and Deposit', () => {
  expect([refusal(searched(), pass), refusal(searched(), deposit)]).toEqual([
    'lane-day-influence',
    'lane-day-influence',
  ]);
  const played = after(searched(), play('mirror'), aim('fair'));
  expect([phase(played), played.state.stash.length]).toEqual(['deposit', 5]);
  expect(phase(after(played, deposit))).toBe('discussion');
  const next = after(played, deposit, vote(false));
  fact('lane-day-cards-spent', next.state.stash.join(), 'mirror,mirror,cat,cat,disaster');
});

test('lane-broken-mirror, lane-mirror-effect: it tops a town deck, never the treehouse', () => {
  const played = after(searched(), play('mirror'));
  expect(refusal(played, aim('treehouse'))).toBe('lane-treehouse-monster');
  expect(game.view(after(played, aim('fair')), 1).piles.fair.top).toEqual(['mirror']);
});

test('lane-black-cat, lane-cat-effect: it Returns chosen items, and that is a clue', () => {
  const two = after(
    searched({ components: boxWith('cat', 2) }),
    play('cat'),
    take('stan', 'clover'),
    take('theo', 'water'),
  );
  expect([held(two, 'stan'), held(two, 'theo'), phase(two)]).toEqual([['water'], [], 'deposit']);
  expect(two.state.clues.at(-1)).toMatchObject({ guarded: ['vampire'] });
  expect(refusal(searched({ stash: ['mirror'] }), play('cat'))).toBe('lane-black-cat');
});

test('lane-pip, lane-no-target: a cat with only Pip’s items to take is wasted', () => {
  const table = day({
    at: 'dayPlay',
    kids: [{ name: 'stan' }, { name: 'pip', inventory: ['penny'] }],
  });
  const played = after(table, play('cat'));
  expect([held(played, 'pip'), cited(played).at(-1)]).toEqual([['penny'], 'lane-no-target']);
});

test('lane-disaster, lane-disaster-effect: it Returns the finds there, and shuts the place for a round', () => {
  const struck = after(searched(), play('disaster'), aim('chapel'));
  expect([held(struck, 'stan'), held(struck, 'theo')]).toEqual([[], []]);
  const next = after(struck, deposit, vote(false));
  expect(refusal(next, chapel)).toBe('lane-disaster-effect');
  expect(legal({ ...next, state: { ...next.state, round: 3 } })).toContainEqual(chapel);
});

test('lane-deposit, lane-inventory, lane-treehouse-locked: all goes in, and nothing comes out', () => {
  const table = day({
    at: 'deposit',
    kids: [{ name: 'stan', inventory: ['penny', 'ladder'] }, TWO[1]],
  });
  expect(refusal(table, { type: 'keep' })).toBe('lane-inventory');
  const stored = after(table, deposit);
  fact(
    'lane-junk-deposit',
    [deck(stored, 'treehouse'), held(stored, 'stan')],
    [['ambush', 'penny', 'ladder'], []],
  );
  for (const viewer of [0, 1, null])
    fact('lane-treehouse-look', game.view(stored, viewer).piles.treehouse.rest, [
      'penny',
      'ladder',
      'ambush',
    ]);
  expect(refusal(stored, { type: 'withdraw' })).toBe('lane-treehouse-locked');
});

test('lane-vote: Night comes early only if every Kid agrees', () => {
  const table = day({ at: 'discussion', round: 2 });
  expect(game.whyNot(table, 0, vote(true))?.rule).toBe('lane-vote');
  const split = after(table, vote(true), vote(false));
  expect([phase(split), split.state.round, split.state.votes]).toEqual(['daySearch', 3, []]);
  expect(phase(after(table, vote(true), vote(true)))).toBe('unmask');
});

test('lane-day-length: the sixth Deposit ends the Day with no vote', () => {
  expect(phase(after(day({ at: 'deposit', round: 5 }), deposit))).toBe('discussion');
  expect(phase(after(day({ at: 'deposit', round: 6 }), deposit))).toBe('unmask');
});

test('lane-enough-tools: no hoard of cards brings the Night without a vote', () => {
  const stored = after(day({ at: 'deposit', treehouse: Array(40).fill('shovel') }), deposit);
  fact(
    'lane-enough-tools',
    [phase(stored), phase(after(stored, vote(false)))],
    ['discussion', 'daySearch'],
  );
});

test('lane-last-card: a deck with only its encounter can be searched, and keeps it', () => {
  const inventory = ['water', 'water', 'water', 'water', 'clover', 'horseshoe'] as const;
  const table = day({
    tops: {},
    kids: [{ name: 'stan', turn: 'stopped', place: 'chapel', inventory }, TWO[1]],
  });
  const caught = after(table, chapel);
  fact(
    'lane-last-card',
    [deck(table, 'chapel'), deck(caught, 'chapel'), phase(caught)],
    [['encounter'], ['encounter'], 'dayPlay'],
  );
});

test('lane-pip, lane-items: a cat can take neither Pip’s items nor a ladder', () => {
  const kids = [
    { name: 'stan', inventory: ['clover', 'ladder'] },
    { name: 'pip', inventory: ['penny'] },
  ] as const;
  const played = after(day({ at: 'dayPlay', kids }), play('cat'));
  expect(refusal(played, take('pip', 'penny'))).toBe('lane-pip');
  expect(refusal(played, take('stan', 'ladder'))).toBe('lane-items');
  expect(refusal(played, take('pip', 'rabbit'))).toBe('lane-influence-open');
});

test('lane-disaster-effect: a refusal blames the disaster only at the place that it has shut', () => {
  const shut = after(searched(), play('disaster'), aim('chapel'), deposit, vote(false));
  const blamed = (position, seat) =>
    [...LOCATIONS, 'treehouse', 'moon'].filter(
      (place) => game.whyNot(position, seat, search(place))?.rule === 'lane-disaster-effect',
    );
  expect(blamed(shut, 1)).toEqual(['chapel']);
  expect([blamed(shut, 2), blamed(day(), 1), blamed(after(shut, search('fair')), 1)]).toEqual([
    [],
    [],
    [],
  ]);
  const garbled = { ...search('fair'), extra: true };
  expect(game.whyNot(shut, 1, garbled)?.reason).toBe('That is not a move in this game.');
});

test('lane-black-cat: a box with no Day cats is not told that they were played', () => {
  const components = { ...game.components, dayStash: { mirror: 5, cat: 0, disaster: 1 } };
  expect(game.whyNot(day({ at: 'dayPlay', components }), 0, play('cat'))?.reason).toBe(
    'That is not one of your choices now.',
  );
});

test('lane-sally: she may interrupt another Kid’s turn, but not the Monster’s', () => {
  const begun = after(day({ kids: SALLY }), chapel);
  expect([game.toAct(day({ kids: SALLY })), game.toAct(begun)]).toEqual([[1], [1, 2]]);
  const over = after(begun, stop, chapel, stop, decline);
  expect([game.toAct(over), game.whyNot(over, 2, nudge('stan'))?.rule]).toEqual([
    [0],
    'lane-sally',
  ]);
  expect(refusal(over, nudge('stan'))).toBe('lane-abilities');
});
