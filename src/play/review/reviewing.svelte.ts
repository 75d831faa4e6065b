import type { GameTypes, Rules, Seat } from '#machines/core/game.ts';
import { Host } from '#machines/core/host/host.ts';
import type { SeatSight } from '#machines/core/host/sight.ts';
import { nth } from '#machines/core/lists.ts';
import { actionsOf, history, type Match, type Step } from '#machines/core/match.ts';
import type { Review } from '#machines/core/review/review.ts';
import type { ReviewReply, ReviewRequest } from './serve-reviews.ts';

/** The seconds of silence after which the worker counts as hung. */
const PATIENCE = 30;

/** Joins the review of a finished match to a screen. */
export class Reviewing<T extends GameTypes> {
  review = $state.raw<Review<T>>();
  problem = $state<string>();
  readonly #match: Match<T>;
  readonly #steps: readonly Step<T>[];

  constructor(
    readonly game: Rules<T>,
    match: Match<T>,
  ) {
    this.#match = match;
    this.#steps = history(match.last);
  }

  /** Has a worker review one seat's game. Returns how to stop. */
  run(worker: Worker, seat: Seat): () => void {
    let timer: ReturnType<typeof setTimeout>;
    const stop = (): void => (clearTimeout(timer), worker.terminate());
    const fail = (problem: string): void => (stop(), void (this.problem = problem));
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(fail, PATIENCE * 1000, 'It took too long.');
    };
    worker.onerror = (): void => fail('Its code could not be loaded. Check your connection.');
    worker.onmessage = ({ data }: MessageEvent<ReviewReply<T>>): void => {
      if ('failure' in data) return fail(data.failure);
      this.review = data;
      if (data.progress < 1) wait();
      else stop();
    };
    this.review = this.problem = undefined;
    const { setup, last } = this.#match;
    const request = { setup, first: nth(this.#steps, 0), actions: actionsOf(last), seat };
    worker.postMessage(request satisfies ReviewRequest<T>);
    wait();
    return stop;
  }

  /** What a seat saw once this many moves had been made. */
  sightAt(moves: number, seat: Seat): SeatSight<T> {
    return new Host(this.game, this.#stepAt(moves)).seatSight(seat);
  }

  /** The game as it was then, to play on from. */
  practiceFrom(moves: number): Match<T> {
    return { ...this.#match, last: this.#stepAt(moves), practice: true };
  }

  #stepAt(moves: number): Step<T> {
    return nth(this.#steps, moves - nth(this.#steps, 0).moves);
  }
}
