import type { Power } from './pieces.ts';
import type { PublicState } from './state.ts';

/** A moon power's present level: 0, 1 or 2. */
export function strengthOf({ components, machines }: PublicState, power: Power): number {
  const { colours, firstPower, secondPower } = components.machines;
  const level = machines?.[colours[power]].level ?? 0;
  return Number(level >= firstPower) + Number(level >= secondPower);
}
