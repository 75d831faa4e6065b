import { expect, test } from 'vitest';
import { BOX } from '#machines/avel/box.ts';
import { readPosition } from '#machines/core/stored-position.ts';
import { storePosition } from '#machines/core/to-save.ts';
import * as t from './table.ts';

const stored = storePosition(
  t.battling(t.WOLF, {}, { variant: 'moon-machines+oberon', faceDown: [t.QUARRY] }),
);
const setup = { components: BOX, seats: stored.state.heroes };

test('a position in a battle opens as it was stored', () => {
  expect(t.phaseOf(readPosition(t.game, setup, stored))).toBe('ready');
});

test.each([
  ['an enemy off the map', (state) => (state.enemies[0].tile = 30), 'not in this game'],
  ['a battle with nobody', (state) => (state.enemies = []), 'not in this game'],
  [
    'an item from another box',
    (state) => state.heroes[0].items.push({ id: 40, upgraded: false }),
    'not in this game',
  ],
  ['Oberon away from the edge', (state) => (state.oberon.tile = t.MARKET), 'not in this game'],
  ['Oberon’s place at another tile', (state) => (state.oberon.place = 1), 'not in this game'],
  ['Oberon’s place beyond the edge', (state) => (state.oberon.place = 40), 'not in this game'],
  [
    'no quarry for the crater’s monsters',
    (state) => (state.hidden.tiles[t.QUARRY] = 'lake'),
    'not in this game',
  ],
  ['no machines', (state) => (state.machines = null), 'do not fit the quest'],
  ['a night before the Black Moon', (state) => (state.night = 1), 'do not fit the quest'],
  ['no battle', (state) => (state.battle = null), 'does not fit its phase'],
  [
    'a task in mid-battle',
    (state) => state.debts.push({ kind: 'take', seat: 0 }),
    'does not fit its phase',
  ],
])('a stored position with %s is refused', (_fault, spoil, reason) => {
  const forged = structuredClone(stored);
  spoil(forged.state);
  expect(() => readPosition(t.game, setup, forged)).toThrow(reason);
});
