import type { Seat } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { SEATS } from './components.ts';
import type { PublicState } from './state.ts';

/** The id of a state in one seat's region of the chart. */
export const seatStateId = (seat: Seat, name: 'empty' | 'free' | 'located'): string =>
  `seat-${seat}-${name}`;

/** The state that each seat's region is in during a race. */
export function seatStateIds({ players }: PublicState): string[] {
  return range(SEATS.max).map((seat) => {
    if (seat >= players.length) return seatStateId(seat, 'empty');
    return seatStateId(seat, players[seat]?.location ? 'located' : 'free');
  });
}
