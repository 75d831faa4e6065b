import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { ITEMS } from '#machines/misfortune-lane/cards.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import type { Figure } from '#src/learn/teaching.ts';
import MonsterStash from '../drawings/MonsterStash.svelte';
import { draw, play, take } from '../moves.ts';
import { KID_BOARDS, kidBoard, OUR_CARDS } from '../parts.ts';
import { namesOf } from '../widgets/fields.ts';

const names = namesOf(['stan', 'theo']);
const kids = [{ name: 'stan' }, { name: 'theo' }] as const;

export const nightFigures: Record<string, Figure<Lane>> = {
  dusk: {
    names,
    position: arrange({
      at: 'unmask',
      round: 6,
      monster: 'vampire',
      kids,
      treehouse: [...ITEMS, ...ITEMS],
    }),
    moves: [{ type: 'unmask' }],
    only: '.yard',
    marksOn: '.yard',
    callouts: [
      { at: [31, 50], text: 'The deck had 15 cards, so it gains 1 encounter' },
      { at: [64, 82], text: 'Against 2 Kids, the Monster has 6 health' },
    ],
    ours: 'the drawing',
    caption: 'Night falls. It was the Vampire all along.',
    alt: 'Only the treehouse is left, with a deck of 16 cards. The Vampire stands opposite, with six hearts.',
  },
  'night-stash': {
    names,
    position: arrange({ at: 'unmask', round: 6, monster: 'werewolf', kids }),
    moves: [{ type: 'unmask' }],
    part: MonsterStash,
    ours: 'the drawing, the Werewolf’s four cards, and what each card does',
    caption: 'The Werewolf’s Night stash against 2 Kids: 7 cards for 7 rounds.',
    alt: 'One broken mirror, two black cats, and the Werewolf’s own Shred, Pounce, Thick Hide and Full Moon.',
  },
  ambush: {
    names: namesOf(['stan', 'sally', 'theo']),
    position: arrange({
      at: 'nightPress',
      round: 2,
      kids: [
        { name: 'stan', turn: 'stopped', inventory: ['shovel', 'horseshoe'] },
        { name: 'sally', turn: 'searching', inventory: ['clover', 'ladder'] },
        { name: 'theo' },
      ],
      treehouse: ['ambush', 'rabbit', 'shovel', 'penny'],
      discards: ['clover', 'water'],
    }),
    moves: [draw],
    pair: true,
    only: `.tray.danger, ${KID_BOARDS}`,
    hide: '.hand > small',
    callouts: [
      {
        at: `${kidBoard(1)} .slot`,
        when: 'before',
        text: 'Stan has stopped, but his cards are not safe',
      },
      { at: kidBoard(3), text: 'Theo has not drawn, so he still takes his turn' },
    ],
    ours: OUR_CARDS,
    caption: 'Sally draws once more, and it is the Ambush.',
    alt: 'Before: Stan and Sally hold two cards each, and Theo is waiting. After: nobody holds a card, and it is Theo’s turn.',
  },
  confront: {
    names,
    position: arrange({
      at: 'confront',
      monster: 'vampire',
      kids: [
        { name: 'stan', inventory: ['water', 'rabbit', 'horseshoe'] },
        { name: 'theo', inventory: ['shovel', 'rabbit', 'penny'] },
      ],
    }),
    only: `.attack, ${KID_BOARDS}`,
    callouts: [
      { at: `${kidBoard(1)} .slot`, text: 'Holy Water deals 1' },
      { at: `${kidBoard(2)} .slot`, text: 'A weapon for the Zombie deals nothing' },
      { at: '.total', text: 'Their 15 luck is two full sevens, for 2 more' },
    ],
    ours: 'the drawing, the luck values, the Shovel and the Kids’ ages',
    caption: 'Together, Stan and Theo deal 3 damage to the Vampire.',
    alt: 'Stan holds Holy Water and 9 luck. Theo holds a Shovel and 6 luck. The total is 3 damage.',
  },
  spoil: {
    names,
    position: arrange({
      at: 'nightPlay',
      kids: [
        { name: 'stan', inventory: ['clover'] },
        { name: 'theo', inventory: ['penny', 'clover'] },
      ],
    }),
    moves: [play('bite'), take('theo', 'penny')],
    pair: true,
    only: `.attack, ${KID_BOARDS}`,
    callouts: [
      { at: `${kidBoard(2)} .slot`, text: 'The Monster Vanishes this Penny', when: 'before' },
      { at: '.total', text: '6 luck deals nothing' },
    ],
    ours: 'the drawing, the luck values, the Kids’ ages and the card that Vanishes',
    caption: 'Taking 1 luck can spoil a whole attack.',
    alt: 'Before: the Kids hold exactly 7 luck, for 1 damage. After: they hold 6, for none.',
  },
};
