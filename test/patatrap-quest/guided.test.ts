import { expect, test } from 'vitest';
import { lessons } from '#content/patatrap-quest/lessons.ts';
import { scenes } from '#content/patatrap-quest/widgets/scenes.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';

const roll = { type: 'roll' } as const;
const reroll = { type: 'reroll' } as const;
const draw = { type: 'draw' } as const;
const go = (to: number | 'tower') => ({ type: 'move', to }) as const;

scenesWork(game, scenes);

// prettier-ignore
lessonsWork(game, lessons, {
  goal: { right: [[draw, draw, draw]], wrong: 'none' },
  move: { right: [[roll, go(1)]], wrong: [[roll, go(0)], [roll, go(2)]] },
  counting: { right: [[roll, go(5)]], wrong: [[roll, go(4)]] },
  familiar: { right: [[roll, reroll, go(4)]], wrong: [[roll, go(1)], [roll, reroll, go(2)]] },
  tricks: { right: [[roll, go(5)]], wrong: [[roll, go(4)]] },
  stairs: { right: [[roll, go('tower'), draw, draw, { type: 'putBack' }]], wrong: [[roll, go(7)]] },
});

test('the reroll widget ends with the Sword and a sleeping Familiar (patatrap-reroll)', () => {
  const [fox] = stepThrough(game, scenes.reroll).position.state.daredevils;
  expect(fox).toMatchObject({ items: ['sword'], awake: false });
});

test('the score sheet adds up what the reader enters (patatrap-scoring)', () => {
  const { position } = stepThrough(game, scenes['score-sheet'], { '0-gold': '3' });
  expect(scores(position.state)).toEqual([28, 28]);
  expect(game.result(position)?.winners).toEqual([0, 1]);
});
