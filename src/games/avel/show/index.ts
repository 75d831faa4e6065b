import type { Event } from '#machines/avel/events.ts';
import type { Avel } from '#machines/avel/game.ts';
import type { Cue, Show } from '#src/play/show/show.ts';
import type { SoundName } from '#src/play/show/sounds.ts';
import { isBlackMoon, timeOf } from '../timing.ts';
import { childAdvice } from './child-coach.ts';
import ChildPicture from './ChildPicture.svelte';
import Finale from './Finale.svelte';
import Moments from './Moments.svelte';
import { tips } from './tips.ts';

// prettier-ignore
const SOUNDS: Partial<Record<Event['type'], SoundName>> = {
  moved: 'step', drove: 'creak', march: 'danger', rolled: 'dice', rerolled: 'dice', wished: 'dice',
  coins: 'gain', healed: 'gain', defeated: 'complete', stunned: 'lose', got: 'rummage',
  upgraded: 'magic', called: 'magic', charged: 'magic', drank: 'magic', built: 'snap', sealed: 'snap',
  trapSet: 'snap', loaded: 'snap', struck: 'hit', wallsBroken: 'hit', lashed: 'whoosh', drained: 'lose',
};

// prettier-ignore
const NEWS: readonly Event['type'][] = [
  'defeated', 'fell', 'stunned', 'got', 'upgraded', 'built', 'sealed', 'trapSet', 'wallsBroken', 'march',
  'struck', 'loaded', 'supplied', 'charged', 'drained', 'gave',
];

function cuesOf(event: Event, delay: number): Cue[] {
  if (isBlackMoon(event)) {
    return [
      { sound: 'whoosh', delay: delay + 300 },
      { sound: 'danger', delay: delay + 1700 },
    ];
  }
  if (event.type === 'clashed')
    return event.dealt + event.taken > 0 ? [{ sound: 'hit', delay }] : [];
  const sound = SOUNDS[event.type];
  return sound ? [{ sound, delay }] : [];
}

export const show: Show<Avel> = {
  tips,
  cues: (latest) =>
    latest.flatMap((event, index) =>
      // Four heroes who heal together make one sound.
      latest.findIndex(({ type }) => type === event.type) === index
        ? cuesOf(event, timeOf(latest, index))
        : [],
    ),
  Moments,
  Finale,
  isNews: (event) => NEWS.includes(event.type) || isBlackMoon(event),
  childCoach: { Picture: ChildPicture, say: (props) => childAdvice(props).words },
};
