import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import type { Demo } from '#src/learn/teaching.ts';

const [LAKE, CIRCLES, CAMP, QUARRY, ALCHEMIST, VILLAGE, MARSH, CRATER] = [4, 5, 6, 7, 8, 9, 10, 11];
const BOAR = tokenNamed('Boar', undefined, 1);

const MOON_TRACK = '[aria-label^="Moon track"]';
const GOALS = '[aria-label="Goals"]';
const BEAST = '[data-name="enemy -1"]';
const tile = (kind: string): string => `button[data-tile="${kind}"]`;
const board = (seat: number): string => `.heroes > :nth-child(${seat + 1})`;

const roll = { type: 'roll' } as const;
const settle = { type: 'resolve', guard: 0 } as const;

export const demo: Demo<Avel> = {
  names: ['Rowan', 'Isolde'],
  ours: 'the drawing, and the names of the monsters and items',
  position: arrange({
    moon: 11,
    heroes: [
      { tile: CAMP, coins: 0, items: [held('Frost shield')] },
      { tile: CIRCLES, coins: 3, toughness: 3, items: [held('Lucky axe')] },
    ],
    faceDown: [LAKE, ALCHEMIST, CRATER],
    monsters: [{ token: BOAR, tile: VILLAGE }],
    script: {
      green: ['attack', 'defence', 'attack', 'attack'],
      black: ['attack', 'defence'],
      purple: ['attack', 'blank'],
    },
  }),
  steps: [
    {
      caption:
        'Rowan and Isolde guard this castle together. If one monster gets in, they both lose.',
      points: tile('castle'),
    },
    {
      caption:
        'The moon track is their clock. We join them with 1 round left before the Beast comes.',
      points: MOON_TRACK,
    },
    {
      caption: 'A turn is 2 actions. Rowan’s first is a move to the village, where a Boar lurks.',
      moves: [{ type: 'move', tile: VILLAGE }],
      points: tile('village'),
    },
    {
      caption: 'His second is a battle: his 2 green dice against the Boar’s black and purple.',
      moves: [{ type: 'fight', enemy: BOAR }],
    },
    {
      caption:
        'Swords are attacks. Rowan rolls 1 and the Boar rolls 2, but his shield cancels one of those.',
      moves: [roll],
      points: '.lane',
    },
    {
      caption: 'So each loses 1 toughness. That was one clash, and a battle allows up to 3.',
      moves: [settle],
      points: '[aria-label="Battle"] header [role="img"]',
    },
    {
      caption: 'In the second clash Rowan rolls 2 attacks. The Boar cancels only one.',
      moves: [roll],
      points: '.cancelled',
    },
    {
      caption: 'The Boar falls, and its reward of 4 coins goes into Rowan’s backpack.',
      moves: [settle],
      points: board(0),
    },
    {
      caption: 'Isolde’s turn. She moves onto a face-down tile and turns it up: the alchemist.',
      moves: [{ type: 'move', tile: ALCHEMIST }],
      points: tile('alchemist'),
    },
    {
      caption: 'Her second action uses that tile. For 3 coins, her axe will add an orange die.',
      moves: [{ type: 'improve' }],
      points: board(1),
    },
    {
      caption:
        'The round ends, so the clock moves on. Most spaces bring monsters or heal. This is the Black Moon!',
      moves: [{ type: 'upgrade', item: held('Lucky axe').id }],
      points: MOON_TRACK,
    },
    {
      caption:
        'Every tile turns up. The Beast lands on the crater, beside a big monster from its lair.',
      points: BEAST,
    },
    {
      caption:
        'Rowan moves to the quarry, and pays 3 coins for a wall. It will stop one monster, once.',
      moves: [{ type: 'move', tile: QUARRY }, { type: 'wall' }],
      points: `${GOALS} > :last-child`,
    },
    {
      caption: 'Isolde rests for one action, and goes from 3 toughness to 5.',
      moves: [{ type: 'rest' }],
      points: board(1),
    },
    {
      caption:
        'She joins Rowan, and the round ends. Now every enemy steps 1 tile towards the castle.',
      moves: [
        { type: 'move', tile: QUARRY },
        { type: 'endTurn' },
        { type: 'route', tile: VILLAGE },
        { type: 'route', tile: MARSH },
      ],
      points: BEAST,
    },
    {
      caption:
        'To win, they must defeat the Beast, with its 14 toughness, and every other monster.',
      points: GOALS,
    },
  ],
};
