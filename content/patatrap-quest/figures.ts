import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { BOX } from '#machines/patatrap-quest/box.ts';
import type { Item } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import type { Place } from '#machines/patatrap-quest/state.ts';
import { centreOf } from '#src/games/patatrap-quest/geometry.ts';
import type { Figure, Point } from '#src/learn/teaching.ts';
import { BOARDS, door, OUR_CASTLE, TOWER } from './parts.ts';
import { NAMES } from './widgets/fields.ts';

/** A point a share of the way from one place to another. */
function towards(from: Place, to: Place, share: number): Point {
  const [a, b] = [centreOf(BOX, from), centreOf(BOX, to)];
  return [a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share];
}

const arrow = (from: Place, to: Place): { from: Point; to: Point } => ({
  from: towards(from, to, 0.2),
  to: towards(from, to, 0.8),
});

/** What every figure of the castle has in common. */
export const castle = {
  names: NAMES.slice(0, 2),
  only: '.castle',
  marksOn: '.castle',
  ours: OUR_CASTLE,
};

const onTop = (top: Item, cards: Item[]): Figure<Patatrap>['position'] =>
  arrange({
    at: 'draw',
    daredevils: [{ place: 'tower', items: ['sword', 'sword'], cards }, { place: 8 }],
    topCards: [top],
    stairs: 5,
  });

export const figures: Record<string, Figure<Patatrap>> = {
  castle: {
    ...castle,
    position: arrange({ daredevils: [{}, {}], stairs: 5 }),
    callouts: [
      { at: TOWER, text: 'Shlob’s cards, on top of the tower' },
      { at: door(3), text: 'One of the 12 trapdoors' },
      { at: [20, 93], text: 'The entrance, where every pawn starts' },
    ],
    caption: 'The castle at the start of a game.',
    alt: 'A round tower stands inside a ring of twelve closed trapdoors. Two pawns wait at the entrance.',
  },
  board: {
    names: ['Fox', 'Owl'],
    position: arrange({ daredevils: [{ items: ['sword', 'bow'], cards: ['sword'] }, {}] }),
    only: BOARDS,
    callouts: [
      { at: '.slot', text: 'The Items that you have found' },
      { at: '.place', text: 'The cards that you have won. Fox needs two more' },
      { at: '.familiar', text: 'Your Familiar' },
    ],
    ours: 'the drawing, and its four spaces for Items',
    caption: 'Your Character board.',
    alt: 'Fox’s board holds a Sword and a Bow, one won card out of three, and an Awake Familiar.',
  },
  dice: {
    ...castle,
    position: arrange({
      daredevils: [{ place: 1, awake: false }, {}],
      trapdoors: { 1: 'sword' },
      stairs: 9,
      script: { white: [2], yellow: [1] },
    }),
    moves: [{ type: 'roll' }],
    only: '.castle, .dice',
    lit: true,
    caption: 'With a 2 and a 1, Fox may land on any of the three lit trapdoors.',
    alt: 'The dice show 2 and 1. The three trapdoors ahead of Fox are lit, and marked 1, 2 and 3 steps.',
  },
  jumping: {
    ...castle,
    position: arrange({
      at: 'move',
      roll: { white: 2, yellow: 1, woke: false },
      daredevils: [{ place: 1 }, { place: 3 }],
      trapdoors: { 1: 'sword', 3: 'gesundheit', 5: 'bow' },
      stairs: 9,
    }),
    moves: [{ type: 'move', to: 5 }],
    pair: true,
    lit: true,
    callouts: [
      { at: door(3), text: 'Owl’s trapdoor is open, so it is not counted', when: 'before' },
      { at: door(5), text: 'Fox lands here, opens it, and takes a Bow' },
    ],
    caption: 'Three steps carry Fox four trapdoors along.',
    alt: 'Before: Owl stands two trapdoors ahead of Fox. After: Fox has moved 3 and stands four trapdoors on, on an open Bow.',
  },
  reroll: {
    names: ['Fox', 'Owl'],
    position: arrange({
      at: 'move',
      roll: { white: 1, yellow: 1, woke: false },
      daredevils: [{}, {}],
      script: { white: [3], yellow: [2] },
    }),
    moves: [{ type: 'reroll' }],
    pair: true,
    only: `.dice, ${BOARDS}`,
    callouts: [{ at: '.familiar', text: 'Asleep: no more rerolls until it wakes' }],
    ours: 'the drawing, and the numbers on the dice',
    caption: 'Fox swaps a poor roll for a new one.',
    alt: 'Before: the dice show 1 and 1, and the Familiar is Awake. After: they show 3 and 2, and it is Asleep.',
  },
  ghost: {
    ...castle,
    position: arrange({
      at: 'move',
      roll: { white: 1, yellow: 'wake', woke: false },
      daredevils: [{ place: 4 }, {}],
      trapdoors: { 4: 'sword', 5: 'ghost', 7: 'bow' },
      stairs: 10,
    }),
    moves: [{ type: 'move', to: 5 }],
    arrows: [{ from: [74, 27], to: [80, 53] }],
    callouts: [
      { at: door(5), text: 'Fox lands on the Ghost' },
      { at: door(7), text: 'Fox runs to the next torch, and finds a Bow there' },
    ],
    caption: 'A trick can do you a favour.',
    alt: 'An open trapdoor shows the Ghost. Two trapdoors on, by a torch, Fox stands on an open Bow.',
  },
  stairs: {
    ...castle,
    position: arrange({
      at: 'move',
      roll: { white: 3, yellow: 'wake', woke: false },
      daredevils: [{ place: 4, items: ['sword', 'bow'] }, {}],
      trapdoors: { 4: 'bow' },
      stairs: 5,
    }),
    lit: true,
    arrows: [arrow(5, 'tower')],
    callouts: [
      { at: door(5), text: 'Step one: the trapdoor at the foot of the stairs' },
      { at: TOWER, text: 'Step two: the top' },
    ],
    caption: 'The top is 2 steps away, so Fox’s 3 is enough.',
    alt: 'Fox stands one trapdoor before the stairs, and the tower is lit as a place that Fox can reach.',
  },
  hit: {
    ...castle,
    position: onTop('sword', []),
    moves: [{ type: 'draw' }],
    only: `.castle, ${BOARDS}`,
    callouts: [
      { at: TOWER, text: 'The card asks for a Sword' },
      { at: '.slot', text: 'Fox had two Swords, and has paid one' },
      { at: '.place', text: 'The card is Fox’s for good' },
    ],
    caption: 'A hit. Now Fox must draw again.',
    alt: 'Fox is on the tower, where a Sword card is face up. Fox’s board holds one Sword and one won card.',
  },
  fall: {
    ...castle,
    position: onTop('bow', ['bow']),
    moves: [{ type: 'draw' }, { type: 'putBack' }],
    only: `.castle, ${BOARDS}`,
    arrows: [arrow('tower', 'entrance')],
    callouts: [
      { at: TOWER, text: 'The Bow card is back on top. Only Fox has seen it' },
      { at: '.place', text: 'Fox keeps the card that was already won' },
    ],
    caption: 'A miss. Fox had no Bow, and is thrown back to the entrance.',
    alt: 'Fox’s pawn is back at the entrance. Fox’s board still holds two Swords and one won card.',
  },
  elvys: {
    ...castle,
    position: arrange({
      adventure: 'elvys',
      daredevils: [{ place: 2 }, { place: 6 }],
      trapdoors: { 2: 'garlic', 6: 'crystal' },
      stairs: 8,
    }),
    callouts: [
      { at: TOWER, text: 'Another monster, which fears other Items' },
      { at: door(2), text: 'Other trapdoors' },
    ],
    ours: 'this adventure’s trapdoors and Items, and the drawing',
    caption: 'The same castle and the same rules, against Elvys.',
    alt: 'The castle with a vampire on the tower. Two open trapdoors show Garlic and a Crystal Ball.',
  },
  scores: {
    names: castle.names,
    position: arrange({
      at: 'scoring',
      daredevils: [{}, {}],
      hauls: [
        [3, 1, 3, 0, 2],
        [1, 3, 2, 3, 3],
      ].map((cards, seat) =>
        (['shlob', 'elvys', 'babakazoo', 'michael', 'smok'] as const).map((adventure, index) => ({
          adventure,
          cards: cards[index] ?? 0,
          silver: Number(index === 1 + seat),
          gold: Number(index === 4 && seat === 0),
        })),
      ),
    }),
    hide: 'button',
    ours: 'the score sheet',
    caption: 'Cards count even from the adventures that you lost.',
    alt: 'A score sheet with each player’s cards and coins from all five adventures, and their totals.',
  },
};
