import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import type { Figure } from '#src/learn/teaching.ts';
import { DWARF, KNIGHT, put } from '../actions.ts';
import { DUNGEON, HERO_MATS, mat, named, OUR_CARDS, OUR_TILES } from '../parts.ts';
import { BIG_ROWS, HERO_FAMILIAR, namesFor } from '../widgets/table.ts';

const names = namesFor(3);

export const familiarFigures: Record<string, Figure<RushOut>> = {
  tiles: {
    names,
    position: arrange({ players: [{}, {}, {}], rows: BIG_ROWS }),
    only: '.mats',
    callouts: [
      { at: named('Coffer'), text: 'The Coffer: two Inactive Familiars, and two Star spaces' },
      {
        at: `${mat(DWARF)} button`,
        text: 'A Knapsack: one Inactive Familiar, and two Star spaces',
      },
    ],
    ours: OUR_TILES,
    caption: 'Every Familiar starts Inactive, on its owner’s tile.',
    alt: 'The sorcerer’s Coffer holds two dim tokens. Each hero’s Knapsack holds one. Every tile has two spaces marked with a Star.',
  },
  activate: {
    names,
    position: arrange({
      players: [
        {},
        { on: 'home-1', placed: ['star'], hand: ['key', 'potion'] },
        { hand: ['star', 'torch', 'sword'] },
      ],
      rows: BIG_ROWS,
    }),
    moves: put(DWARF, 'home-1', 'star', 0),
    pair: true,
    only: HERO_MATS,
    callouts: [
      {
        at: `${mat(KNIGHT)} button`,
        text: 'The Knight has placed one Star, and the Dwarf has rolled another',
        when: 'before',
      },
      {
        at: `${mat(KNIGHT)} button`,
        text: 'The Knight’s Familiar is Active, and both dice are back',
      },
    ],
    ours: OUR_TILES,
    caption: 'The Dwarf adds the second Star to the Knight’s Knapsack.',
    alt: 'Before: one Star lies on the Knight’s Knapsack, under a dim token. After: the token is bright, and both Star spaces are empty again.',
  },
  familiar: {
    names,
    position: arrange({
      players: [
        {},
        { on: 'heroes-1', placed: ['key', 'key'], hand: ['potion'], familiars: ['active'] },
        {},
      ],
      rows: BIG_ROWS,
    }),
    moves: put(KNIGHT, 'heroes-1', 'key', HERO_FAMILIAR),
    only: DUNGEON,
    callouts: [
      {
        at: `${named('Middle')} .space:nth-child(3)`,
        text: 'The round Familiar covers a Key, beside the Knight’s two dice',
      },
      { at: `${mat(KNIGHT)} button`, text: 'Its Knapsack is empty until it comes home' },
    ],
    ours: OUR_CARDS,
    caption: 'With a Familiar, the Knight can fill four spaces alone.',
    alt: 'A Door needs four Keys. The Knight’s dice cover two, and the Knight’s Familiar a third. The Knight has one die left to roll for the last.',
  },
  coffer: {
    names,
    position: arrange({
      players: [{ hand: ['star', 'star', 'key', 'sword', 'potion'] }, {}, {}],
      rows: BIG_ROWS,
    }),
    moves: put(SORCERER, 'home-0', 'star', 0, 1),
    pair: true,
    only: '.lair .mats',
    callouts: [{ at: named('Coffer'), text: 'One is Active. The other needs two more Stars' }],
    ours: OUR_TILES,
    caption: 'Two Stars on the Coffer turn over one Familiar.',
    alt: 'Before: the sorcerer holds two Stars, and both Familiars are dim. After: one Familiar is bright.',
  },
};
