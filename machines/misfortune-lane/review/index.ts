import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

export const trials: readonly Trial[] = [
  { variant: 'standard', seats: 2, seat: 1, playouts: 120 },
  { variant: 'standard', seats: 2, seat: 0, playouts: 120 },
  { variant: 'standard', seats: 2, seat: 1, playouts: 120 },
  { variant: 'standard', seats: 4, seat: 0, playouts: 120 },
  { variant: 'standard', seats: 4, seat: 2, playouts: 120 },
];
