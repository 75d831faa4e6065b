import { ranged, spirits } from './elves.ts';
import { clash, effects } from './moon-monster.ts';
import { oberon } from './oberon.ts';
import { amphiozes, cart, charging, draining } from './scenarios.ts';

export const scenes = {
  clash,
  effects,
  oberon,
  ranged,
  spirits,
  amphiozes,
  cart,
  charging,
  draining,
};
