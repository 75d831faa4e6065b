import type { GameTypes, PositionOf, Rules } from '../game.ts';
import { range, sum } from '../lists.ts';
import { advance, type Step } from '../match.ts';
import { Random, seedState } from '../random.ts';
import { imagine, leadOf, type Judge } from './judge.ts';

/** How many other ways each roll or draw is tried. */
const TRIES = 12;

export interface Luck {
  /** How much more lead a move gave than it gives on average. */
  readonly gain: number;
  readonly variance: number;
}

/** How one move turned out for a side, against the same move with other dice and cards. */
export function luckOf<T extends GameTypes>(
  game: Rules<T>,
  judge: Judge<T>,
  { position, from, moves }: Step<T>,
  side: number,
): Luck {
  if (!from || !position.state.log.some(({ reveals }) => reveals)) return { gain: 0, variance: 0 };
  const swing = (before: PositionOf<T>, after: PositionOf<T>): number =>
    leadOf(judge.standing(after), side) - leadOf(judge.standing(before), side);
  const random = new Random(seedState(moves, -2));
  const swings = range(TRIES).map(() => {
    const before = imagine(judge, from.step.position, from.action.seat, random);
    return swing(before, advance(game, before, from.action));
  });
  const mean = sum(swings) / TRIES;
  return {
    gain: swing(from.step.position, position) - mean,
    variance: sum(swings.map((each) => (each - mean) ** 2)) / (TRIES - 1),
  };
}

/** Over a game, luck is called good or bad if it is this many standard deviations from even. */
const NOTABLE = 0.8;

export function fortuneOf(lucks: readonly Luck[]): 'good' | 'even' | 'bad' {
  const gain = sum(lucks.map((luck) => luck.gain));
  const spread = Math.sqrt(sum(lucks.map((luck) => luck.variance)));
  if (Math.abs(gain) <= NOTABLE * spread + 1e-9) return 'even';
  return gain > 0 ? 'good' : 'bad';
}
