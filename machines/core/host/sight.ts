import type { EventOf, GameTypes, Refusal, Result, Seat, Timing, Viewer } from '../game.ts';
import type { RuleId } from '../rule-id.ts';

/** One line of the log, as a viewer may read it. */
export interface Line<T extends GameTypes> {
  readonly rule: RuleId;
  readonly event: EventOf<T>;
  /** The seat whose move caused it. Setting up has no seat. */
  readonly seat: Seat | null;
  /** How many moves had been made, that one included. */
  readonly moves: number;
}

/** All that one viewer may know of a game, as plain data. */
export interface Sight<T extends GameTypes> {
  readonly viewer: Viewer;
  /** Moves made so far. */
  readonly moves: number;
  /** The ids of the statechart's active states. */
  readonly at: readonly string[];
  readonly view: T['view'];
  /** Oldest first. */
  readonly log: readonly Line<T>[];
  /** What the latest move caused. */
  readonly latest: readonly EventOf<T>[];
  /** Who made the latest move. */
  readonly lastSeat: Seat | null;
  /** The seats that have a move, in the order to ask them. */
  readonly awaited: readonly Seat[];
  /** Whether the first of them needs its own secrets on screen to move. */
  readonly isPrivate: boolean;
  readonly timing: Timing | undefined;
  readonly result: Result | undefined;
}

/** A sight, with what one seat may do. */
export interface SeatSight<T extends GameTypes> extends Sight<T> {
  readonly legal: readonly T['move'][];
  /** Why the seat's latest attempt was refused, until the next move. */
  readonly refusal: Refusal | undefined;
}
