import { expect, test } from 'vitest';
import { demo } from '#content/misfortune-lane/demo.ts';
import { playLine } from '#machines/core/line.ts';
import { history } from '#machines/core/match.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { game } from '#machines/misfortune-lane/game.ts';

/** What the machine did in the step of the demonstration whose caption has these words. */
function told(words: string) {
  const index = demo.steps.findIndex(({ caption }) => caption.includes(words));
  const earlier = demo.steps.slice(0, index).flatMap(({ moves = [] }) => moves);
  const step = playLine(game, demo.position, [...earlier, ...(demo.steps[index].moves ?? [])]);
  const events = history(step)
    .slice(earlier.length + 1)
    .flatMap(({ position }) => position.state.log.map(({ event }) => event));
  return { state: step.position.state, events };
}

// prettier-ignore
test.each([
  ['finds a Vampire weapon', { type: 'drew', kid: 'stan', card: 'water' }],
  ['A Horseshoe', { type: 'drew', kid: 'stan', card: 'horseshoe' }],
  ['Both his finds go back', { type: 'returned', kid: 'theo', cards: ['penny', 'clover'] }],
  ['now holds 13', { type: 'deposited', cards: 2, size: 13 }],
  ['it has 6 health', { type: 'health', kids: 2, health: 6 }],
  ['It is the Vampire!', { type: 'encounters', size: 13, added: 1 }],
  ['shows a Rabbit’s Foot', { type: 'hypnotised', card: 'rabbit', discard: true }],
  ['Vanishes the Clover', { type: 'vanished', kid: 'theo', cards: ['clover'] }],
  ['The weapons deal 2', { type: 'hit', damage: 2, health: 4 }],
  ['Theo draws the Ambush', { type: 'drew', kid: 'theo', card: 'ambush' }],
  ['Stan loses it anyway', { type: 'discarded', kid: 'stan', cards: ['horseshoe'] }],
])('the caption "%s" tells what happened', (words, event) => {
  expect(told(words).events).toContainEqual(event);
});

test('the captions count the attack as Confront would (lane-confront)', () => {
  expect(tally(told('would deal 3').state)).toMatchObject({ weapons: 2, luck: 7, damage: 3 });
  expect(tally(told('luck deals nothing').state)).toMatchObject({ fromLuck: 0 });
});
