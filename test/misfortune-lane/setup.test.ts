import { expect, test } from 'vitest';
import { count } from '#machines/core/lists.ts';
import { startMatch } from '#machines/core/match.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { hurtBy, LOCATIONS, PLACES } from '#machines/misfortune-lane/cards.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { panelIcons } from '#machines/misfortune-lane/setup.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, aim, cited, deck, draw, legal, phase, refusal, search, stop } from './table.ts';

const start = (seats: number, seed = 1) =>
  startMatch(game, {
    variant: 'standard',
    seats: Array(seats).fill({ name: '', kind: 'human' }),
    components: BOX,
    seed,
  }).last.position;
const chosen = after(start(2), { type: 'become', monster: 'vampire' });
const cast = after(chosen, { type: 'recruit', kid: 'pip' }, { type: 'recruit', kid: 'stan' });

test('lane-players: two to five people play', () => {
  for (const seats of [1, 6]) expect(() => start(seats)).toThrow();
  expect(game.whyNot(start(5), 5, draw)?.rule).toBe('lane-players');
});

test('lane-setup-locations, lane-encounter-count: each town deck is shuffled, with one encounter', () => {
  expect(PLACES).toHaveLength(8);
  for (const place of LOCATIONS)
    fact('lane-encounter-count', count(deck(start(2), place), 'encounter'), 1);
  expect(start(2, 1).state.decks).not.toEqual(start(2, 2).state.decks);
});

test('lane-setup-treehouse: the treehouse starts with only the Ambush', () => {
  fact('lane-setup-treehouse', deck(start(2), 'treehouse'), ['ambush']);
});

test('lane-panel-icons: a panel shows exactly the Monsters whose weapons are in its deck', () => {
  for (const place of LOCATIONS) {
    expect(new Set(panelIcons(BOX, place))).toEqual(new Set(hurtBy(deck(start(2), place))));
  }
});

test('lane-setup-monster: the Monster chooses first, and only it sees the choice', () => {
  expect(game.toAct(start(3))).toEqual([0]);
  expect([0, 1, null].map((viewer) => game.view(chosen, viewer).monster)).toEqual([
    'vampire',
    null,
    null,
  ]);
});

test('lane-setup-kids: each Kid player takes one Kid that nobody has', () => {
  const one = after(
    start(3),
    { type: 'become', monster: 'zombie' },
    { type: 'recruit', kid: 'gus' },
  );
  expect(game.toAct(one)).toEqual([2]);
  expect(legal(one)).toHaveLength(6);
  expect(refusal(one, { type: 'recruit', kid: 'gus' })).toBe('lane-setup-kids');
});

test('lane-two-players, lane-turn-order: a lone player runs two Kids, oldest first', () => {
  const second = after(chosen, { type: 'recruit', kid: 'pip' }, { type: 'recruit', kid: 'stan' });
  expect(cited(second)).toEqual(['lane-two-players', 'lane-turn-order']);
  expect(cast.state.kids).toMatchObject([
    { name: 'stan', seat: 1 },
    { name: 'pip', seat: 1 },
  ]);
});

test('lane-setup-stash: 2 ladders, 3 mirrors, 2 cats and a disaster', () => {
  fact(
    'lane-setup-stash',
    cast.state.stash.join(),
    'ladder,ladder,mirror,mirror,mirror,cat,cat,disaster',
  );
});

test('lane-setup-ladders, lane-ladder: the ladders top two different town decks, leaving six cards', () => {
  const one = after(cast, aim('fair'));
  expect(refusal(one, aim('fair'))).toBe('lane-setup-ladders');
  expect(refusal(one, aim('treehouse'))).toBe('lane-ladders-on-top');
  expect(refusal(one, search('fair'))).toBe('lane-ladder');
  const both = after(one, aim('lodge'));
  expect([deck(both, 'fair')[0], deck(both, 'lodge')[0]]).toEqual(['ladder', 'ladder']);
  expect([phase(both), both.state.stash.length]).toEqual(['daySearch', 6]);
  fact('lane-stash-six', both.state.stash.join(), 'mirror,mirror,mirror,cat,cat,disaster');
});

test('lane-two-kids-separate: a lone player’s Kids each have a turn, a place and an inventory', () => {
  const ladders = after(cast, aim('fair'), aim('lodge'));
  const { kids } = after(ladders, search('fair'), stop, search('lodge')).state;
  fact(
    'lane-two-kids-separate',
    kids.map(({ seat, place, inventory }) => [seat, place, inventory]),
    [
      [1, 'fair', ['ladder']],
      [1, 'lodge', ['ladder']],
    ],
  );
});
