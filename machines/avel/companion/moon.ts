// The moon track. Its figures are the base game's, as reported, and none is a stand-in.
import { BOX } from '../box.ts';
import { onSale } from '../defences.ts';
import { roundsLeft } from '../lookups.ts';
import { SUPPLIES, type Supply } from '../pieces.ts';
import { moonSpace } from '../round.ts';
import type { State } from './state.ts';

export const MOST_ROUNDS = BOX.moon.track.length;

export const spaceAt = (moon: number): ReturnType<typeof moonSpace> =>
  moonSpace({ components: BOX, moon });

export const roundsToGo = ({ moon }: State): number => roundsLeft({ components: BOX, moon });

export const withRoundsToGo = (state: State, rounds: number): State => ({
  ...state,
  moon: MOST_ROUNDS - rounds,
});

export const isOnSale = (state: State, supply: Supply): boolean =>
  onSale({ ...state, components: BOX }, supply);

/** The supplies that go off sale when this round ends. */
export function lastOnSale(state: State): Supply[] {
  const later = state.night > 0 ? { night: state.night + 1 } : { moon: state.moon + 1 };
  return SUPPLIES.filter(
    (supply) => isOnSale(state, supply) && !isOnSale({ ...state, ...later }, supply),
  );
}

/** The supplies that went off sale as the astrolabe reached its space. */
export const justOffSale = (state: State): Supply[] =>
  lastOnSale({ ...state, moon: state.moon - 1, night: 0 });
