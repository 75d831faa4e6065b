import type { Lane } from '#machines/misfortune-lane/rules.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import { describe } from './describe.ts';

export const review: ReviewLook<Lane> = {
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  measure: 'Chance of winning, by our estimate',
  sides: () => ['The Monster', 'The Kids'],
  describe,
};
