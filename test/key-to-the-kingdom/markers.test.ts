import { expect, test } from 'vitest';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { newsIcon } from '#src/games/key-to-the-kingdom/news.ts';
import { pinsFor } from '#src/games/key-to-the-kingdom/pins.ts';
import { after, go, steal, thrown, type Position } from './table.ts';

const pins = (position: Position) => pinsFor(game.view(position, 0), ['Knight', 'Elf']);

test('a marker names the throw that would catch you there', () => {
  const risks = pins(thrown(['b-pool-n/b-pool-e/2'], [3])).map(({ move, risk }) => [
    'to' in move && move.to,
    risk,
  ]);
  expect(Object.fromEntries(risks)).toEqual({
    'b-pool-w/b-pool-n/2': 5,
    'b-pool-e/b-south/2': 7,
    'b-east/b-pool-e/5': undefined,
    'b-pool': undefined,
  });
});

test.each([
  [[], false],
  [['banshee'], true],
] as const)('with %j taken, a fight at the Banshee Towers is bare: %s', (holders, bare) => {
  const fights = pins(thrown(['b-east', { holders }], [2])).filter(({ icon }) => icon === 'fight');
  expect(fights).toMatchObject([{ bare }]);
});

test('a theft is announced, and what the thief saw is not', () => {
  const landing = thrown(['long', { place: 'b-fork', holders: ['ice'] }], [3]);
  const { log } = after(landing, go('b-fork'), steal('ice')).state;
  expect(log.map(({ event }) => [event.type, newsIcon(event)])).toEqual([
    ['stole', 'steal'],
    ['saw', undefined],
  ]);
});
