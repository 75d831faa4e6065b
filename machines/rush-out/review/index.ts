import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

/** One move shifts a match of 500 too little for whole playouts to show it, at any bearable number. */
const SHORT = { playouts: 120, horizon: 30 };

export const trials: readonly Trial[] = [
  { variant: 'relaxed', seats: 3, seat: 1, ...SHORT },
  { variant: 'real-time', seats: 3, seat: 0, ...SHORT },
  { variant: 'relaxed', seats: 4, seat: 0, ...SHORT },
  { variant: 'real-time', seats: 3, seat: 2, ...SHORT },
  { variant: 'relaxed+no-familiars', seats: 4, seat: 2, ...SHORT },
];
