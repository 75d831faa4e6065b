import { arrange } from '#machines/patatrap-quest/arrange.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import type { Demo } from '#src/learn/teaching.ts';
import { BOARDS, door, OUR_CASTLE, TOWER } from './parts.ts';

const roll = { type: 'roll' } as const;
const draw = { type: 'draw' } as const;

export const demo: Demo<Patatrap> = {
  names: ['Fox', 'Owl'],
  viewer: 0,
  ours: OUR_CASTLE,
  position: arrange({
    daredevils: [{}, {}],
    trapdoors: { 1: 'sword', 3: 'bow', 4: 'gesundheit', 5: 'thief' },
    stairs: 5,
    topCards: ['sword', 'bow', 'sword'],
    script: { white: [2, 1, 2, 2, 1, 3], yellow: [1, 1, 1, 'wake', 'wake', 2] },
  }),
  steps: [
    {
      caption:
        'Fox and Owl are racing to beat Shlob, the spider in the tower. They need Swords and Bows.',
      points: TOWER,
    },
    {
      caption: 'Fox rolls a 2 and a 1, and may move 1, 2 or 3 trapdoors.',
      moves: [roll],
      points: '.dice',
    },
    {
      caption: 'Fox moves 2 and opens that trapdoor. A Sword! That is a whole turn.',
      moves: [{ type: 'move', to: 1 }],
      points: door(1),
    },
    { caption: 'Owl rolls two 1s, and wants to go further.', moves: [roll], points: '.dice' },
    {
      caption: 'So Owl puts the Familiar to sleep, and rolls again.',
      moves: [{ type: 'reroll' }],
      points: `${BOARDS} > li:last-child`,
    },
    {
      caption:
        'Owl moves 3. Fox’s open trapdoor is not counted, so Owl reaches number 4, and a Bow.',
      moves: [{ type: 'move', to: 3 }],
      points: door(3),
    },
    {
      caption: 'Fox rolls, jumps over Owl, and finds Gesundheit!, which gives a choice of Item.',
      moves: [roll, { type: 'move', to: 4 }],
      points: door(4),
    },
    {
      caption: 'Fox chooses a Bow, and now holds one of each.',
      moves: [{ type: 'choose', item: 'bow' }],
      points: `${BOARDS} > li:first-child`,
    },
    {
      caption: 'Owl rolls the bell, which wakes the Familiar. Owl must move by the other die.',
      moves: [roll],
      points: '.dice',
    },
    {
      caption: 'It is the Thief. Owl has to give the Bow back.',
      moves: [
        { type: 'move', to: 5 },
        { type: 'discard', item: 'bow' },
      ],
      points: door(5),
    },
    {
      caption: 'Fox rolls more than enough to climb the stairs, and goes up to fight.',
      moves: [roll, { type: 'move', to: 'tower' }],
      points: TOWER,
    },
    {
      caption: 'The first card asks for a Sword. Fox pays it and keeps the card.',
      moves: [draw],
      points: TOWER,
    },
    {
      caption: 'The second asks for a Bow. Two cards! But Fox must draw again.',
      moves: [draw],
      points: TOWER,
    },
    {
      caption: 'Fox has nothing left, and is thrown back to the entrance.',
      moves: [draw, { type: 'putBack' }],
      points: '[aria-label^="Fox’s pawn"]',
    },
    {
      caption:
        'Fox keeps both cards, and knows that a Sword will win the third. Can Owl get there first?',
      points: `${BOARDS} > li:first-child`,
    },
  ],
};
