import * as v from 'valibot';
import { store } from '#src/site/store.ts';
import { PACES, RACE_PACES, type Pace, type RacePace } from '../game/pace.ts';
import { recall } from './recall.ts';

export const HELP_LEVELS = ['off', 'hint', 'always'] as const;

export interface Preferences {
  /** When the coach suggests a move: never, when asked, or always. */
  readonly help: (typeof HELP_LEVELS)[number];
  /** Whether a game that is played from memory marks what has been seen. */
  readonly marks: boolean;
  /** Whether the coach uses pictures and short words, in a game that has them. */
  readonly child: boolean;
  /** Whether a child's coach reads its words aloud. */
  readonly speech: boolean;
  /** Sound and vibration. */
  readonly sound: boolean;
  readonly pace: Pace;
  /** Apart from the pace, since in a race it sets how hard the bots are to beat. */
  readonly racePace: RacePace;
}

export const DEFAULT_PREFERENCES: Preferences = {
  help: 'always',
  marks: false,
  child: false,
  speech: false,
  sound: true,
  pace: 'normal',
  racePace: 'normal',
};

const Switch = v.exactOptional(v.boolean());

export const StoredPreferences = v.object({
  coach: v.boolean(),
  pace: v.picklist(PACES),
  help: v.exactOptional(v.picklist(HELP_LEVELS)),
  marks: Switch,
  child: Switch,
  speech: Switch,
  sound: Switch,
  racePace: v.exactOptional(v.picklist(RACE_PACES)),
});

export function readPreferences(): Preferences {
  const stored = recall('preferences', StoredPreferences);
  if (!stored) return DEFAULT_PREFERENCES;
  const { coach, ...chosen } = stored;
  // The first format had only `coach`, which also gave the marks, and one pace, which races used too.
  return {
    ...DEFAULT_PREFERENCES,
    help: coach ? 'always' : 'off',
    marks: coach,
    racePace: chosen.pace === 'instant' ? 'normal' : chosen.pace,
    ...chosen,
  };
}

export function changePreferences(change: Partial<Preferences>): void {
  const next = { ...readPreferences(), ...change };
  store.write('preferences', JSON.stringify({ ...next, coach: next.help === 'always' }));
}
