import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { rules, type Patatrap } from '#machines/patatrap-quest/rules.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { BOSS_NAMES, itemList } from '#machines/patatrap-quest/names.ts';
import { current } from '#machines/patatrap-quest/state.ts';
import type { Look } from '#src/play/look.ts';
import { narrate } from './narrate.ts';
import { meanwhile, prompt } from './prompt.ts';
import Table from './Table.svelte';
import { linger } from './timing.ts';

export const look: Look<Patatrap> = {
  game: rules,
  loadGame: async () => (await import('#machines/patatrap-quest/game.ts')).game,
  loadShow: async () => (await import('./show/index.ts')).show,
  loadReview: async () => (await import('./review/index.ts')).review,
  Table,
  hasChildCoach: true,
  marks: 'Mark the trapdoors that have been seen',
  offers: {
    shlob: {
      title: 'Shlob',
      blurb: 'Swords and Bows. The best first game.',
      rule: cite('patatrap-shlob'),
    },
    elvys: {
      title: 'Elvys',
      blurb: 'Garlic, and a Crystal Ball that shows the next card.',
      rule: cite('patatrap-elvys'),
    },
    babakazoo: {
      title: 'Babakazoo',
      blurb: 'Potions and Cats, in a castle that throws you about.',
      rule: cite('patatrap-babakazoo'),
    },
    michael: {
      title: 'Michael',
      blurb: 'Turn your Cats into Tigers under the Full Moon.',
      rule: cite('patatrap-michael'),
    },
    smok: {
      title: 'Smok',
      blurb: 'Roll for Gold to lure the dragon away.',
      rule: cite('patatrap-smok'),
    },
    'great-adventure': {
      title: 'Great Adventure',
      blurb: 'All five in a row, for points. Four are our stand-ins.',
      rule: cite('patatrap-great-adventure'),
    },
    'adventure-items': {
      title: 'A stricter Gesundheit!',
      blurb: 'It gives only this adventure’s Items, and never coins.',
      rule: cite('patatrap-house-gesundheit'),
    },
    'coins-return': {
      title: 'Coins go back',
      blurb: 'Scored coins return to the supply for the next adventure.',
      rule: cite('patatrap-house-coins'),
    },
    'rotating-start': {
      title: 'Take turns to start',
      blurb: 'The next seat starts each new adventure.',
      rule: cite('patatrap-house-start'),
    },
  },
  fillings: [
    cite('patatrap-dice-faces'),
    cite('patatrap-board-layout'),
    cite('patatrap-shlob-mix'),
    cite('patatrap-item-mix'),
    cite('patatrap-capacity'),
    cite('patatrap-treasure'),
    cite('patatrap-trapdoors-close'),
  ],
  seatNames: ['Fox', 'Owl', 'Frog', 'Rabbit'],
  firstSeats: ['human', 'easy'],
  seating: 'The first seat starts: give it to whoever saw a spider last.',
  prompt,
  meanwhile,
  narrate,
  epilogue(view, _result, names) {
    if (view.hauls) {
      const totals = [...scores(view).entries()]
        .sort(([, a], [, b]) => b - a)
        .map(([seat, points]) => `${nth(names, seat)}\u00a0${points}`);
      return `Points after five adventures: ${listed(totals)}.`;
    }
    return `${BOSS_NAMES[view.adventure]} fled the tower, beaten with ${itemList(current(view).cards)}.`;
  },
  progress: ({ hauls, adventure }) => (hauls ? `Facing ${BOSS_NAMES[adventure]}` : undefined),
  linger,
};
