import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import { describe } from './describe.ts';
import workerUrl from './worker.ts?worker-chunk';

export const review: ReviewLook<KeyGame> = {
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
  measure: 'How near to winning',
  sides: (names) => names,
  describe: (move, view, _seat, names) => describe(move, view, names),
};
