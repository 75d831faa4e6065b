import type { Event } from '#machines/key-to-the-kingdom/state.ts';

/** Milliseconds, at the normal pace. The last four are the lengths of the show's moments. */
// prettier-ignore
export const TIME = {
  step: 105, leap: 450, pullBack: 600, fold: 1400,
  swoop: 2100, folding: 4400, handover: 1600, victory: 2600,
};

export function walkTime(latest: readonly Event[]): number {
  return TIME.step * (latest.find((event) => event.type === 'walked')?.path.length ?? 0);
}

/** A step that changes nothing for anyone gets no more than a glance. */
const GLANCE = 300;

const EXTRA: Partial<Record<Event['type'], number>> = {
  threw: 300,
  tried: 250,
  missed: 350,
  read: 800,
  crossed: 600,
  failed: 700,
  entered: 500,
  tookHolder: TIME.handover,
  stole: TIME.handover,
  forfeited: 500,
  dropped: 900,
  claimed: 700,
  banished: 1000,
  released: 600,
  won: TIME.victory,
  cast: 1100,
  folded: TIME.folding + 300,
};

export function linger(latest: readonly Event[]): number {
  const swoop = latest.some(({ type }) => type === 'captured') ? TIME.swoop : 0;
  const least = GLANCE + walkTime(latest) + swoop;
  return latest.reduce((total, { type }) => total + (EXTRA[type] ?? 0), least);
}
