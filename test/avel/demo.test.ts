import { expect, test } from 'vitest';
import { demo } from '#content/avel/demo.ts';
import { playLine } from '#machines/core/line.ts';
import { A, ALCHEMIST, BOAR, BOSS, CRATER, D, game, MARSH, QUARRY, VILLAGE, _ } from './table.ts';

function stateAt(words: string) {
  const index = demo.steps.findIndex(({ caption }) => caption.includes(words));
  const moves = demo.steps.slice(0, index + 1).flatMap(({ moves = [] }) => moves);
  return index < 0 ? undefined : playLine(game, demo.position, moves).position.state;
}

const showing = (...faces) => ({ battle: { dice: faces.map((face) => ({ face })) } });

// prettier-ignore
test.each([
  ['1 round left', { moon: game.components.moon.track.length - 1 }],
  ['a move to the village', { heroes: [{ tile: VILLAGE }, {}], enemies: [{ id: BOAR, tile: VILLAGE, black: 1, purple: 1 }] }],
  ['Rowan rolls 1 and the Boar rolls 2', showing(A, D, A, A)],
  ['each loses 1 toughness', { heroes: [{ toughness: 4 }, {}], enemies: [{ damage: 1 }] }],
  ['Rowan rolls 2 attacks', showing(A, A, D, _)],
  ['reward of 4 coins', { heroes: [{ coins: 4 }, {}], enemies: [], active: 1 }],
  ['turns it up: the alchemist', { heroes: [{}, { tile: ALCHEMIST, coins: 3 }] }],
  ['This is the Black Moon', { night: 1, heroes: [{}, { coins: 0, items: [{ upgraded: true }] }] }],
  ['beside a big monster', { enemies: [{ kind: 'big', tile: CRATER }, { id: BOSS, tile: CRATER }] }],
  ['3 coins for a wall', { walls: 1, heroes: [{ tile: QUARRY, coins: 1 }, { toughness: 3 }] }],
  ['from 3 toughness to 5', { heroes: [{}, { toughness: 5 }] }],
  ['every enemy steps', { night: 2, enemies: [{ tile: VILLAGE }, { tile: MARSH }] }],
  ['its 14 toughness', { enemies: [{}, { toughness: 14, damage: 0 }] }],
])('the demonstration does what "%s" says', (words, facts) => {
  expect(stateAt(words)).toMatchObject(facts);
});
