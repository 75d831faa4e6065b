import type { GameTypes, Seat } from '#machines/core/game.ts';
import { playLine } from '#machines/core/line.ts';
import type { Action, Setup, Step } from '#machines/core/match.ts';
import { reviewMatch, type Review, type Reviewer } from '#machines/core/review/review.ts';

export interface ReviewRequest<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly first: Step<T>;
  readonly actions: readonly Action<T>[];
  readonly seat: Seat;
}

export type ReviewReply<T extends GameTypes> = Review<T> | { readonly failure: string };

/** The most milliseconds between two reports of progress. */
const REPORT_EVERY = 150;

/** The whole of a game's review worker. */
export function serveReviews<T extends GameTypes>(reviewer: Reviewer<T>): void {
  const reply = (message: ReviewReply<T>): void => postMessage(message);
  addEventListener('message', ({ data }: MessageEvent<ReviewRequest<T>>) => {
    try {
      const last = playLine(reviewer.game, data.first, data.actions);
      let reportedAt = -Infinity;
      for (const review of reviewMatch(reviewer, { setup: data.setup, last }, data.seat)) {
        if (review.progress < 1 && performance.now() < reportedAt + REPORT_EVERY) continue;
        reportedAt = performance.now();
        reply(review);
      }
    } catch (error) {
      reply({ failure: error instanceof Error ? error.message : String(error) });
    }
  });
}
