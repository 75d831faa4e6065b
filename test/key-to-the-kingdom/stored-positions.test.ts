import { expect, test } from 'vitest';
import { makeChance } from '#machines/core/chance.ts';
import { playablePosition } from '#machines/core/stored-position.ts';
import { storePosition } from '#machines/core/to-save.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { after, cross, thrown } from './table.ts';

const setup = { components: game.components, seats: [{}, {}] };
const atRatPit = after(thrown(['rat-s', 'start'], [1]), cross);

function open(forge) {
  const stored = structuredClone(storePosition(atRatPit));
  stored.state.chance = makeChance(1);
  forge(stored.state, stored);
  return playablePosition(game, setup, stored);
}

test('a real position opens', () => {
  expect(open(() => {}).at).toEqual(['hazard', 'whiteDagger']);
});

test.each([
  [/off the board/, (state) => (state.adventurers[1].place = 'moon')],
  [/has no Adventurer/, (state) => (state.winner = 4)],
  [/before a win/, (state) => (state.adventurers[1].fate = 'safe')],
  [
    /fourth try/,
    (state) => Object.assign(state.adventurers[1], { place: 'ice-dungeon', misses: 3 }),
  ],
  [/Every Monster card/, (state) => (state.deck[29] = 'moon')],
  [/face up/, (state) => (state.lost = [state.guarded.pop()])],
  [/does not match its card/, (state) => (state.trial.id = 'moon')],
  [/does not match its card/, (state) => (state.trial.progress.count = 2)],
  [/already settled/, (state) => (state.trial.outcome = 'won')],
  [/missing/, (state) => (state.trial = null)],
  [/missing/, (_, stored) => (stored.at = ['deepMagic'])],
  [/missing/, (_, stored) => (stored.at = ['over'])],
])('a forged position is refused: %s', (reason, forge) => {
  expect(() => open(forge)).toThrow(reason);
});
