import { arrange } from '#machines/misfortune-lane/arrange.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import type { Demo } from '#src/learn/teaching.ts';
import { aim, draw, play, search, stop, take, vote } from './moves.ts';
import { KID_BOARDS, kidBoard, lot, OUR_GAME } from './parts.ts';
import { namesOf } from './widgets/fields.ts';

export const demo: Demo<Lane> = {
  names: namesOf(['stan', 'theo']),
  ours: OUR_GAME,
  position: arrange({
    at: 'daySearch',
    round: 4,
    monster: 'vampire',
    kids: [{ name: 'stan' }, { name: 'theo' }],
    stash: ['mirror', 'cat', 'disaster'],
    tops: { chapel: ['water', 'horseshoe'], fair: ['penny', 'clover', 'encounter'] },
    // prettier-ignore
    treehouse: [
      'water', 'water', 'shovel', 'rabbit', 'rabbit', 'horseshoe', 'horseshoe', 'clover', 'clover', 'ladder',
    ],
    // It shuffles the Night's deck into the order that the captions tell of.
    seed: 4421,
  }),
  steps: [
    {
      caption:
        'It is Day round 4. Stan and Theo are stocking the treehouse to fight a secret Monster.',
      points: lot('treehouse'),
    },
    {
      caption: 'Stan is older, so he goes first. He picks the Chapel, and finds a Vampire weapon.',
      moves: [search('chapel')],
      points: lot('chapel'),
    },
    {
      caption: 'He risks another card. A Horseshoe, worth 4 luck! He stops there.',
      moves: [draw, stop],
      points: kidBoard(1),
    },
    {
      caption: 'Theo finds a Penny and a Clover at the Fair, and wants more.',
      moves: [search('fair'), draw],
      points: kidBoard(2),
    },
    {
      caption: 'An encounter! Both his finds go back into the deck, and his turn is over.',
      moves: [draw],
      points: '.tray',
    },
    {
      caption: 'The Monster plays one card: a broken mirror on the Chapel. Is it the Vampire?',
      moves: [play('mirror'), aim('chapel')],
      points: lot('chapel'),
    },
    {
      caption: 'Deposit: Stan’s two cards go into the treehouse, which now holds 13.',
      moves: [{ type: 'deposit' }],
      points: '.stored',
    },
    {
      caption: 'Both Kids like this deck, and vote to skip the rest of the Day.',
      moves: [vote(true), vote(true)],
      points: '.tray',
    },
    {
      caption: 'It is the Vampire! Against two Kids, it has 6 health.',
      moves: [{ type: 'unmask' }],
      points: '.yard .monster',
    },
    {
      caption: 'A deck of 13 cards gains one encounter, and is shuffled for the Night.',
      points: '.piles > button',
    },
    {
      caption:
        'The Monster’s power opens each round. Hypnosis shows a Rabbit’s Foot, and discards it.',
      moves: [{ type: 'begin' }, { type: 'hypnotise', discard: true }],
      points: '.piles',
    },
    {
      caption: 'Each Kid draws two cards from the treehouse, and stops for fear of the Ambush.',
      moves: [draw, draw, stop, draw, draw, stop],
      points: KID_BOARDS,
    },
    {
      caption: 'Two Holy Waters and 7 luck between them would deal 3 damage.',
      points: '.attack',
    },
    {
      caption:
        'But the Monster plays first, and Vanishes the Clover. Short of 7, luck deals nothing.',
      moves: [play('mesmerise'), take('theo', 'clover')],
      points: '.attack',
    },
    {
      caption: 'Confront! The weapons deal 2, and the Kids discard everything. Six rounds to go.',
      moves: [{ type: 'confront' }],
      points: '.yard .monster',
    },
    {
      caption:
        'Next round, Stan stops on one card. But Theo draws the Ambush, and Stan loses it anyway!',
      moves: [{ type: 'hypnotise', discard: true }, draw, stop, draw],
      points: '.tray',
    },
  ],
};
