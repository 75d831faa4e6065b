// The win, and the last throws that follow it.
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { lessOneThrow } from '../die.ts';
import { THROWS_TO_FLEE } from '../pieces.ts';
import { rivals } from '../state.ts';
import { isOutOfThrows } from '../winning.ts';
import { placed, withAdventurer, type Adventurer, type State } from './state.ts';

export function withFate(state: State, fate: Adventurer['fate'], seat = state.active): State {
  if (fate === 'inside') {
    const throwsLeft = nth(state.adventurers, seat).throwsLeft || 1;
    return withAdventurer(state, { fate, throwsLeft }, seat);
  }
  return withAdventurer(state, { ...placed('free'), fate }, seat);
}

export function win(state: State, winner: Seat): State {
  const won = withFate({ ...state, active: winner, winner }, 'safe');
  return rivals(won).reduce(
    (next, seat) => withAdventurer(next, { throwsLeft: THROWS_TO_FLEE }, seat),
    won,
  );
}

export function countThrow(state: State, seat = state.active): State {
  const thrower = nth(state.adventurers, seat);
  return isOutOfThrows(thrower) ? state : withAdventurer(state, lessOneThrow(thrower), seat);
}

/** A throw that the screen asked for is counted when the table says what came of it. */
export function countDueThrow(state: State): State {
  return state.throwIsDue ? countThrow({ ...state, throwIsDue: false }) : state;
}

export function lockIn(state: State): State {
  return state.adventurers.reduce(
    (next, adventurer, seat) => (isOutOfThrows(adventurer) ? withFate(next, 'locked', seat) : next),
    state,
  );
}
