import * as v from 'valibot';
import { PACES, RACE_PACES, type Pace, type RacePace } from '../game/pace.ts';
import { recall, store } from './store.ts';

export interface Preferences {
  readonly coach: boolean;
  readonly pace: Pace;
  /** Apart from the pace, since in a race it sets how hard the bots are to beat. */
  readonly racePace: RacePace;
}

export const DEFAULT_PREFERENCES: Preferences = { coach: true, pace: 'normal', racePace: 'normal' };

export const StoredPreferences = v.object({
  coach: v.boolean(),
  pace: v.picklist(PACES),
  racePace: v.optional(v.picklist(RACE_PACES)),
});

export function readPreferences(): Preferences {
  const { coach, pace, racePace } = recall('preferences', StoredPreferences) ?? DEFAULT_PREFERENCES;
  // Preferences that were stored with one pace used it for races too.
  return { coach, pace, racePace: racePace ?? (pace === 'instant' ? 'normal' : pace) };
}

export function changePreferences(change: Partial<Preferences>): void {
  store.write('preferences', JSON.stringify({ ...readPreferences(), ...change }));
}
