import type { Question } from '../bot.ts';
import { makeChance } from '../chance.ts';
import type { GameTypes, PositionOf, Seat } from '../game.ts';
import { nth } from '../lists.ts';
import { MAX_SEED, type Random } from '../random.ts';
import type { RuleId } from '../rule-id.ts';

/** What a review needs to know of one game. */
export interface Judge<T extends GameTypes> {
  /** The seats on each side. A side with no seats is the game itself. */
  sides(seats: number): readonly (readonly Seat[])[];
  /** How near each side is to winning, from 0 to 1. It is asked often, so it must be quick. */
  standing(position: PositionOf<T>): readonly number[];
  /** Whether the next move lays out a new table, as in a campaign. That is no swing for either side. */
  startsAfresh?(position: PositionOf<T>): boolean;
  /**
   * The worth of each legal move, from the question alone. A gap of 1 is the least that is worth
   * telling a player. Undefined for a choice that cannot be judged.
   */
  weigh(question: Question<T>): ((move: T['move']) => number) | undefined;
  /** The rule that makes one move better than the other. */
  rule(question: Question<T>, better: T['move'], worse: T['move']): RuleId;
  /** The state, with all that this seat does not know dealt afresh. */
  redeal(state: T['state'], seat: Seat, random: Random): T['state'];
}

/** A position that this seat could not tell from the real one, with different luck to come. */
export function imagine<T extends GameTypes>(
  judge: Judge<T>,
  position: PositionOf<T>,
  seat: Seat,
  random: Random,
): PositionOf<T> {
  const chance = makeChance(random.below(MAX_SEED));
  return { ...position, state: { ...judge.redeal(position.state, seat, random), chance } };
}

export const sideOf = <T extends GameTypes>(judge: Judge<T>, seats: number, seat: Seat): number =>
  judge.sides(seats).findIndex((side) => side.includes(seat));

/** How far a side is ahead of its nearest rival, from -1 to 1. */
export function leadOf(standing: readonly number[], side: number): number {
  return nth(standing, side) - Math.max(0, ...standing.filter((_, each) => each !== side));
}
