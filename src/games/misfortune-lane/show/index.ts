import type { Lane } from '#machines/misfortune-lane/rules.ts';
import type { Show } from '#src/play/show/show.ts';
import { cuesFor, isNews } from './cues.ts';
import Finale from './Finale.svelte';
import Moments from './Moments.svelte';
import { tips } from './tips.ts';

export const show: Show<Lane> = {
  tips,
  cues: (latest) => latest.flatMap(cuesFor),
  Moments,
  Finale,
  isNews,
};
