import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { companion, type LaneCompanion } from '#machines/misfortune-lane/companion/index.ts';
import { roundsIn } from '#machines/misfortune-lane/companion/state.ts';
import { MONSTER_SEAT } from '#machines/misfortune-lane/components.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { Guide } from '#src/companion/guide.ts';
import { pickOne, whoWins } from '#src/companion/phrases.ts';
import { aside } from './asides.ts';
import { counters } from './counters.ts';
import { dayEncounter, dayInfluence, daySearch, deposit, GOAL } from './day.ts';
import { ambush, attack, discard, nightEncounter, nightInfluence } from './night.ts';
import { nightSearch, passive } from './night.ts';
import { clearTown, countTreehouse, dusk, unmask } from './nightfall.ts';
import { ALL_KIDS, goOn, THE_MONSTER } from './turns.ts';

export const guide: Guide<LaneCompanion> = {
  slug: 'misfortune-lane',
  companion,
  offers: { standard: 'The Day and the Night' },
  seating: 'Agree who will be the Monster, and give that name first.',
  seatName: (seat) => (seat === MONSTER_SEAT ? THE_MONSTER : `Player ${seat + 1}`),
  counters,

  progress({ state }) {
    if (state.round === 0) return state.night ? 'Nightfall' : 'Before the Day';
    return `${state.night ? 'Night' : 'Day'}, round ${state.round} of ${roundsIn(state)}`;
  },

  prompts: {
    setup: () => ({
      say: 'Set up the town.',
      checklist: { mode: 'day' },
      next: goOn('Ready'),
    }),
    ages: ({ state: { kids, kid }, names }) => ({
      who: ALL_KIDS,
      say: `Whose Kid is the ${kid === 0 ? 'oldest' : 'next oldest'}?`,
      steps: [{ text: 'Go by the ages on your character cards.', rule: cite('lane-turn-order') }],
      teach: [GOAL],
      ...pickOne(
        kids
          .slice(kid)
          .sort((a, b) => a - b)
          .map((player) => ({
            label: nth(names, player),
            report: { type: 'nextOldest', player },
          })),
      ),
    }),

    daySearch,
    dayEncounter,
    dayInfluence,
    deposit,

    unmask,
    clearTown,
    countTreehouse,
    dusk,

    passive,
    nightSearch,
    nightEncounter,
    ambush,
    nightInfluence,
    confront: attack,
    discard,

    daySearchAside: aside,
    dayInfluenceAside: aside,
    passiveAside: aside,
    nightSearchAside: aside,
    nightInfluenceAside: aside,

    over: (now) => {
      const { health, monster } = now.state;
      return {
        who:
          health > 0
            ? `The ${nameOf(monster)} lasts the Night, with ${health} health left.`
            : `The ${nameOf(monster)} is beaten, and the curse is broken.`,
        say: whoWins(now, 'The Kids'),
        pictures: [health > 0 ? monster : 'day'],
      };
    },
  },
};
