import type { GameTypes, Viewer } from '../game.ts';
import { visibleTo } from '../log.ts';
import type { Step } from '../match.ts';
import type { Line } from './sight.ts';

/** A game's log as one viewer may read it. It goes on from where it last read, if it can. */
export class LogReader<T extends GameTypes> {
  #step: Step<T> | undefined;
  #lines: readonly Line<T>[] = [];

  constructor(readonly viewer: Viewer) {}

  upTo(last: Step<T>): readonly Line<T>[] {
    const unread: Step<T>[] = [];
    let step: Step<T> | undefined = last;
    for (; step && step !== this.#step; step = step.from?.step) unread.push(step);
    const added = unread.reverse().flatMap(({ position, from, moves }) =>
      visibleTo(position.state.log, this.viewer).map(({ rule, event }) => ({
        rule,
        event,
        seat: from?.action.seat ?? null,
        moves,
      })),
    );
    this.#lines = step ? [...this.#lines, ...added] : added;
    this.#step = last;
    return this.#lines;
  }
}
