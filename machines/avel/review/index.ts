import type { Trial } from '#machines/core/review/proof.ts';

export { bots } from '../bots/bots.ts';
export { rules as game } from '../rules.ts';
export { judge } from './judge.ts';

/** One action changes the chance of winning by a point or two, which few whole games cannot show. */
const SHORT = { playouts: 100, horizon: 30 };

export const trials: readonly Trial[] = [
  { variant: 'beast', seats: 2, seat: 0, ...SHORT },
  { variant: 'moon-monster+oberon+titania', seats: 2, seat: 1, ...SHORT },
  { variant: 'jump-the-castle+cruel-hunters', seats: 3, seat: 0, ...SHORT },
  { variant: 'precious-transport', seats: 2, seat: 0, ...SHORT },
  { variant: 'moon-machines', seats: 1, seat: 0, ...SHORT },
];
