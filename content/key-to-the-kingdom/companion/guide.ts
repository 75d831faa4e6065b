import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { companion, type KeyCompanion } from '#machines/key-to-the-kingdom/companion/index.ts';
import { current } from '#machines/key-to-the-kingdom/companion/state.ts';
import type { Guide } from '#src/companion/guide.ts';
import { pickOne } from '#src/companion/phrases.ts';
import { forEachPlayer, line } from './choices.ts';
import { counters } from './counters.ts';
import { dangers } from './dangers.ts';
import { finish } from './finish.ts';
import { moving } from './moving.ts';

export const guide: Guide<KeyCompanion> = {
  slug: 'key-to-the-kingdom',
  companion,
  offers: {
    standard: 'Standard: carry the Key home',
    quick: 'Quick: win with an 8',
    'first-eight': 'Only a turn’s first 8 wins',
    'hazard-waits': 'After a retreat, a hazard waits a turn',
  },
  seating: 'Give the names clockwise round the table.',
  counters,

  progress({ state, phase }) {
    const { throwsLeft } = current(state);
    if (throwsLeft !== null && phase !== 'over') return `${plural(throwsLeft, 'throw')} left`;
    return state.quick ? 'Quick game' : 'Standard game';
  },

  prompts: {
    setup: ({ state }) => ({
      say: 'Set up the Kingdom.',
      checklist: {
        mode: state.quick ? 'quick' : 'standard',
        // The table has chosen its game already, and the next screen finds who starts.
        without: [
          cite('key-quick-walk-home'),
          cite('key-first-player'),
          cite('key-first-player-tie'),
        ],
      },
      next: { label: 'Ready', report: { type: 'next' } },
    }),
    firstPlayer: (now) => ({
      who: 'Everyone',
      say: 'Throw the die once each. Who threw highest?',
      teach: [
        line(
          cite('key-treasures'),
          'The gold cards are the Treasures. One is the Key: you need it and one more.',
          'key',
        ),
        line(cite('key-first-player-tie'), 'A tie? Those players throw again.'),
      ],
      ...pickOne(forEachPlayer(now, 'start')),
    }),
    ...moving,
    ...dangers,
    ...finish,
  },
};
