import { defined } from '#machines/core/defined.ts';
import { cite } from '#machines/core/rule-id.ts';
import { isDanger } from '#machines/misfortune-lane/cards.ts';
import { rules, type Lane } from '#machines/misfortune-lane/rules.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import { type Event } from '#machines/misfortune-lane/state.ts';
import type { Look } from '#src/play/look.ts';
import { narrate } from './narrate.ts';
import { prompt } from './prompt.ts';
import Table from './Table.svelte';

function pauseFor(event: Event): number {
  if (event.type === 'drew') return isDanger(event.card) ? 1000 : 250;
  if (event.type === 'unmasked') return 2200;
  return event.type === 'played' || event.type === 'hit' ? 1100 : 250;
}

export const look: Look<Lane> = {
  game: rules,
  loadGame: async () => (await import('#machines/misfortune-lane/game.ts')).game,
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
    'The first seat is the Monster, and the others are Kids. A lone Kid player runs two. People share this device, with a curtain for the Monster.',
  prompt,
  narrate,
  epilogue({ monster, health, round }) {
    const name = nameOf(defined(monster));
    return health > 0
      ? `The sun rose on the ${name}, with ${health} health left. The curse goes on.`
      : `The ${name} fell in round ${round} of the Night. The curse is broken.`;
  },
  progress: ({ night, round }) =>
    round > 0 ? `${night ? 'Night' : 'Day'}, round ${round}` : undefined,
  linger: (latest) => latest.reduce((time, event) => time + pauseFor(event), 550),
};
