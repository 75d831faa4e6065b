import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import type { Event } from '#machines/key-to-the-kingdom/state.ts';
import type { Show } from '#src/play/show/show.ts';
import { cues } from './cues.ts';
import Finale from './Finale.svelte';
import Moments from './Moments.svelte';
import { tips } from './tips.ts';

// prettier-ignore
const NEWS: readonly Event['type'][] = [
  'captured', 'released', 'crossed', 'failed', 'tookHolder', 'stole', 'dropped', 'claimed',
  'gainedMagic', 'cast', 'folded', 'swept', 'banished', 'won', 'fled', 'lockedIn',
];

export const show: Show<KeyGame> = {
  tips,
  cues,
  Moments,
  Finale,
  isNews: ({ type }) => NEWS.includes(type),
};
