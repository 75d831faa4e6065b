import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import type { Demo } from '#src/learn/teaching.ts';
import { DWARF, gust, KNIGHT, put, roll } from './actions.ts';
import { DRAGON, HEROES_DECK, mat, named, OUR_CARDS } from './parts.ts';
import { BIG_ROWS, HERO_FAMILIAR, namesFor } from './widgets/table.ts';

const KNAPSACK = `${mat(KNIGHT)} button`;

export const demo: Demo<RushOut> = {
  names: namesFor(3),
  ours: `${OUR_CARDS}. The race itself follows reviews`,
  position: arrange({
    players: [{}, {}, {}],
    movers: [SORCERER, KNIGHT, DWARF],
    rows: BIG_ROWS,
    left: { heroes: 3, sorcerer: 3 },
    // One roll a line.
    // prettier-ignore
    rolls: [
      'shield', 'shield', 'key', 'potion', 'torch',
      'sword', 'sword', 'potion',
      'torch', 'torch', 'shield',
      'star',
      'shield', 'potion', 'key',
      'sword', 'sword', 'sword', 'key', 'potion',
      'star', 'star', 'potion',
      'star', 'star', 'shield',
      'key', 'key', 'potion',
      'key', 'sword', 'shield',
      'torch', 'torch', 'torch',
    ],
  }),
  steps: [
    {
      caption:
        'Two heroes are racing the sorcerer to empty a deck. We join them with 3 cards left in each.',
      points: '.pile',
    },
    {
      caption: 'There are no turns. The sorcerer, the Knight and the Dwarf all roll.',
      moves: [roll(SORCERER), roll(KNIGHT), roll(DWARF)],
      points: '.dungeon .mat',
    },
    {
      caption: 'The Troll asks for three Swords. The Knight has two, and puts them on it.',
      moves: put(KNIGHT, 'heroes-0', 'sword', 0, 1),
      points: named('Left Troll'),
    },
    {
      caption:
        'The Knight rerolls the last die, and gets a Star. For the Knight, a Star is a Sword.',
      moves: [roll(KNIGHT)],
      points: mat(KNIGHT),
    },
    {
      caption: 'It completes the Troll. The dice come back, and a new card is drawn. Two to go!',
      moves: put(KNIGHT, 'heroes-0', 'sword', 2),
      points: HEROES_DECK,
    },
    {
      caption:
        'Nobody has been waiting. The Dwarf starts on the Ghost, and the sorcerer on a Spell, the Gust.',
      moves: [
        ...put(DWARF, 'heroes-2', 'torch', 0, 1),
        ...put(SORCERER, 'sorcerer-1', 'shield', 0, 1),
      ],
      points: `${named('Right Ghost')}, ${named('Middle Gust')}`,
    },
    {
      caption: 'The sorcerer rolls the last Shield. The Gust blows the Dwarf’s dice off the Ghost.',
      moves: [roll(SORCERER), gust(2, 2)],
      points: named('Right Ghost'),
    },
    {
      caption:
        'A lucky roll fills the Summons. The dragon steps onto the heroes’ first card, and blocks it.',
      moves: [
        roll(SORCERER),
        ...put(SORCERER, 'sorcerer-0', 'sword', 0, 1, 2),
        ...put(SORCERER, 'sorcerer-0', 'key', 3),
      ],
      points: DRAGON,
    },
    {
      caption: 'The Dwarf rolls two Stars, and fills the Dragon tile. The dragon goes back a step.',
      moves: [roll(DWARF), ...put(DWARF, 'dragon', 'star', 0, 1)],
      points: named('Dragon tile'),
    },
    {
      caption:
        'The Knight rolls two Stars too, and fills the Knapsack. That makes its Familiar Active.',
      moves: [roll(KNIGHT), ...put(KNIGHT, 'home-1', 'star', 0, 1)],
      points: KNAPSACK,
    },
    {
      caption: 'The Door needs four Keys, so the heroes share it. Two colours is the limit.',
      moves: [
        roll(KNIGHT),
        roll(DWARF),
        ...put(KNIGHT, 'heroes-1', 'key', 0, 1),
        ...put(DWARF, 'heroes-1', 'key', 0),
      ],
      points: named('Middle Door'),
    },
    {
      caption:
        'A Familiar is any face but a Star. The Knight plays it as the last Key. One card to go!',
      moves: put(KNIGHT, 'heroes-1', 'key', HERO_FAMILIAR),
      points: HEROES_DECK,
    },
    {
      caption:
        'The Familiar has gone home, Inactive. It needs two more Stars before it can help again.',
      points: KNAPSACK,
    },
    {
      caption: 'The sorcerer has only one card left too. But the Dwarf rolls three Torches!',
      moves: [roll(DWARF)],
      points: `${mat(DWARF)}, .lair .pile`,
    },
    {
      caption:
        'They complete the Ghost, and the heroes draw their last card. One round won, and two win the game.',
      moves: put(DWARF, 'heroes-2', 'torch', 0, 1, 2),
      points: '.scroll',
    },
  ],
};
