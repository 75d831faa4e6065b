import { expect, test } from 'vitest';
import { scenes } from '#content/patatrap-quest/widgets/scenes.ts';
import { ownBox } from '#machines/core/box-format.ts';
import { game } from '#machines/patatrap-quest/index.ts';
import { pack, unpack } from '#src/share/pack.ts';
import { packWidget, widgetInLink } from '#src/share/widget-link.ts';
import { stepThrough } from '../conformance/guided.ts';

test('a link holds a widget’s fields, its moves and the box that it was set from', async () => {
  const box = ownBox(game, { dice: { ...game.components.dice, white: [1, 2, 3, 4, 5, 6] } });
  const choices = { 'first-white': '6', familiar: 'Asleep' };
  const step = stepThrough(game, scenes.reroll, choices, box.components);
  const opened = await widgetInLink(game, scenes.reroll, await packWidget({ box, choices, step }));
  expect(opened).toMatchObject({ box, choices, step: { moves: step.moves } });
  expect(opened.step.position).toEqual(step.position);
});

test('given the game, a link holds only the values that differ, and opens after a bracket', async () => {
  const box = ownBox(game, { dice: { ...game.components.dice, white: [1, 2, 3, 4, 5, 6] } });
  const choices = { 'first-white': '6', familiar: 'Asleep' };
  const step = stepThrough(game, scenes.reroll, choices, box.components);
  const packed = await packWidget({ box, choices, step }, game);
  expect(Object.keys(JSON.parse(await unpack(packed)).patch.dice)).toEqual(['white']);
  const opened = await widgetInLink(game, scenes.reroll, `${packed}%5D`);
  expect(opened.box).toEqual(box);
  expect(opened.step.position).toEqual(step.position);
});

test.each([
  [{ choices: { familiar: 'Dozing' } }, 'cannot be "Dozing"'],
  [{ moves: [{ seat: 1, move: { type: 'roll' } }] }, 'do not fit'],
  [{ components: { capacity: 0 } }, '"capacity" must be at least 1'],
  [{ version: 2, patch: { capacity: [0] } }, '"capacity" must be at least 1'],
  [{ version: 2, patch: [7] }, 'must be a group of fields'],
  [{ version: 3 }, 'newer Tableside'],
])('a link with %j is refused', async (change, cause) => {
  const link = { format: 'tableside-widget', version: 1, choices: {}, moves: [], components: {} };
  const packed = await pack(JSON.stringify({ ...link, ...change }));
  await expect(widgetInLink(game, scenes.reroll, packed)).rejects.toThrow(cause);
});
