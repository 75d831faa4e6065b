import type { Event } from '#machines/patatrap-quest/state.ts';
import { travelTime } from './geometry.ts';

/** The milliseconds for which a trapdoor is shown opening, and the Boss Monster answering a card. */
export const OPENING = 1150;
export const BLOW = 1900;

export const isBlow = ({ type }: Event): boolean => type === 'hit' || type === 'missed';

/** The milliseconds after a move at which the pawn has come to this one of its events. */
export const timeOf = (latest: readonly Event[], index: number): number =>
  travelTime(latest.slice(0, index));

export function linger(latest: readonly Event[]): number {
  if (latest.some(isBlow)) return BLOW + 200;
  // The card in the Crystal Ball must be seen before it goes back.
  const peek = latest.some(({ type }) => type === 'sawCard') ? BLOW : 0;
  const opened = latest.findLastIndex(({ type }) => type === 'opened');
  const shown = opened < 0 ? 0 : timeOf(latest, opened) + OPENING;
  return Math.max(shown, travelTime(latest) + 450) + peek + 450;
}
