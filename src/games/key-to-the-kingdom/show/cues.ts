import type { Event } from '#machines/key-to-the-kingdom/state.ts';
import type { Cue } from '#src/play/show/show.ts';
import type { SoundName } from '#src/play/show/sounds.ts';
import { TIME, walkTime } from '../timing.ts';

/** Each event's sounds, and how long after the figure has stopped each comes. */
const SOUNDS: Partial<Record<Event['type'], Partial<Record<SoundName, number>>>> = {
  threw: { dice: 0 },
  tried: { dice: 0 },
  captured: { danger: 200, whoosh: 450, hit: 1400 },
  released: { creak: 300 },
  faced: { card: 0 },
  crossed: { gain: 400 },
  failed: { lose: 400 },
  entered: { hit: 300 },
  stole: { whoosh: 200 },
  // One sound for every card, so that a listener learns nothing.
  saw: { rummage: 200, creak: 650, magic: 1050 },
  forfeited: { card: 0 },
  claimed: { gain: 0 },
  restored: { magic: 500 },
  cast: { magic: 0 },
  folded: { whoosh: 0, creak: 900, hit: 0.55 * TIME.folding },
  banished: { complete: 0 },
  won: { complete: 300 },
  lockedIn: { hit: 500 },
};

export function cues(latest: readonly Event[]): Cue[] {
  const stopped = walkTime(latest);
  // Several who are caught together make one noise.
  const firsts = latest.filter(
    ({ type }, index) => latest.findIndex((each) => each.type === type) === index,
  );
  return firsts.flatMap((event): Cue[] => {
    if (event.type === 'walked') {
      return event.path.map((_, step) => ({ sound: 'step', delay: step * TIME.step }));
    }
    const sounds = Object.entries(SOUNDS[event.type] ?? {}) as [SoundName, number][];
    return sounds.map(([sound, after]) => ({ sound, delay: stopped + after }));
  });
}
