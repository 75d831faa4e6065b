import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import type { Event } from '#machines/patatrap-quest/state.ts';
import type { Cue, Show } from '#src/play/show/show.ts';
import type { SoundName } from '#src/play/show/sounds.ts';
import { STRIDE } from '../geometry.ts';
import { BLOW, OPENING, timeOf } from '../timing.ts';
import { childAdvice } from './child-coach.ts';
import ChildPicture from './ChildPicture.svelte';
import Finale from './Finale.svelte';
import Moments from './Moments.svelte';
import { tips } from './tips.ts';

/** Each event's sound, and how long after the event it comes. */
const SOUNDS: Partial<Record<Event['type'], readonly [SoundName, number]>> = {
  rolled: ['dice', 0],
  rerolled: ['dice', 0],
  opened: ['creak', 0],
  gained: ['gain', OPENING / 2],
  stole: ['gain', 0],
  discarded: ['lose', 0],
  flipped: ['magic', OPENING / 2],
  swapped: ['card', OPENING / 2],
  hit: ['hit', BLOW / 4],
  missed: ['lose', BLOW / 4],
  putBack: ['whoosh', 0],
};

const NEWS: readonly Event['type'][] = ['opened', 'stole', 'swapped', 'hit', 'missed', 'won'];

export const show: Show<Patatrap> = {
  tips,
  cues: (latest) =>
    latest.flatMap((event, index): Cue[] => {
      const start = timeOf(latest, index);
      if ('path' in event) {
        return event.path.map((_, step) => ({ sound: 'step', delay: start + step * STRIDE }));
      }
      const [sound, delay = 0] = SOUNDS[event.type] ?? [];
      return sound ? [{ sound, delay: start + delay }] : [];
    }),
  Moments,
  Finale,
  isNews: ({ type }) => NEWS.includes(type),
  childCoach: { Picture: ChildPicture, say: (props) => childAdvice(props)[0] },
};
