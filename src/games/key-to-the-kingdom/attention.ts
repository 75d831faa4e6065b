// Whom the table is looking at, which decides where its camera goes and which card it shows.
import type { Seat } from '#machines/core/game.ts';
import type { Event, Trial } from '#machines/key-to-the-kingdom/state.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';

export interface Attention {
  readonly seat: Seat;
  /** That seat's fight or crossing, under way or just finished. */
  readonly trial: Trial | undefined;
}

/** It stays with whoever has just played, unless a person at this screen is asked to move. */
export function attentionOf(view: View, latest: readonly Event[], isAsked: boolean): Attention {
  const played = latest.find(({ type }) => type === 'folded') ?? latest[0];
  const seat = isAsked || !played || played.type === 'prepared' ? view.active : played.seat;
  const tried = latest.findLast((event) => 'trial' in event);
  return { seat, trial: view.trial ?? (tried?.seat === seat ? tried.trial : undefined) };
}
