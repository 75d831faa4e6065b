import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Figure } from '#src/learn/teaching.ts';
import LaidOut from './drawings/LaidOut.svelte';
import Treasures from './drawings/Treasures.svelte';
import { die, fight, go, hide, steal } from './moves.ts';
import { CARD, closedBoard, closeUp, MAP, mat, MATS, spread, THROW } from './parts.ts';

const start = closeUp('banshee', 0, 250, 350);
const towers = closeUp('banshee', 10, 10, 230);
const door = closeUp('banshee', 15, 10, 195);
const pit = closeUp('banshee', 0, 135, 295);
const fork = closeUp('banshee', 0, 320, 160);
const gate = closeUp('banshee', 0, 385, 215);
const snakes = closeUp('banshee', 240, 445, 155);
const stones = closeUp('castle', 70, 405, 190);

const newGame = arrange({ adventurers: [{}, {}] });
const atTheDoor = arrange({
  adventurers: [{ place: 'b-east' }, {}],
  cards: { banshee: 'crown' },
  monsters: ['demonic-dwarf'],
  throws: [6, 6, 4],
});
const withoutRopeOrFood = GEAR.filter((each) => each !== 'rope' && each !== 'food');

export const figures: Record<string, Figure<KeyGame>> = {
  kingdom: {
    ...closedBoard.view,
    position: newGame,
    only: MAP,
    callouts: [
      { at: closedBoard.by('start', 105, 10), text: 'Start: the way in, and the way out' },
      { at: closedBoard.by('banshee', 105, -55), text: 'A Key Location: the Banshee Towers' },
      { at: closedBoard.by('ice', -85, -45), text: 'Another: the Ice Palace' },
    ],
    ours: 'the map',
    caption: 'The board starts closed, showing two of its six Worlds.',
    alt: 'A green World and an icy one lie side by side, joined by winding tracks. Each has one stronghold.',
  },
  treasures: {
    ...spread,
    part: Treasures,
    position: newGame,
    callouts: [
      { at: '[data-card="key"]', text: 'You need this, and any one of the next four' },
      { at: '[data-card="cobra"]', text: 'You do not want this' },
    ],
    ours: 'the pictures',
    caption: 'The six gold cards. Each Key Location hides one.',
    alt: 'The Key, the Chalice, the Crown of Glory, the Ring of Power, the Runesword and the Cobra.',
  },
  setup: {
    ...closedBoard.view,
    part: LaidOut,
    position: newGame,
    ours: 'the map and the pictures',
    caption: 'Ready for two players: Knight in blue, and Elf in green.',
    alt: 'Beside the closed board lie six bridge sections, the Monster pile, an empty discard tray, the Deep Magic pile and six holders. Both Adventurers and the Demon King stand in Start. Each player has an Axe, Fire, Food, Grappling Hook, Net, Rope, Shield and Sword.',
  },
  turn: {
    ...start.view,
    position: arrange({ adventurers: [{}, {}], throws: [5] }),
    moves: [die],
    only: `${THROW}, ${MAP}`,
    lit: true,
    callouts: [
      { at: start.by('b-pool-w/b-pool-n/2', 38, -35), text: 'The Demon King leaps to his space 5' },
      { at: start.by('long', 48, -4), text: 'Knight counts the long space as step 1' },
      { at: start.by('b-fork/b-pool-w/1', 5, 38), text: 'Step 5 is either gold marker' },
    ],
    ours: 'the map',
    caption: 'One throw moves the Demon King, and then you.',
    alt: 'The die shows 5. The Demon King stands on a red space numbered 5. Two routes of five steps lead out of Start.',
  },
  capture: {
    ...towers.view,
    position: arrange({ adventurers: [{}, { place: 'banshee-w/banshee-e/3' }], throws: [3] }),
    moves: [die],
    only: `${THROW}, ${MAP}`,
    callouts: [
      { at: towers.by('banshee-w/banshee-e/2', -36, 12), text: 'The Demon King lands on his 3' },
      { at: towers.by('banshee-w/banshee-e/3', 30, 12), text: 'Elf was here, one step from him' },
      { at: towers.by('banshee-dungeon', 46, -20), text: 'Now she is in this World’s dungeon' },
    ],
    ours: 'the map',
    caption: 'Anybody’s throw can get you captured.',
    alt: 'Knight has thrown a 3. The Demon King is on his space 3, and Elf has gone from the next space to the dungeon.',
  },
  hazard: {
    ...pit.view,
    position: arrange({ adventurers: [{ place: 'long/b-fork/2' }, {}], throws: [6, 3, 6] }),
    moves: [die, go('rat-s'), die, die],
    only: `${MAP}, ${CARD}`,
    arrows: [{ from: pit.by('long/b-fork/2', -24), to: pit.by('rat-s', -28, 14) }],
    callouts: [
      { at: pit.by('rat-s', 34), text: 'Knight threw a 6, but must stop here after 2' },
      { at: pit.by('rat-n', 36, 8), text: 'He gets across, and his turn ends here' },
    ],
    ours: 'the map, and the Rat Pit’s test',
    caption: 'A hazard has a White Dagger at each end.',
    alt: 'Knight stands on the far White Dagger of the Rat Pit. His throws of 3 and 6 passed its test.',
  },
  fight: {
    ...door.view,
    position: atTheDoor,
    moves: [die, fight('banshee-e'), die, die],
    viewer: 0,
    only: `${MAP}, ${CARD}, ${mat(0)}`,
    callouts: [
      { at: door.by('banshee-e', 18, -30), text: 'Knight stops at a Black Dagger, and fights' },
      { at: door.by('banshee', -58, -30), text: 'He wins, goes in, and finds the Crown' },
    ],
    ours: 'the map, and the monster’s test',
    caption: 'Beat the monster, and the holder is yours.',
    alt: 'Knight stands in the Banshee Towers. He has beaten the Demonic Dwarf, and holds the Crown of Glory.',
  },
  monster: {
    ...spread,
    position: atTheDoor,
    moves: [die, fight('banshee-e'), die, die],
    only: CARD,
    ours: 'the card',
    caption: 'The Axe adds 3 to Knight’s 4, which beats the foe’s 6.',
    alt: 'The Demonic Dwarf’s card, with a throw of 6 for the foe and 4 for Knight.',
  },
  theft: {
    ...fork.view,
    position: arrange({
      adventurers: [{ place: 'long/b-fork/1' }, { place: 'b-pool-w', holders: ['ice', 'temple'] }],
      throws: [4],
    }),
    moves: [die, go('b-pool-w'), steal('ice'), hide],
    only: `${MAP}, ${MATS}`,
    arrows: [{ from: fork.by('long/b-fork/1', 20, -3), to: fork.by('b-pool-w', -20, 16) }],
    callouts: [
      { at: fork.by('b-pool-w', 22, 30), text: 'Knight’s 4 ends exactly on Elf' },
      { at: `${mat(0)} .holders`, text: 'He takes one of her two holders' },
    ],
    ours: 'the map',
    caption: 'A theft. Now Knight throws again to get away.',
    alt: 'Knight and Elf share a space. He has her Ice Palace holder, and she still has the Temple of Martyrs one.',
  },
  fold: {
    ...spread,
    position: arrange({
      adventurers: [{ place: 'b-fork/b-pool-w/1' }, { place: 'i-north' }],
      throws: [2, 5],
    }),
    moves: [die, go('b-pool')],
    pair: true,
    only: MAP,
    hide: '.world text',
    marksOn: MAP,
    callouts: [
      { at: [24, 76], text: 'Knight jumps into this blue Whirlpool', when: 'before' },
      { at: [23, 58], text: 'The flaps open, and he is in one of four new Worlds' },
    ],
    ours: 'the map, and where the fold leaves each figure',
    caption: 'A Whirlpool folds the board.',
    alt: 'Before: the Banshee Towers and Ice Palace Worlds. After: those of the Temple of Martyrs, Demon Castle, Evil Tower and Island Fortress.',
  },
  cobra: {
    ...snakes.view,
    position: arrange({
      adventurers: [{ place: 'b-south/snake-w/1', holders: ['ice', 'temple', 'tower'] }, {}],
      cards: { ice: 'key', temple: 'chalice', tower: 'cobra' },
    }),
    viewer: 0,
    only: `${MAP}, ${mat(0)}`,
    ours: 'the map',
    caption: 'Knight cannot win until he has been to the Snake Pit.',
    alt: 'Knight holds the Key, the Chalice and the Cobra, two steps from the Snake Pit.',
  },
  home: {
    ...gate.view,
    position: arrange({
      adventurers: [{ place: 'long/b-fork/2', holders: ['ice', 'temple'] }, { place: 'b-south' }],
      cards: { ice: 'key', temple: 'chalice' },
      throws: [3],
    }),
    moves: [die, go('start')],
    only: `${MAP}, ${MATS}`,
    ours: 'the map',
    caption: 'Knight wins. Elf has six throws to follow him out.',
    alt: 'Knight is in Start with the Key and the Chalice. Elf is still on the track.',
  },
  equipment: {
    ...stones.view,
    position: arrange({
      adventurers: [{ place: 'c-south', gear: withoutRopeOrFood }, { place: 'c-west' }],
    }),
    only: `${MAP}, ${mat(0)}`,
    callouts: [{ at: stones.by('ring-w', 0, 36), text: 'A visit here brings both cards back' }],
    ours: 'the map',
    caption: 'Knight has lost his Food and his Rope.',
    alt: 'Knight is two steps from the Ring of Stones, with two gaps in his row of eight Equipment cards.',
  },
};
