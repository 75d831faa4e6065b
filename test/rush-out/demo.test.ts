import { expect, test } from 'vitest';
import { demo } from '#content/rush-out/demo.ts';
import { playLine } from '#machines/core/line.ts';
import { game } from '#machines/rush-out/game.ts';
import { DWARF, familiars, KNIGHT } from './table.ts';

function shownAt(words: string) {
  const index = demo.steps.findIndex(({ caption }) => caption.includes(words));
  expect(index, words).toBeGreaterThanOrEqual(0);
  const moves = demo.steps.slice(0, index + 1).flatMap((step) => step.moves ?? []);
  const { position } = playLine(game, demo.position, moves);
  const { decks, dragon, players, rounds } = position.state;
  return {
    left: [decks.heroes.length, decks.sorcerer.length],
    dragon,
    locations: [players[KNIGHT].location, players[DWARF].location],
    familiar: familiars(position, KNIGHT)[0],
    rounds,
  };
}

test.each([
  ['3 cards left in each', { left: [3, 3] }],
  ['Two to go', { left: [2, 3], locations: [null, null] }],
  ['starts on the Ghost', { locations: [null, 'heroes-2'] }],
  ['off the Ghost', { locations: [null, null] }],
  ['steps onto the heroes’ first card', { dragon: 1 }],
  ['goes back a step', { dragon: 0 }],
  ['Familiar Active', { familiar: 'active' }],
  ['the heroes share it', { locations: ['heroes-1', 'heroes-1'] }],
  ['gone home, Inactive', { familiar: 'inactive' }],
  ['only one card left too', { left: [1, 1] }],
  ['One round won', { rounds: [{ side: 'heroes', by: 'deck' }] }],
])('the round to watch shows what "%s" says', (words, facts) => {
  expect(shownAt(words)).toMatchObject(facts);
});
