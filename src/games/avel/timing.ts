import type { Event } from '#machines/avel/events.ts';

/** The milliseconds for which each kind of big moment is shown. */
const MOMENTS: Partial<Record<Event['type'], number>> = {
  defeated: 1700,
  fell: 1400,
  stunned: 1900,
  got: 1900,
  upgraded: 1600,
  wallsBroken: 1500,
};
const BLACK_MOON = 4600;
/** For the dice to land and cancel, and be read. */
const ROLL = 2000;

export const isBlackMoon = (event: Event): boolean =>
  event.type === 'moon' && event.space === 'black';

export const lengthOf = (event: Event): number =>
  isBlackMoon(event) ? BLACK_MOON : (MOMENTS[event.type] ?? 0);

/** The milliseconds after a move at which this one of its events is shown. They take turns. */
export const timeOf = (latest: readonly Event[], index = latest.length): number =>
  latest.slice(0, index).reduce((time, event) => time + lengthOf(event), 0);

export function linger(latest: readonly Event[]): number {
  const hasDice = latest.some(({ type }) => ['rolled', 'rerolled', 'wished'].includes(type));
  return Math.max(hasDice ? ROLL : 550 + 250 * Math.min(6, latest.length), timeOf(latest) + 300);
}
