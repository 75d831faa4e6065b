import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

export const trials: readonly Trial[] = [
  { variant: 'shlob', seats: 2, seat: 0, playouts: 200 },
  { variant: 'elvys', seats: 3, seat: 1, playouts: 200 },
  { variant: 'babakazoo', seats: 2, seat: 1, playouts: 200 },
  { variant: 'michael', seats: 2, seat: 0, playouts: 200 },
  { variant: 'smok', seats: 2, seat: 0, playouts: 200 },
];
