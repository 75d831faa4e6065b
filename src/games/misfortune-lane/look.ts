import { cite } from '#machines/core/rule-id.ts';
import { rules, type Lane } from '#machines/misfortune-lane/rules.ts';
import type { Look } from '#src/play/look.ts';
import { epilogue } from './epilogue.ts';
import { narrate } from './narrate.ts';
import { meanwhile, prompt } from './prompt.ts';
import Table from './Table.svelte';
import { linger } from './timing.ts';

export const look: Look<Lane> = {
  game: rules,
  loadGame: async () => (await import('#machines/misfortune-lane/game.ts')).game,
  loadShow: async () => (await import('./show/index.ts')).show,
  loadReview: async () => (await import('./review/index.ts')).review,
  Table,
  offers: {
    standard: {
      title: 'Friday the 13th',
      blurb:
        'Raid the town, then beat a secret Monster. The rulebook’s rules, with cards of our own.',
      rule: cite('lane-town'),
    },
  },
  fillings: [
    cite('lane-town'),
    cite('lane-items'),
    cite('lane-kid-ages'),
    cite('lane-mirror-effect'),
    cite('lane-ladder-effect'),
    cite('lane-cat-effect'),
    cite('lane-disaster-effect'),
    cite('lane-zombie-cards'),
    cite('lane-vampire-cards'),
    cite('lane-werewolf-cards'),
  ],
  seatNames: ['Monster', 'Player 2', 'Player 3', 'Player 4', 'Player 5'],
  team: 'The Kids',
  firstSeats: ['easy', 'human'],
  seating:
    'The first seat is the Monster, and the others are Kids. A lone Kid player runs two. On a shared device, a curtain hides the Monster’s secrets.',
  prompt,
  meanwhile,
  narrate,
  epilogue,
  progress: ({ night, round }) =>
    round > 0 ? `${night ? 'Night' : 'Day'}, round ${round}` : undefined,
  linger,
};
