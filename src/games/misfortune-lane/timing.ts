import { isDanger } from '#machines/misfortune-lane/cards.ts';
import type { Event } from '#machines/misfortune-lane/state.ts';

/** The milliseconds for which each kind of event is shown large. */
const SHOWN: Partial<Record<Event['type'], number>> = {
  drew: 1100,
  peeked: 1100,
  played: 1700,
  hit: 1900,
  unmasked: 4200,
};
const SCARE = 2200;

export const timeFor = (event: Event): number =>
  event.type === 'drew' && isDanger(event.card) ? SCARE : (SHOWN[event.type] ?? 0);

/** No move causes two events that are shown large. */
export const linger = (latest: readonly Event[]): number =>
  Math.max(latest.length > 1 ? 1000 : 650, ...latest.map(timeFor)) + 150;
