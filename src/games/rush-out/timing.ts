import type { Event } from '#machines/rush-out/state.ts';

/** The milliseconds that each moment takes in the relaxed game. A race waits for none of them. */
export const TUMBLE = 520;
export const SNAP = 240;
export const COMPLETION = 1150;
export const DRAGON = 1500;
export const ROUND_END = 2100;

const WATCHING: Partial<Record<Event['type'], number>> = {
  rolled: TUMBLE + 150,
  activated: COMPLETION,
  completed: COMPLETION,
  dragonPushed: COMPLETION,
  blownOff: COMPLETION + 400,
  cursed: COMPLETION + 400,
  dragonAdvanced: COMPLETION + DRAGON,
};

export function linger(latest: readonly Event[]): number {
  if (latest.some(({ type }) => type === 'roundWon')) return ROUND_END;
  return Math.max(180, ...latest.map(({ type }) => WATCHING[type] ?? SNAP + 160));
}
