import { expect, test } from 'vitest';
import { lessons } from '#content/rush-out/lessons.ts';
import { scenes } from '#content/rush-out/widgets/scenes.ts';
import { range } from '#machines/core/lists.ts';
import { stepOn } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import type { Face } from '#machines/rush-out/components.ts';
import { game } from '#machines/rush-out/game.ts';
import type { Move } from '#machines/rush-out/moves.ts';
import type { Place } from '#machines/rush-out/state.ts';
import { attempt, lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { cited, familiars, KNIGHT, put, SORCERER } from './table.ts';

const roll: Move = { type: 'roll', keep: [] };
const leave: Move = { type: 'leave' };
const on = (place: Place, as: Face, ...pieces: number[]) =>
  pieces.map((piece) => put(0, piece, place, as)[1]);
const gust = (aim: number) => [
  ...on('sorcerer-1', 'shield', 0, 2),
  put(0, 3, 'sorcerer-1', 'shield', aim)[1],
];

scenesWork(game, scenes);

const [escape, ...laterLessons] = lessons;

// It allows any number of rolls, so its ways cannot all be tried as `wrong: 'none'` would.
test('the first lesson passes when a card is completed, and is never failed', () => {
  const right = [roll, ...on('heroes-1', 'key', 0, 2), roll, roll, ...on('heroes-1', 'key', 1)];
  expect(attempt(game, escape, right)?.passed).toBe(true);
  for (const seed of range(10)) {
    const random = new Random(seedState(seed, 0));
    let step = { position: escape.position, moves: 0 };
    while (!escape.judge(step) && step.moves < 5000) {
      const move = random.pick(game.legalMoves(step.position, KNIGHT));
      step = stepOn(game, step, { seat: KNIGHT, move });
    }
    expect(escape.judge(step)?.passed).toBe(true);
    expect(cited(step.position)).toContain('rush-last-card');
  }
});

// prettier-ignore
lessonsWork(game, laterLessons, {
  'one-location': {
    right: [[leave, ...on('heroes-2', 'torch', 1, 2), roll, ...on('heroes-2', 'torch', 0)]],
    wrong: [[roll, roll]],
  },
  teamwork: { right: [on('heroes-0', 'sword', 1, 2), on('heroes-0', 'sword', 2, 1)], wrong: [[roll]] },
  dragon: { right: [[leave, ...on('dragon', 'star', 1, 2)]], wrong: [[leave, roll]] },
  familiar: {
    right: [[...on('home-1', 'star', 0, 1), ...on('heroes-1', 'key', 2), roll, ...on('heroes-1', 'key', 0, 1, 3)]],
    wrong: [[...on('heroes-1', 'key', 2), roll, ...on('heroes-1', 'key', 0, 1), leave, roll]],
  },
  spells: { right: [gust(1)], wrong: [gust(0), [roll]] },
  coffer: {
    right: [[...on('home-0', 'star', 0, 1), ...on('sorcerer-0', 'sword', 2, 3, 5), ...on('sorcerer-0', 'key', 6)]],
    wrong: [[...on('sorcerer-0', 'sword', 2, 3, 5), roll]],
  },
});

test.each([
  [{}, 'active', 'rush-activate'],
  [{ roller: 'Dwarf' }, 'active', 'rush-shared-knapsack'],
  [{ luck: 'No Star' }, 'inactive', 'rush-take-star-back'],
  [{ roller: 'Dwarf', familiar: 'Out on a card' }, 'placed', 'rush-take-star-back'],
])('the activation widget with %o leaves the Familiar %s', (choices, state, rule) => {
  const { position } = stepThrough(game, scenes.activate, choices);
  expect(familiars(position, KNIGHT)).toEqual([state]);
  expect(cited(position)).toContain(rule);
});

test('the placing widget can show every reason for refusing a Familiar', () => {
  const scene = scenes['place-familiar'];
  const first = {
    familiar: 'Active',
    dice: 'In hand',
    troll: 'Dwarf and Thief',
    dragon: 'On the Door',
  };
  const reasons = [{}, { familiar: 'Inactive' }, { dice: 'Two on the Ghost' }].flatMap((change) => {
    const at = scene.position({ ...first, ...change }, game.components);
    return scene.temptations!.flatMap(({ move }) => game.whyNot(at, KNIGHT, move)?.rule ?? []);
  });
  expect(reasons).toEqual(
    expect.arrayContaining([
      'rush-use',
      'rush-wild',
      'rush-familiar-colour',
      'rush-familiar-dragon',
      'rush-familiar-location',
      'rush-own-side',
    ]),
  );
});

test('the pair widget casts a Spell with both Familiars, which go home Inactive', () => {
  const { position } = stepThrough(game, scenes.pair);
  expect(cited(position).filter((rule) => rule === 'rush-familiar-returns').length).toBe(2);
  expect(familiars(position, SORCERER)).toEqual(['inactive', 'inactive']);
});

test.each([
  ['The Knight takes it back', 'rush-familiar-returns'],
  ['The card is completed', 'rush-complete'],
  ['A Gust clears the card', 'rush-familiar-spells'],
])('the retrieval widget sends the Familiar home: %s', (way, rule) => {
  const { position, moves } = stepThrough(game, scenes.retrieval, { way });
  expect([moves, familiars(position, KNIGHT)]).toEqual([1, ['inactive']]);
  expect(cited(position)).toContain(rule);
});
