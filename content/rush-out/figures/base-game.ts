import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import type { Figure } from '#src/learn/teaching.ts';
import { DWARF, gust, KNIGHT, put, THIEF } from '../actions.ts';
import { DRAGON, DUNGEON, HEROES_DECK, mat, named, ORDEALS, OUR_CARDS, SPELLS } from '../parts.ts';
import { BASE_GAME, BIG_ROWS, namesFor, ROWS } from '../widgets/table.ts';

const three = { names: namesFor(3), ours: OUR_CARDS };
const base = { variant: BASE_GAME, rows: BIG_ROWS };

export const baseFigures: Record<string, Figure<RushOut>> = {
  table: {
    ...three,
    position: arrange({ ...base, players: [{}, {}, {}] }),
    only: '.lair, .dungeon',
    callouts: [
      { at: mat(SORCERER), text: 'The sorcerer’s 5 dice' },
      { at: '.lair .pile', text: 'The deck of Spells, beside 3 face-up cards' },
      { at: HEROES_DECK, text: 'The heroes’ deck of Ordeals, beside 3 more' },
      { at: mat(DWARF), text: 'Each hero’s 3 dice, in one colour' },
    ],
    ours: 'the drawing, the cards, the characters and the size of the decks',
    caption: 'Three players, ready to race.',
    alt: 'The sorcerer has five dice, three face-up Spells and a deck. Below, two heroes have three dice each, and share three face-up Ordeals and a deck.',
  },
  complete: {
    ...three,
    position: arrange({
      ...base,
      players: [{}, { on: 'heroes-0', placed: ['sword', 'sword'], hand: ['sword'] }, {}],
    }),
    moves: put(KNIGHT, 'heroes-0', 'sword', 2),
    pair: true,
    only: DUNGEON,
    callouts: [
      {
        at: named('Left'),
        text: 'Two Swords are covered, and the Knight has rolled a third',
        when: 'before',
      },
      { at: named('Left'), text: 'A new card takes the Troll’s place' },
      { at: HEROES_DECK, text: 'The deck is one card shorter' },
    ],
    caption: 'The Knight completes a card.',
    alt: 'Before: two of the Knight’s dice are on a Troll card that needs three Swords, and the deck has 9 cards. After: a new card is there, the deck has 8, and the Knight has all three dice back.',
  },
  sharing: {
    names: namesFor(4),
    ours: OUR_CARDS,
    position: arrange({
      ...base,
      players: [
        {},
        { on: 'heroes-1', placed: ['key', 'key'], hand: ['potion'] },
        { on: 'heroes-1', placed: ['key'], hand: ['sword', 'torch'] },
        { hand: ['key', 'shield', 'potion'] },
      ],
    }),
    only: DUNGEON,
    callouts: [
      {
        at: `${named('Middle')} .spaces`,
        text: 'The Knight and the Dwarf share the Door: two colours',
      },
      { at: mat(THIEF), text: 'The Thief has the last Key, but would be a third colour' },
    ],
    caption: 'Only the Knight or the Dwarf can finish this Door.',
    alt: 'A Door needs four Keys. The Knight’s dice cover two and the Dwarf’s one. The Thief holds a Key, and may not place it.',
  },
  stars: {
    ...three,
    position: arrange({
      ...base,
      players: [
        { hand: ['star', 'potion', 'shield', 'key', 'potion'] },
        { hand: ['star', 'sword', 'potion'] },
        {},
      ],
    }),
    moves: [...put(KNIGHT, 'heroes-0', 'sword', 0), ...put(SORCERER, 'sorcerer-2', 'torch', 0)],
    only: '.lair, .dungeon',
    marksOn: ORDEALS,
    callouts: [
      {
        at: `${named('Left Troll')} .space`,
        text: 'The Knight’s symbol is the Sword, so this Star covers one',
      },
      { at: [40, -8], text: 'The Door’s yellow banner shows a Torch' },
      { at: [63.5, -21], text: 'So the sorcerer’s Star can cover a Torch' },
    ],
    caption: 'The same face means different things.',
    alt: 'The Knight’s Star covers a Sword on the Troll. A banner on the heroes’ Door shows a Torch, and the sorcerer’s Star covers a Torch on a Spell.',
  },
  spells: {
    ...three,
    position: arrange({ ...base, players: [{}, {}, {}] }),
    only: SPELLS,
    marksOn: SPELLS,
    callouts: [
      { at: [16, 99], text: 'Moves the dragon. We call it a Summons' },
      { at: [41, 99], text: 'Knocks dice off a card. We call it a Gust' },
      { at: [65, 99], text: 'Adds a card to the heroes’ deck. We call it a Curse' },
    ],
    ours: 'the drawing, the Spells’ names and the symbols that they need',
    caption: 'Three kinds of Spell.',
    alt: 'The sorcerer’s three face-up cards: a Summons, a Gust and a Curse.',
  },
  gust: {
    ...three,
    position: arrange({
      ...base,
      players: [
        { on: 'sorcerer-1', placed: ['shield', 'shield'], hand: ['shield', 'key', 'potion'] },
        { on: 'heroes-1', placed: ['key', 'key'], hand: ['torch'] },
        { on: 'heroes-1', placed: ['key'], hand: ['potion', 'sword'] },
      ],
    }),
    moves: [gust(2, 1)],
    pair: true,
    only: ORDEALS,
    callouts: [
      { at: `${named('Middle')} .spaces`, text: 'The heroes are one Key short', when: 'before' },
      { at: `${named('Middle')} .spaces`, text: 'They must start the Door again' },
    ],
    caption: 'The sorcerer completes the Spell that removes dice, and picks the Door.',
    alt: 'Before: three dice lie on a Door that needs four Keys. After: the Door is empty.',
  },
  dragon: {
    ...three,
    position: arrange({
      ...base,
      rows: ROWS,
      players: [{ on: 'sorcerer-0', placed: ['sword', 'sword', 'sword'], hand: ['key'] }, {}, {}],
    }),
    moves: put(SORCERER, 'sorcerer-0', 'key', 3),
    pair: true,
    only: ORDEALS,
    marksOn: ORDEALS,
    callouts: [
      { at: [6.5, 35], text: 'The dragon at its start, above the Dragon tile', when: 'before' },
      { at: DRAGON, text: 'One step on, it blocks the Troll' },
      { at: HEROES_DECK, text: 'Three more steps would bring it to the deck' },
    ],
    ours: 'the drawing, the cards, and the 2 Stars that the Dragon tile takes',
    caption: 'A Spell moves the dragon.',
    alt: 'Before: the dragon waits at the left of the heroes’ three cards, over a tile with two Star spaces. After: it stands on the first card, whose spaces are barred.',
  },
  'last-card': {
    ...three,
    position: arrange({
      ...base,
      players: [{}, { on: 'heroes-0', placed: ['sword', 'sword'], hand: ['sword'] }, {}],
      left: { heroes: 1 },
    }),
    moves: put(KNIGHT, 'heroes-0', 'sword', 2),
    pair: true,
    only: ORDEALS,
    callouts: [
      { at: HEROES_DECK, text: 'One card to go', when: 'before' },
      { at: HEROES_DECK, text: 'The deck is empty: one round won, of the two that they need' },
    ],
    caption: 'The heroes complete the Troll, draw their last card, and win the round.',
    alt: 'Before: the heroes’ deck has one card, and the Troll needs one more die. After: the deck is empty and one of two trophies is lit, though three cards are still face up.',
  },
};
