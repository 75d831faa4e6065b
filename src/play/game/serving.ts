import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { Sight } from '#machines/core/host/sight.ts';

type Waiting = Pick<Sight<GameTypes>, 'awaited' | 'timing'>;

/**
 * The people at this device who may move now, outside a race against the clock. Someone who may
 * interrupt is among them. A race with no clock is played a seat at a time, as each falls due.
 */
export function peopleToServe({ awaited, timing }: Waiting, people: readonly Seat[]): Seat[] {
  return (timing ? awaited.slice(0, 1) : awaited).filter((seat) => people.includes(seat));
}
