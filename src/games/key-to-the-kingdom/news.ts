import type { Event } from '#machines/key-to-the-kingdom/state.ts';

/** The events that everyone at a table would look up for, and the picture of each. */
const ICONS: Partial<Record<Event['type'], string>> = {
  captured: 'king',
  released: 'padlock',
  missed: 'padlock',
  lockedIn: 'padlock',
  stole: 'steal',
  tookHolder: 'holder',
  foundNothing: 'holder',
  cameEarly: 'holder',
  fell: 'hazard',
  metWizard: 'wizard',
  gainedMagic: 'magic',
  cast: 'magic',
  swept: 'whirlpool',
  surfaced: 'whirlpool',
  banished: 'cobra',
  won: 'key',
  fled: 'step',
};

/** The picture beside an event that is announced over the board. Any other has none. */
export function newsIcon(event: Event): string | undefined {
  if (event.type === 'forfeited' || event.type === 'paid') return event.gear;
  if (event.type === 'restored') return event.gear[0];
  if (event.type === 'dropped' || event.type === 'claimed') return event.card;
  return ICONS[event.type];
}

/** The picture beside the end of a fight or a crossing. */
export function verdictIcon({ type }: Event): string | undefined {
  if (type === 'crossed' || type === 'failed') return 'dagger';
  return type === 'entered' ? 'fight' : undefined;
}
