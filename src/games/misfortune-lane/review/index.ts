import type { Lane } from '#machines/misfortune-lane/rules.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import { describe } from './describe.ts';
import workerUrl from './worker.ts?worker-chunk';

export const review: ReviewLook<Lane> = {
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
  measure: 'Chance of winning, by our estimate',
  sides: () => ['The Monster', 'The Kids'],
  describe,
};
