import { roll } from '#machines/core/chance.ts';
import type { Seat, Timing } from '#machines/core/game.ts';
import { nth, range, replaced } from '#machines/core/lists.ts';
import type { Sent } from '#machines/core/statechart.ts';
import { beginTurn } from './dice.ts';
import type { Move } from './moves.ts';
import { SORCERER, type State } from './state.ts';

/** Milliseconds to read the new cards, before the sorcerer's first roll is due. */
const FIRST_LOOK = 3000;
/** How long a reaction may take, as a percentage of the typical time. */
const SPREAD = [70, 80, 90, 100, 110, 120, 130];

/** The clock at the start of a round, which carries on from the last. */
export function startClock(seats: number, now: number): Timing {
  return { now, due: range(seats).map((seat) => now + FIRST_LOOK + (seat === SORCERER ? 0 : 400)) };
}

/** Ends a turn of the relaxed game, if the move does. In real time, sets when its seat is next due. */
export function passTime(state: State, { type, seat, time }: Sent<Move>): State {
  const { clock, components } = state;
  const rolls = type === 'roll' || type === 'wait';
  if (!clock) {
    if (state.rollsFirst ? type !== 'wait' : !rolls) return state;
    const turn = (seat + 1) % state.players.length;
    return state.rollsFirst ? beginTurn({ ...state, turn }, turn) : { ...state, turn };
  }
  const now = Math.max(clock.now, time ?? nth(clock.due, seat));
  const [share, chance] = roll(state.chance, 'reaction', SPREAD);
  const reaction = Math.round((components.reactions[rolls ? 'roll' : 'other'] * share) / 100);
  return { ...state, chance, clock: { now, due: replaced(clock.due, seat, now + reaction) } };
}

/** Who may move during a round, the soonest first. */
export function seatsToMove({ clock, turn }: State): Seat[] {
  if (!clock) return [turn ?? SORCERER];
  return range(clock.due.length).sort((a, b) => nth(clock.due, a) - nth(clock.due, b));
}
