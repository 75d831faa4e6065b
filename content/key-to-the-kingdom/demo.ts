import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import type { Demo } from '#src/learn/teaching.ts';
import { die, fight, go, hide, steal } from './moves.ts';
import { PAIR } from './widgets/fields.ts';

const BANNER = '.over p';
const CARD = '.face';
const DIE = '.tray';
const MOVER = '.sheet > .active';
const KNIGHT = '[aria-label="Adventurers"] > li:first-child';
const ELF = '[aria-label="Adventurers"] > li:last-child';

export const demo: Demo<KeyGame> = {
  names: PAIR,
  viewer: 0,
  ours: 'the map, and the tests for the hazard and the monster',
  position: arrange({
    adventurers: [{}, { place: 'b-pool-n/b-pool-e/2', holders: ['ice'] }],
    cards: { banshee: 'crown', ice: 'key' },
    monsters: ['demonic-dwarf'],
    throws: [7, 3, 6, 4, 6, 6, 4, 2, 5, 8, 1, 6, 2, 4],
  }),
  steps: [
    {
      caption: 'Knight needs the Key and one more Treasure. Elf has won a holder already.',
      points: ELF,
    },
    {
      caption: 'Knight throws a 7. The Demon King moves first, straight to his space 7.',
      moves: [die],
      points: DIE,
    },
    {
      caption: 'Knight sets off. After five steps a White Dagger stops him, at the Rat Pit.',
      moves: [go('rat-s')],
      points: CARD,
    },
    {
      caption: 'He tries the hazard at once, and gets across. His turn ends on the far Dagger.',
      moves: [die, die],
      points: CARD,
    },

    {
      caption: 'Elf throws a 4. The Demon King goes to his 4, and she walks four spaces.',
      moves: [die, go('b-east/b-pool-e/4')],
      points: MOVER,
    },
    {
      caption: 'Knight throws a 6, but chooses to stop at the Black Dagger. He draws a monster.',
      moves: [die, fight('banshee-w')],
      points: CARD,
    },
    {
      caption: 'He wins the fight, goes in, and looks in the holder in secret. It is the Crown!',
      moves: [die, die],
      points: KNIGHT,
    },
    {
      caption: 'Elf throws a 2, and walks on towards the Banshee Towers.',
      moves: [hide, die, go('b-east/b-pool-e/2')],
      points: MOVER,
    },
    {
      caption: 'Knight leaves with a 5, counting the Black Dagger as 1. He lands exactly on Elf.',
      moves: [die, go('b-east/b-pool-e/2')],
      points: MOVER,
    },
    {
      caption: 'He steals her holder, and only then looks inside. It is the Key!',
      moves: [steal('ice')],
      points: KNIGHT,
    },
    {
      caption: 'A thief throws again to get away: an 8. This throw does not move the Demon King.',
      moves: [hide, die, go('b-pool-n')],
      points: MOVER,
    },
    {
      caption: 'Elf throws a 1. The Demon King lands next to her, so she goes to the dungeon.',
      moves: [die],
      points: BANNER,
    },
    {
      caption: 'Knight throws a 6, and heads for home.',
      moves: [die, go('long/b-fork/2')],
      points: MOVER,
    },
    {
      caption: 'Elf needs a 1 or an 8 to get out. She throws a 2, and has two tries left.',
      moves: [die],
      points: ELF,
    },
    {
      caption: 'Knight reaches Start with the Key and the Crown, and wins.',
      moves: [die, go('start')],
      points: BANNER,
    },
    { caption: 'Elf now has six throws to get out too, or be locked in for ever.', points: ELF },
  ],
};
