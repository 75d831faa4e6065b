import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

/** A game runs to hundreds of moves, so a playout stops after about three turns each. */
export const trials: readonly Trial[] = [
  { variant: 'standard', seats: 2, seat: 0, playouts: 300, horizon: 18 },
  { variant: 'quick', seats: 2, seat: 1, playouts: 300, horizon: 18 },
  { variant: 'standard', seats: 3, seat: 1, playouts: 300, horizon: 27 },
];
