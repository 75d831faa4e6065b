import type { GameTypes, Seat } from '../game.ts';
import { best, nth, range, sum } from '../lists.ts';
import type { Step } from '../match.ts';
import type { Luck } from './luck.ts';

export interface TurningPoint {
  readonly kind: 'turn';
  /** How many moves had been made, the telling one included. */
  readonly moves: number;
  /** Whose turn it was. */
  readonly seat: Seat;
  /** How much the reviewed side's lead grew in that turn. */
  readonly swing: number;
  /** Whether at least half of the swing came from dice or cards. */
  readonly byLuck: boolean;
}

const MOST = 3;
/** A swing below this share of the largest is no turning point. */
const LEAST_SHARE = 0.25;

/** The places of the steps in each run of moves by one seat. */
function runsOf<T extends GameTypes>(steps: readonly Step<T>[]): number[][] {
  const runs: number[][] = [];
  for (const place of range(1, steps.length)) {
    const seat = steps[place]?.from?.action.seat;
    if (place > 1 && seat === steps[place - 1]?.from?.action.seat) runs.at(-1)?.push(place);
    else runs.push([place]);
  }
  // One seat may play on and on, as in a game for one, and is then taken a move at a time.
  return runs.length > MOST ? runs : runs.flat().map((place) => [place]);
}

/** The turns in which a side's lead changed most. `change` is what the step at a place added to it. */
export function turningPoints<T extends GameTypes>(
  steps: readonly Step<T>[],
  change: (place: number) => number,
  luckAt: (step: Step<T>) => Luck,
): TurningPoint[] {
  const largest = runsOf(steps)
    .map((run) => ({ run, swing: sum(run.map(change)) }))
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, MOST);
  const least = Math.abs(largest[0]?.swing ?? 0) * LEAST_SHARE;
  return largest
    .filter(({ swing }) => Math.abs(swing) > least)
    .map(({ run, swing }): TurningPoint => {
      const telling = best(run, (place) => change(place) * swing);
      const { moves, from } = nth(steps, telling);
      const luck = sum(run.map((place) => luckAt(nth(steps, place)).gain));
      const byLuck = luck / swing >= 0.5;
      return { kind: 'turn', moves, seat: from?.action.seat ?? 0, swing, byLuck };
    })
    .sort((a, b) => a.moves - b.moves);
}
