import { arrange } from '#machines/misfortune-lane/arrange.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import type { Figure } from '#src/learn/teaching.ts';
import Monsters from '../drawings/Monsters.svelte';
import MonsterStash from '../drawings/MonsterStash.svelte';
import Treehouse from '../drawings/Treehouse.svelte';
import Visit from '../drawings/Visit.svelte';
import { aim, draw, play, search } from '../moves.ts';
import { KID_BOARDS, lot, OUR_VISIT } from '../parts.ts';
import { namesOf } from '../widgets/fields.ts';

const names = namesOf(['stan', 'theo']);
const kids = [{ name: 'stan' }, { name: 'theo' }] as const;
const beforeLadders = arrange({ at: 'placeLadders', kids });

export const dayFigures: Record<string, Figure<Lane>> = {
  monsters: {
    names,
    position: beforeLadders,
    part: Monsters,
    ours: 'the drawing, and the Shovel',
    caption: 'The Monster is one of these three. Each has a symbol, and fears different weapons.',
    alt: 'The Zombie has a skull, and is hurt by a Shovel. The Vampire has a bat, and is hurt by Holy Water. The Werewolf has a wolf, and is hurt by a Blunderbuss.',
  },
  town: {
    names,
    position: beforeLadders,
    moves: [aim('lodge'), aim('store')],
    only: '.town',
    hide: '.pawn, .top b, .rounds b',
    callouts: [
      { at: `${lot('chapel')} .icons`, text: 'A bat: weapons against the Vampire are here' },
      { at: `${lot('store')} .top`, text: 'One of the Monster’s two ladders' },
      { at: lot('treehouse'), text: 'The treehouse, with only the Ambush in its deck' },
    ],
    ours: 'the drawing, and the town’s names, icons and decks',
    caption: 'The eight locations, ready for the first Day round.',
    alt: 'Eight buildings line a lane, each with a count of its cards. Most show Monster icons. Ladders lie on the Lodge and the Store.',
  },
  'day-stash': {
    names,
    position: beforeLadders,
    part: MonsterStash,
    ours: 'the drawing, and what each card does. Follow the words on your own cards',
    caption:
      'The Monster’s 8 Day cards. Once the ladders are placed, 6 are left: one for each round.',
    alt: 'Two ladders, three broken mirrors, two black cats and one disaster.',
  },
  search: {
    names,
    position: arrange({ at: 'daySearch', kids, tops: { chapel: ['water', 'horseshoe'] } }),
    moves: [search('chapel'), draw],
    part: Visit,
    callouts: [
      { at: '[data-card="water"]', text: 'A weapon against the Vampire' },
      { at: '[data-card="horseshoe"]', text: 'A luck card, worth 4 against any Monster' },
    ],
    ours: OUR_VISIT,
    caption: 'Stan has drawn twice at the Chapel. He may stop now, or risk a third card.',
    alt: 'Five cards are left at the Chapel. Stan’s inventory holds Holy Water and a Horseshoe.',
  },
  encounter: {
    names,
    position: arrange({
      at: 'dayPress',
      kids: [
        {
          name: 'stan',
          place: 'lodge',
          turn: 'searching',
          inventory: ['ladder', 'blunderbuss', 'clover'],
        },
        { name: 'theo' },
      ],
      tops: { lodge: ['encounter'] },
    }),
    moves: [draw],
    pair: true,
    part: Visit,
    callouts: [
      { at: '.sign', text: 'Both items are shuffled back into this deck' },
      { at: '[data-card="ladder"]', text: 'The ladder stays with Stan' },
    ],
    ours: OUR_VISIT,
    caption: 'One card too many. Stan draws the encounter, and his turn is over.',
    alt: 'Before: Stan holds a ladder, a Blunderbuss and a Clover from the Lodge. After the encounter: he holds only the ladder.',
  },
  influence: {
    names,
    position: arrange({
      at: 'dayPlay',
      monster: 'vampire',
      kids: [
        { name: 'stan', place: 'school', inventory: ['water', 'horseshoe'] },
        { name: 'theo', place: 'fair', inventory: ['clover'] },
      ],
      tops: { lodge: ['ladder'], store: ['ladder'] },
    }),
    moves: [play('mirror'), aim('chapel')],
    only: '.town, .tray',
    hide: '.top b, .rounds b',
    callouts: [
      {
        at: `${lot('chapel')} .top`,
        text: 'A guard on the Vampire’s weapons. A clue, or a bluff?',
      },
    ],
    ours: 'the drawing, the town, and what a broken mirror does',
    caption: 'Both Kids have searched, so the Monster plays its one card.',
    alt: 'Stan is at the School and Theo at the Fair. The Monster has put a broken mirror on the Chapel, which shows a bat.',
  },
  deposit: {
    names,
    position: arrange({
      at: 'deposit',
      kids: [
        { name: 'stan', place: 'lodge', inventory: ['ladder', 'blunderbuss'] },
        { name: 'theo', place: 'fair', inventory: ['clover'] },
      ],
    }),
    moves: [{ type: 'deposit' }],
    part: Treehouse,
    ours: 'the drawing, and the luck values',
    caption: 'The first Deposit. Two items join the Ambush, and so must the ladder.',
    alt: 'The treehouse deck holds four cards: a Blunderbuss, a Clover, a ladder and the Ambush.',
  },
  abilities: {
    names: namesOf(['stan', 'sally']),
    position: arrange({ at: 'daySearch', kids: [{ name: 'stan' }, { name: 'sally' }] }),
    only: KID_BOARDS,
    ours: 'the drawing, the ages, and the wording of both abilities',
    caption: 'Each Kid has an ability, and an age that sets the turn order.',
    alt: 'Stan, 13, whose weapons cannot be Vanished. Sally, 11, who may have any Kid draw one more card, once a round.',
  },
};
