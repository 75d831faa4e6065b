import { nth } from '#machines/core/lists.ts';
import { capitalised } from '#machines/core/words.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { stepsTo } from '#machines/patatrap-quest/moving.ts';
import { some, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import workerUrl from './worker.ts?worker-chunk';

export const review: ReviewLook<Patatrap> = {
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
  measure: 'Cards won, and Items to win more',
  sides: (names) => names,
  describe(move, view, _seat, names) {
    switch (move.type) {
      case 'move': {
        if (move.to === 'tower') return 'Climb the tower';
        const seen = view.remembered[move.to];
        const where = `trapdoor ${move.to + 1} (${seen ? TRAPDOOR_NAMES[seen] : 'not yet seen'})`;
        return `Move ${stepsTo(view, move.to)}, to ${where}`;
      }
      case 'reroll':
        return 'Have your Familiar roll again';
      case 'keep':
        return 'Keep the roll';
      case 'choose':
        return `Take ${some(move.item)}`;
      case 'discard':
        return `Give up ${some(move.item)}`;
      case 'steal':
        return `Take it from ${nth(names, move.from)}`;
      default:
        return capitalised(move.type);
    }
  },
};
