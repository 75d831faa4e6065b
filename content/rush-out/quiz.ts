import type { Seat } from '#machines/core/game.ts';
import { playLine } from '#machines/core/line.ts';
import { nth, unique } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import { game, type RushOut } from '#machines/rush-out/game.ts';
import { cardName } from '#machines/rush-out/names.ts';
import { familiarsOf, isPlaced, isWaiting } from '#machines/rush-out/pieces.ts';
import { cardAt } from '#machines/rush-out/places.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import type { Question } from '#src/learn/teaching.ts';
import { gust, KNIGHT, put, THIEF } from './actions.ts';
import { DUNGEON, OUR_CARDS, OUR_TILES } from './parts.ts';
import { BASE_GAME, BIG_ROWS, HERO_FAMILIAR, namesFor, ROWS } from './widgets/table.ts';

const heroes = { names: namesFor(3), only: DUNGEON, ours: OUR_CARDS };

/** The cards on which a seat may now place any of these pieces. */
const cardsFor =
  (seat: Seat, ...pieces: number[]) =>
  ({ position }: Step<RushOut>): string => {
    const names = game.legalMoves(position, seat).flatMap((move) => {
      const card =
        move.type === 'place' && pieces.includes(move.piece) && cardAt(position.state, move.on);
      return card ? cardName(card) : [];
    });
    return names.length > 0 ? listed(unique(names), 'or') : 'None';
  };

export const quiz: readonly Question<RushOut>[] = [
  {
    figure: {
      ...heroes,
      position: arrange({
        variant: BASE_GAME,
        players: [{}, { on: 'heroes-0', placed: ['sword'], hand: ['key', 'torch'] }, {}],
        rows: ROWS,
      }),
      alt: 'The Knight has a Sword on the Troll, and holds a Key and a Torch. The Door needs Keys, and the Ghost Torches.',
    },
    ask: 'The Knight leaves a die on the Troll, and rolls a Key and a Torch. Which cards can take them?',
    options: ['Door or Ghost', 'Troll', 'None'],
    answer: cardsFor(KNIGHT, 1, 2),
    why: 'All your placed dice must be on one card. The Knight would have to take the Sword back first.',
    rule: cite('rush-one-location'),
  },
  {
    figure: {
      ...heroes,
      position: arrange({
        variant: BASE_GAME,
        players: [{}, { hand: ['star', 'potion', 'shield'] }, {}],
        rows: ROWS,
      }),
      alt: 'The Knight, whose symbol is the Sword, holds a Star. The Troll needs Swords, the Door Keys and the Ghost Torches.',
    },
    ask: 'The Knight rolls a Star. Which cards can take it?',
    options: ['Troll', 'Troll, Door or Ghost', 'None'],
    answer: cardsFor(KNIGHT, 0),
    why: 'A hero’s Star is only the symbol on that hero’s character.',
    rule: cite('rush-hero-star'),
  },
  {
    figure: {
      names: heroes.names,
      position: arrange({
        players: [
          { on: 'home-0', placed: ['star'], hand: ['star', 'key', 'sword', 'key'] },
          {},
          {},
        ],
        rows: ROWS,
      }),
      only: '.lair .mats',
      ours: OUR_TILES,
      alt: 'The Coffer holds one Star and two Inactive Familiars. The sorcerer has another Star in hand.',
    },
    ask: 'The sorcerer adds a second Star to the Coffer. How many Familiars turn Active?',
    options: ['0', '1', '2'],
    answer(step) {
      const { state } = playLine(game, step, put(SORCERER, 'home-0', 'star', 1)).position;
      return String(nth(state.players, SORCERER).pieces.filter(isWaiting).length);
    },
    why: 'Each filling of the Coffer activates one. Both cost four Stars.',
    rule: cite('rush-coffer-one'),
  },
  {
    figure: {
      ...heroes,
      names: namesFor(4),
      position: arrange({
        players: [
          {},
          { on: 'heroes-1', placed: ['key', 'key'] },
          { on: 'heroes-1', placed: ['key'] },
          { familiars: ['active'] },
        ],
        rows: BIG_ROWS,
      }),
      alt: 'The Knight and the Dwarf have dice on the Door. The Troll and the Ghost are empty. The Thief has placed nothing.',
    },
    ask: 'The Thief’s Familiar is Active. Which cards can take it?',
    options: ['Door', 'Troll or Ghost', 'Troll, Door or Ghost'],
    answer: cardsFor(THIEF, HERO_FAMILIAR),
    why: 'A Familiar counts as a colour, and the Door has two already.',
    rule: cite('rush-familiar-colour'),
  },
  {
    figure: {
      ...heroes,
      position: arrange({
        players: [
          { on: 'sorcerer-1', placed: ['shield', 'shield'], hand: ['shield'] },
          { on: 'heroes-0', placed: ['sword'], familiars: ['sword'] },
          {},
        ],
        rows: ROWS,
      }),
      alt: 'The Knight has a die and a Familiar on the Troll.',
    },
    ask: 'A Spell clears the Troll before it is complete. Where does the Knight’s Familiar end up?',
    options: ['Still on the Troll', 'Home, Active', 'Home, Inactive'],
    answer(step) {
      const { state } = playLine(game, step, [gust(2, 0)]).position;
      const familiar = nth(familiarsOf(nth(state.players, KNIGHT)), 0);
      if (isPlaced(familiar)) return 'Still on the Troll';
      return familiar.active ? 'Home, Active' : 'Home, Inactive';
    },
    why: 'However a Familiar comes off a card, it is spent.',
    rule: cite('rush-familiar-spells'),
  },
];
