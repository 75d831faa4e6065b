import { cite } from '#machines/core/rule-id.ts';
import { rules, type RushOut } from '#machines/rush-out/rules.ts';
import { CHARACTERS } from '#machines/rush-out/names.ts';
import { FAMILIARS, NO_FAMILIARS, REAL_TIME, RELAXED, winsOf } from '#machines/rush-out/rounds.ts';
import type { Look } from '#src/play/look.ts';
import { narrate, roundStory } from './narrate.ts';
import { meanwhile, prompt } from './prompt.ts';
import Table from './Table.svelte';
import { linger } from './timing.ts';

export const look: Look<RushOut> = {
  game: rules,
  loadGame: async () => (await import('#machines/rush-out/game.ts')).game,
  loadShow: async () => (await import('./show/index.ts')).show,
  loadReview: async () => (await import('./review/index.ts')).review,
  Table,
  offers: {
    [RELAXED]: {
      title: 'Relaxed',
      blurb: 'Short turns and no clock. Our own way to learn, and to play with a screen reader.',
      rule: cite('rush-relaxed'),
    },
    [REAL_TIME]: {
      title: 'Real time',
      blurb: 'The real game: everyone rolls at once. The menu’s pace sets the bots’ speed.',
      rule: cite('rush-no-turns'),
    },
    [FAMILIARS]: {
      title: 'With Familiars',
      blurb: 'Two Stars buy a wild die.',
      rule: cite('rush-add-on'),
    },
    [NO_FAMILIARS]: {
      title: 'No Familiars',
      blurb: 'Dice, cards and the dragon alone.',
      rule: cite('rush-add-on-when'),
    },
  },
  fillings: [
    cite('rush-our-game'),
    cite('rush-die-faces'),
    cite('rush-characters'),
    cite('rush-ordeal-mix'),
    cite('rush-spell-mix'),
    cite('rush-deck-sizes'),
    cite('rush-dragon-stars'),
    cite('rush-relaxed'),
    cite('rush-bot-speed'),
  ],
  seatNames: CHARACTERS,
  team: 'The heroes',
  firstSeats: ['easy', 'human', 'coach'],
  seating:
    'The first seat is the sorcerer, against all the others. We had only the Familiars leaflet: the base game is from reviews, and its dice, heroes and cards are our own.',
  waitsForAll: ({ phase, turn }) => phase === 'break' && turn === null,
  prompt,
  meanwhile,
  narrate,
  epilogue({ rounds }) {
    const last = rounds.at(-1);
    const score = `Rounds: heroes ${winsOf(rounds, 'heroes')}, sorcerer ${winsOf(rounds, 'sorcerer')}.`;
    return last ? `${roundStory(last)} ${score}` : score;
  },
  progress: ({ rounds }) => `Round ${rounds.length + 1}`,
  linger,
};
