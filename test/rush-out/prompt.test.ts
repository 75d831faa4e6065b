import { expect, test } from 'vitest';
import { ROWS } from '#content/rush-out/widgets/table.ts';
import { arrange, type Seating } from '#machines/rush-out/arrange.ts';
import { game } from '#machines/rush-out/game.ts';
import { prompt } from '#src/games/rush-out/prompt.ts';

const view = (position) => game.view(position, null);

test.each<[string, Seating, string]>([
  ['unrolled dice', {}, 'roll your dice.'],
  ['no die that fits', { hand: ['shield', 'potion', 'shield'] }, 'roll your dice.'],
  [
    'a die that fits',
    { hand: ['key', 'potion', 'shield'] },
    'tap a glowing card or tile to place a die.',
  ],
  [
    'dice that fit only another card',
    { on: 'heroes-0', placed: ['sword'], hand: ['torch', 'torch'] },
    'roll, or take back to start elsewhere.',
  ],
  [
    'only a Familiar that fits',
    { hand: ['shield', 'potion', 'shield'], familiars: ['active'] },
    'roll, or tap your Familiar and then a card.',
  ],
])('a racing hero with %s is asked for a move that can be made', (_case, hero, expected) => {
  expect(prompt(view(arrange({ players: [{}, hero, {}], rows: ROWS })), 1)).toBe(expected);
});

test.each<[Seating, string]>([
  [{ hand: ['key', 'potion', 'shield'] }, 'tap a glowing card or tile to place a die.'],
  [
    { on: 'heroes-0', placed: ['sword'], hand: ['torch', 'torch'] },
    'no die fits. End your turn, or take back.',
  ],
  [{ hand: ['shield'], familiars: ['active'] }, 'tap your Familiar and a card, or end your turn.'],
])('a turn that began with a roll never asks for another: %j', (hero, expected) => {
  const at = arrange({ variant: 'relaxed+roll-first', players: [{}, hero, {}], rows: ROWS });
  expect(prompt(view(at), 1)).toBe(expected);
});

test('a hero under the dragon is told so', () => {
  const hero: Seating = { on: 'heroes-0', placed: ['sword'] };
  const blocked = view(arrange({ players: [{}, hero, {}], rows: ROWS, dragon: 1 }));
  expect(prompt(blocked, 1)).toBe('take back from under the dragon, or stay.');
  expect(prompt(blocked, 2)).toBe('roll your dice.');
});
