import type { GameTypes, Seat } from '#machines/core/game.ts';

/** How one game's review reads. It is fetched when a review is opened. */
export interface ReviewLook<T extends GameTypes> {
  startWorker(): Worker;
  /** What the chart shows, as its title: "Cards won, and the Items to win more". */
  readonly measure: string;
  /** The name of each of the judge's sides. */
  sides(names: readonly string[]): readonly string[];
  /** A move as an order, short and with no full stop: "Move 3, to the Sword". */
  describe(move: T['move'], view: T['view'], seat: Seat, names: readonly string[]): string;
}
