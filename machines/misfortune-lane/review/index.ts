import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

/** A slip costs a few wins in a hundred, which would take many more whole games to measure. */
const PLAYOUTS = { playouts: 120, horizon: 45 };

export const trials: readonly Trial[] = [
  { variant: 'standard', seats: 2, seat: 1, ...PLAYOUTS },
  { variant: 'standard', seats: 2, seat: 0, ...PLAYOUTS },
  { variant: 'standard', seats: 2, seat: 1, ...PLAYOUTS },
  { variant: 'standard', seats: 4, seat: 0, ...PLAYOUTS },
  { variant: 'standard', seats: 4, seat: 2, ...PLAYOUTS },
];
