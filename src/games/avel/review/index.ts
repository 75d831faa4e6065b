import type { Avel } from '#machines/avel/game.ts';
import { enemyOf } from '#machines/avel/lookups.ts';
import { placeName } from '#machines/avel/names.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import type { ReviewLook } from '#src/play/review/review-look.ts';
import { labelOf } from '../labels.ts';
import workerUrl from './worker.ts?worker-chunk';

export const review: ReviewLook<Avel> = {
  startWorker: () => new Worker(workerUrl, { type: 'module' }),
  measure: 'The heroes’ strength, against the work and the time left',
  sides: () => ['The heroes', 'The Black Moon'],
  describe(move, view, _seat, names) {
    switch (move.type) {
      case 'move':
        return `Move to ${placeName(view, move.tile)}`;
      case 'fight':
        return `Battle the ${enemyOf(view, move.enemy).name}`;
      case 'endTurn':
        return `End the turn${view.actions ? `, with ${plural(view.actions, 'action')} unspent` : ''}`;
      case 'feel':
        return `Feel for ${move.shape === 'elixir' ? 'an' : 'a'} ${move.shape}`;
      case 'use':
      case 'giveItem':
      case 'giveSpirit': {
        const [, title, detail] = labelOf(view, move, names) ?? [];
        return move.type === 'use' ? `${title} (${detail})` : `Hand the ${title} ${detail}`;
      }
      case 'name':
        return 'Name a spirit';
      default:
        return labelOf(view, move, names)?.[1] ?? capitalised(move.type);
    }
  },
};
