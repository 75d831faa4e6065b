import type { GameTypes, Rules } from '#machines/core/game.ts';
import { Host } from '#machines/core/host/host.ts';
import type { SeatSight } from '#machines/core/host/sight.ts';
import { playLine } from '#machines/core/line.ts';
import type { Figure } from './teaching.ts';

type Drawn<T extends GameTypes> = Pick<Figure<T>, 'position' | 'moves' | 'viewer' | 'lit' | 'pair'>;

export interface Frame<T extends GameTypes> {
  readonly when: 'before' | 'after';
  readonly sight: SeatSight<T>;
}

/** The one picture of a figure, or its two. */
export function framesOf<T extends GameTypes>(game: Rules<T>, figure: Drawn<T>): Frame<T>[] {
  const { position, moves, viewer = null, lit, pair } = figure;
  const frame = (when: Frame<T>['when']): Frame<T> => {
    const host = new Host(game, playLine(game, position, when === 'after' ? moves : []));
    const sight = host.seatSight(host.sight(viewer).awaited[0] ?? 0, viewer);
    // In a pair the choice is made in the first picture, and the second shows what came of it.
    return { when, sight: lit && (!pair || when === 'before') ? sight : { ...sight, legal: [] } };
  };
  return pair ? [frame('before'), frame('after')] : [frame('after')];
}
