import { playLine } from '#machines/core/line.ts';
import { count, nth } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { ITEMS } from '#machines/misfortune-lane/cards.ts';
import { game, type Lane } from '#machines/misfortune-lane/game.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { cardList, nameOf } from '#machines/misfortune-lane/names.ts';
import type { State } from '#machines/misfortune-lane/state.ts';
import type { Question } from '#src/learn/teaching.ts';
import Treehouse from './drawings/Treehouse.svelte';
import Visit from './drawings/Visit.svelte';
import { draw, vote } from './moves.ts';
import { KID_BOARDS, OUR_CARDS, OUR_VISIT } from './parts.ts';
import { namesOf } from './widgets/fields.ts';

const names = namesOf(['stan', 'sally', 'theo']);
const kids = [{ name: 'stan' }, { name: 'sally' }, { name: 'theo' }] as const;
const hands = { names, only: KID_BOARDS, hide: '.hand > small', ours: OUR_CARDS };
const treehouse = { names, part: Treehouse, ours: 'the drawing, the Shovel and the luck values' };

const after = (step: Step<Lane>, ...moves: Move[]): State =>
  playLine(game, step, moves).position.state;

export const quiz: readonly Question<Lane>[] = [
  {
    figure: {
      names,
      position: arrange({
        at: 'dayPress',
        kids: [
          {
            name: 'stan',
            place: 'chapel',
            turn: 'searching',
            inventory: ['mirror', 'water', 'clover'],
          },
          ...kids.slice(1),
        ],
        tops: { chapel: ['encounter'] },
      }),
      part: Visit,
      ours: OUR_VISIT,
      alt: 'Stan holds a broken mirror, Holy Water and a Clover from the Chapel.',
    },
    ask: 'Stan draws again, and it is the encounter. What does he still hold?',
    options: ['Nothing', 'A Broken Mirror', 'Holy Water and a Clover'],
    answer: (step) => capitalised(cardList(nth(after(step, draw).kids, 0).inventory)),
    why: 'An encounter Returns your finds, but never a ladder or a broken mirror.',
    rule: cite('lane-encounter-junk'),
  },
  {
    figure: {
      ...treehouse,
      position: arrange({ at: 'discussion', round: 3, kids, treehouse: [...ITEMS, 'water'] }),
      alt: 'The treehouse holds nine cards.',
    },
    ask: 'After round 3, two Kids vote to wait for Night, and one to search on. What comes next?',
    options: ['The Night', 'Day round 4'],
    answer(step) {
      const { position } = playLine(game, step, [vote(true), vote(true), vote(false)]);
      return position.at.includes('unmask') ? 'The Night' : `Day round ${position.state.round}`;
    },
    why: 'The Day ends early only if every Kid agrees.',
    rule: cite('lane-vote'),
  },
  {
    figure: {
      ...treehouse,
      position: arrange({
        at: 'unmask',
        round: 6,
        kids,
        treehouse: [...ITEMS, ...ITEMS, ...ITEMS],
      }),
      alt: 'The treehouse holds 22 cards.',
    },
    ask: 'Night falls on three Kids, with 22 cards in the treehouse. How many encounters go in, and what is the Monster’s health?',
    options: ['1, and 7 health', '2, and 7 health', '1, and 8 health'],
    answer(step) {
      const { decks, health } = after(step, { type: 'unmask' });
      return `${count(decks.treehouse.cards, 'encounter')}, and ${health} health`;
    },
    why: 'A deck of 13 to 25 cards gains one encounter. Health goes by the Kids: 6, 7 or 8 for two, three or four.',
    rule: cite('lane-night-setup'),
  },
  {
    figure: {
      ...hands,
      position: arrange({
        at: 'nightPress',
        kids: [
          { name: 'stan', turn: 'stopped', inventory: ['shovel', 'rabbit'] },
          { name: 'sally', turn: 'searching', inventory: ['clover'] },
          { name: 'theo' },
        ],
        treehouse: ['ambush', 'penny', 'horseshoe'],
      }),
      alt: 'Stan holds two cards, Sally one and Theo none.',
    },
    ask: 'Stan has stopped, and Theo is waiting. Sally draws the Ambush. Who loses cards?',
    options: ['Nobody', 'Sally', 'Stan and Sally'],
    answer: (step) =>
      listed(
        after(step, draw).log.flatMap(({ event }) =>
          event.type === 'discarded' ? nameOf(event.kid) : [],
        ),
      ) || 'Nobody',
    why: 'Stopping is no protection from the Ambush. Theo still takes his turn.',
    rule: cite('lane-ambush'),
  },
  {
    figure: {
      ...hands,
      position: arrange({
        at: 'confront',
        monster: 'werewolf',
        kids: [
          { name: 'stan', inventory: ['blunderbuss', 'horseshoe'] },
          { name: 'sally', inventory: ['water', 'rabbit'] },
          { name: 'theo', inventory: ['horseshoe'] },
        ],
      }),
      alt: 'Stan holds a Werewolf weapon and 4 luck, Sally a Vampire weapon and 5 luck, and Theo 4 luck.',
    },
    ask: 'The Kids Confront the Werewolf with these cards. How much damage do they deal?',
    options: ['1', '2', '3', '4'],
    answer: (step) => String(step.position.state.health - after(step, { type: 'confront' }).health),
    why: 'Their 13 luck makes one full seven, and only one of the weapons shows a wolf.',
    rule: cite('lane-confront'),
  },
];
