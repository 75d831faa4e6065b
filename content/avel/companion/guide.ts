import { companion, type AvelCompanion } from '#machines/avel/companion/index.ts';
import { roundsToGo } from '#machines/avel/companion/moon.ts';
import { CAMPAIGN } from '#machines/avel/setup.ts';
import { plural } from '#machines/core/words.ts';
import type { Guide } from '#src/companion/guide.ts';
import { battle } from './battle.ts';
import { counters } from './counters.ts';
import { elves } from './elves.ts';
import { ending } from './ending.ts';
import { march } from './march.ts';
import { moonMonster } from './moon-monster.ts';
import { CRATER_NAMES, QUEST_NAMES } from './names.ts';
import { opening } from './opening.ts';
import { isTransport, isUnderWay } from './parts.ts';
import { round } from './round.ts';
import { turn } from './turn.ts';

export const guide: Guide<AvelCompanion> = {
  slug: 'avel',
  companion,
  // The choice of map is left out: the real maps are in the rulebook, and ours are stand-ins.
  offers: {
    ...QUEST_NAMES,
    beast: 'The Beast (first game)',
    [CAMPAIGN]: 'Campaign: all three',
    oberon: 'Oberon',
    titania: 'Titania',
    'cruel-hunters': 'Cruel hunters',
    ...CRATER_NAMES,
  },
  seating: 'Give the names in playing order. The first starts every round.',
  counters,

  progress(now) {
    const { state } = now;
    if (!isUnderWay(now)) return QUEST_NAMES[state.choice.quest];
    if (state.night > 0) return `Black Moon, night ${state.night}`;
    const rounds = plural(roundsToGo(state), 'round');
    return isTransport(state) ? `${rounds} left` : `Black Moon in ${rounds}`;
  },

  prompts: {
    ...opening,
    ...turn,
    ...battle,
    ...elves,
    ...round,
    ...march,
    ...moonMonster,
    ...ending,
  },
};
