import { expect, test } from 'vitest';
import { battle } from '#content/avel/guides/battle-scene.ts';
import { scenesWork, stepThrough } from '../conformance/guided.ts';
import { CASTLE, game, hero, WOODS } from './table.ts';

scenesWork(game, { battle });

test('avel-stunned: fighting on in the guide’s battle wins with 4 toughness, and stuns with 2', () => {
  const won = stepThrough(game, battle, { toughness: '4' }).position;
  expect(won.state.enemies).toEqual([]);
  expect(hero(won)).toMatchObject({ tile: WOODS, toughness: 1, coins: 5 });

  const lost = stepThrough(game, battle, { toughness: '2' }).position;
  expect(lost.state.enemies).toHaveLength(1);
  expect(hero(lost)).toMatchObject({ tile: CASTLE, toughness: 5, coins: 0 });
});
