import type { Result, Seat } from '#machines/core/game.ts';

/** Whether anyone at this screen has won. People who watch bots cheer for any of them. */
export const isCheered = ({ winners }: Result, people: readonly Seat[]): boolean =>
  winners.some((seat) => people.length === 0 || people.includes(seat));
