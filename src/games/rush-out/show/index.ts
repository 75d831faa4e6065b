import type { RushOut } from '#machines/rush-out/game.ts';
import type { Event } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';
import type { Cue, Show } from '#src/play/show/show.ts';
import type { SoundName } from '#src/play/show/sounds.ts';
import { SNAP } from '../timing.ts';
import Finale from './Finale.svelte';
import Moments from './Moments.svelte';
import { completionTime } from './pacing.ts';
import { tips } from './tips.ts';

const SOUNDS: Partial<Record<Event['type'], SoundName>> = {
  dealt: 'card',
  rolled: 'dice',
  retrieved: 'step',
  activated: 'magic',
  dragonPushed: 'hit',
};

/** These are heard as the Spell lands. */
const SPELL_SOUNDS: Partial<Record<Event['type'], SoundName>> = {
  blownOff: 'whoosh',
  cursed: 'lose',
  dragonAdvanced: 'danger',
};

function cueOf(event: Event, view: View): Cue | undefined {
  if (event.type === 'placed') return { sound: 'snap', delay: view.turn === null ? 0 : SNAP / 2 };
  if (event.type === 'completed') return { sound: event.side === 'heroes' ? 'complete' : 'card' };
  const [sound, spell] = [SOUNDS[event.type], SPELL_SOUNDS[event.type]];
  if (spell) return { sound: spell, delay: view.turn === null ? 0 : completionTime(view) * 0.8 };
  return sound && { sound };
}

// prettier-ignore
const NEWS: readonly Event['type'][] = [
  'completed', 'blownOff', 'cursed', 'dragonAdvanced', 'dragonPushed', 'activated', 'roundWon',
];

export const show: Show<RushOut> = {
  tips,
  cues: (latest, view) => latest.flatMap((event) => cueOf(event, view) ?? []),
  Moments,
  Finale,
  isNews: ({ type }) => NEWS.includes(type),
};
