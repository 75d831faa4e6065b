import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { Statechart, type PhasesIn } from '#machines/core/statechart.ts';
import { isItem, type Location, type Place } from './cards.ts';
import { DAY_ROUNDS, MONSTER_SEAT, NIGHT_ROUNDS } from './components.ts';
import { confront, dawn } from './confront.ts';
import { chase, place, play, spend, take } from './influence.ts';
import { AIM, PICK_A_KID, type Move } from './moves.ts';
import { addEncounters, clearTown, endDay, rebuildStash, setHealth, unmask } from './nightfall.ts';
import { hasHypnosis, hypnotise, usePassive } from './passives.ts';
import { beginRound, deposit, vote } from './rounds.ts';
import { drawAgain, nudge, nudgingSeats, peek, readyNudger, search, stop } from './searching.ts';
import { become, lineUp, recruit, recruitingSeat } from './setup.ts';
import { kidCount, searcher, type State } from './state.ts';
import { effectInPlay } from './targets.ts';
import { MUST_DRAW, MUST_PLAY, ONE_LOCATION, waitsFor } from './waiting.ts';

const { types, guards, actions, onMove } = chartParts<State, Move>();

function inTown(place: Place): Location {
  if (place === 'treehouse') throw new Error('The treehouse is not in town');
  return place;
}

const rules = setup({
  types,
  guards: {
    votesForNight: ({ event }) => event.type === 'vote' && event.night,
    ...guards({
      allKidsChosen: (state) => state.kids.length === kidCount(state),
      laddersPlaced: ({ stash }) => !stash.includes('ladder'),
      turnIsOver: (state) => searcher(state)?.turn !== 'searching',
      kidIsWaiting: (state) => searcher(state) !== undefined,
      mayForceDraw: (state) => readyNudger(state) !== undefined,
      cardIsDone: ({ aims }) => aims === 0,
      aimsAtLocation: (state) => effectInPlay(state)?.effect !== 'pick',
      aimsAtKid: (state) => effectInPlay(state)?.effect === 'chase',
      isSixthRound: ({ round }) => round >= DAY_ROUNDS,
      isUnanimous: ({ votes, seats }) => votes.length === seats - 1,
      hasHypnosis,
      hasNoHealth: ({ health }) => health === 0,
      isSeventhRound: ({ round }) => round >= NIGHT_ROUNDS,
    }),
  },
  actions: {
    become: onMove('become', (state, { monster }) => become(state, monster)),
    recruit: onMove('recruit', (state, { kid }) => recruit(state, kid)),
    placeLadder: onMove('place', (state, move) =>
      place(spend(state, 'ladder'), inTown(move.place)),
    ),
    search: onMove('search', (state, move) => search(state, move.place)),
    nudge: onMove('nudge', (state, { kid }) => nudge(state, kid)),
    play: onMove('play', (state, { card }) => play(state, card)),
    place: onMove('place', (state, move) => place(state, inTown(move.place))),
    take: onMove('take', (state, { kid, card }) =>
      isItem(card) ? take(state, { kid, card }) : state,
    ),
    chase: onMove('chase', (state, { kid }) => chase(state, kid)),
    vote: onMove('vote', (state, { seat, night }) => vote(state, seat, night)),
    hypnotise: onMove('hypnotise', (state, { discard }) => hypnotise(state, discard)),
    ...actions({ lineUp, beginRound, drawAgain, stop, peek, deposit, endDay }),
    ...actions({ unmask, rebuildStash, clearTown, addEncounters, setHealth }),
    ...actions({ usePassive, confront, dawn }),
    ...actions({ searchTreehouse: (state) => search(state, 'treehouse') }),
  },
});

/** The oldest Kid makes the team's moves that have no choice in them. */
const oldestKid = ({ kids }: State): number[] => [nth(kids, 0).seat];

const searcherOrNudger = (state: State): number[] => [
  defined(searcher(state) ?? readyNudger(state)).seat,
];
const INVESTIGATE = { actors: searcherOrNudger, interruptions: { nudge: nudgingSeats } };
const AIMING = waitsFor(AIM.rule, AIM.reason);

// The Day and the Night share these two states.
const pressLuck = {
  meta: waitsFor(
    cite('lane-press-luck'),
    'The Kid who is searching must draw again or stop.',
    ONE_LOCATION,
  ),
  always: { guard: 'turnIsOver', target: 'nextKid' },
  on: {
    draw: { actions: 'drawAgain' },
    stop: { actions: 'stop' },
    peek: { actions: 'peek' },
    nudge: { actions: 'nudge' },
  },
} as const;

const extraDrawBefore = (target: string) =>
  ({
    meta: waitsFor(
      cite('lane-sally-per-round'),
      'The Kid who can force a draw first says whether to.',
    ),
    on: { nudge: { target, actions: 'nudge' }, decline: target },
  }) as const;

const config = rules.createStateConfig({
  // The Monster acts unless a state names others, and nobody may nudge outside Investigate.
  meta: { actors: () => [MONSTER_SEAT], interruptions: { nudge: () => [] } },
  initial: 'setup',
  states: {
    setup: {
      initial: 'chooseMonster',
      states: {
        chooseMonster: {
          id: 'chooseMonster' as const,
          meta: {
            ...waitsFor(
              cite('lane-setup-monster'),
              'First the Monster picks what it is, in secret.',
            ),
            private: true,
          },
          on: { become: { target: 'chooseKids', actions: 'become' } },
        },
        chooseKids: {
          id: 'chooseKids' as const,
          meta: {
            ...waitsFor(PICK_A_KID.rule, PICK_A_KID.reason),
            actors: (state) => [recruitingSeat(state)],
          },
          always: { guard: 'allKidsChosen', target: 'placeLadders', actions: 'lineUp' },
          on: { recruit: { actions: 'recruit' } },
        },
        placeLadders: {
          id: 'placeLadders' as const,
          meta: {
            ...waitsFor(
              cite('lane-ladder'),
              'The Monster places its ladders before the Day begins.',
            ),
            private: true,
          },
          always: { guard: 'laddersPlaced', target: '#day' },
          on: { place: { actions: 'placeLadder' } },
        },
      },
    },

    day: {
      id: 'day',
      initial: 'investigate',
      states: {
        investigate: {
          meta: INVESTIGATE,
          entry: 'beginRound',
          initial: 'chooseLocation',
          states: {
            chooseLocation: {
              id: 'daySearch' as const,
              meta: waitsFor(
                cite('lane-seven-locations'),
                'The next Kid must pick a location in town.',
                MUST_DRAW,
              ),
              on: {
                search: { target: 'pressLuck', actions: 'search' },
                nudge: { actions: 'nudge' },
              },
            },
            pressLuck: { id: 'dayPress' as const, ...pressLuck },
            nextKid: {
              always: [
                { guard: 'kidIsWaiting', target: 'chooseLocation' },
                { guard: 'mayForceDraw', target: 'sally' },
                '#dayPlay',
              ],
            },
            sally: { id: 'daySally' as const, ...extraDrawBefore('#dayPlay') },
          },
        },
        influence: {
          // The Monster's plays are open, but it chooses them with its character card in sight.
          meta: { private: true },
          initial: 'playCard',
          states: {
            playCard: {
              id: 'dayPlay' as const,
              meta: waitsFor(
                cite('lane-day-influence'),
                'The Monster must now play one card from its stash.',
              ),
              on: { play: { target: 'aim', actions: 'play' } },
            },
            aim: {
              always: [
                { guard: 'cardIsDone', target: '#deposit' },
                { guard: 'aimsAtLocation', target: 'pickLocation' },
                'pickItem',
              ],
            },
            pickLocation: {
              id: 'dayPlace' as const,
              meta: AIMING,
              on: { place: { target: 'aim', actions: 'place' } },
            },
            pickItem: {
              id: 'dayTake' as const,
              meta: AIMING,
              on: { take: { target: 'aim', actions: 'take' } },
            },
          },
        },
        deposit: {
          id: 'deposit' as const,
          meta: {
            ...waitsFor(
              cite('lane-deposit'),
              'The Kids now put every card they hold in the treehouse.',
            ),
            actors: oldestKid,
          },
          on: {
            deposit: [
              { guard: 'isSixthRound', target: '#unmask', actions: ['deposit', 'endDay'] },
              { target: 'discussion', actions: 'deposit' },
            ],
          },
        },
        discussion: {
          id: 'discussion' as const,
          meta: {
            ...waitsFor(cite('lane-vote'), 'The Kids are voting, and the Monster has no say.'),
            // The Kids' seats, counted from 1, vote in order.
            actors: ({ votes }) => [votes.length + 1],
          },
          always: { guard: 'isUnanimous', target: '#unmask', actions: 'endDay' },
          on: {
            vote: [
              { guard: 'votesForNight', actions: 'vote' },
              { target: 'investigate', actions: 'vote' },
            ],
          },
        },
      },
    },

    nightSetup: {
      initial: 'unmask',
      states: {
        unmask: {
          id: 'unmask' as const,
          meta: waitsFor(
            cite('lane-night-reveal'),
            'The Day is over, and the Monster must show itself.',
          ),
          on: {
            unmask: {
              target: 'dusk',
              actions: ['unmask', 'rebuildStash', 'clearTown', 'addEncounters', 'setHealth'],
            },
          },
        },
        dusk: {
          id: 'dusk' as const,
          meta: {
            ...waitsFor(
              cite('lane-night-setup'),
              'The Night is set up, and waits for the Kids to begin it.',
            ),
            actors: oldestKid,
          },
          on: { begin: '#night' },
        },
      },
    },

    night: {
      id: 'night',
      initial: 'passive',
      states: {
        passive: {
          entry: 'beginRound',
          always: [
            { guard: 'hasHypnosis', target: 'hypnosis', actions: 'usePassive' },
            { target: 'investigate', actions: 'usePassive' },
          ],
        },
        hypnosis: {
          id: 'hypnosis' as const,
          meta: waitsFor(cite('lane-passive'), 'The passive power comes before any Kid draws.'),
          on: { hypnotise: { target: 'investigate', actions: 'hypnotise' } },
        },
        investigate: {
          meta: INVESTIGATE,
          initial: 'firstDraw',
          states: {
            firstDraw: {
              id: 'nightSearch' as const,
              meta: waitsFor(
                cite('lane-night-search'),
                'The next Kid must draw from the treehouse.',
                MUST_DRAW,
              ),
              on: {
                draw: { target: 'pressLuck', actions: 'searchTreehouse' },
                nudge: { actions: 'nudge' },
              },
            },
            pressLuck: { id: 'nightPress' as const, ...pressLuck },
            nextKid: {
              always: [
                { guard: 'kidIsWaiting', target: 'firstDraw' },
                { guard: 'mayForceDraw', target: 'sally' },
                '#nightPlay',
              ],
            },
            sally: { id: 'nightSally' as const, ...extraDrawBefore('#nightPlay') },
          },
        },
        influence: {
          initial: 'playCard',
          states: {
            playCard: {
              id: 'nightPlay' as const,
              meta: waitsFor(
                cite('lane-night-influence'),
                'The Monster plays a card before the Kids attack.',
                MUST_PLAY,
              ),
              on: { play: { target: 'aim', actions: 'play' } },
            },
            aim: {
              always: [
                { guard: 'cardIsDone', target: '#confront' },
                { guard: 'aimsAtKid', target: 'pickKid' },
                'pickItem',
              ],
            },
            pickKid: {
              id: 'nightChase' as const,
              meta: AIMING,
              on: { chase: { target: 'aim', actions: 'chase' } },
            },
            pickItem: {
              id: 'nightTake' as const,
              meta: AIMING,
              on: { take: { target: 'aim', actions: 'take' } },
            },
          },
        },
        confront: {
          id: 'confront' as const,
          meta: {
            ...waitsFor(cite('lane-confront'), 'The Kids now pool their cards and attack.'),
            actors: oldestKid,
          },
          on: { confront: { target: 'endOfRound', actions: 'confront' } },
        },
        endOfRound: {
          always: [
            { guard: 'hasNoHealth', target: '#over' },
            { guard: 'isSeventhRound', target: '#over', actions: 'dawn' },
            'passive',
          ],
        },
      },
    },

    over: {
      id: 'over' as const,
      meta: { expects: refuse(cite('lane-goal'), 'The game is over.') },
      type: 'final',
    },
  },
});

export type Phase = PhasesIn<typeof config>;

export const chart = new Statechart<State, Move, Phase>(
  rules.createMachine({ id: 'misfortune-lane', context: ({ input }) => input, ...config }),
);

/** Whether a phase is this one, or comes after it in the chart. */
export function hasReached(phase: Phase, first: Phase): boolean {
  return chart.machine.getStateNodeById(phase).order >= chart.machine.getStateNodeById(first).order;
}

/** The cards that the Monster has yet to play in this half of the game. */
export function playsLeft({ night, round }: Pick<State, 'night' | 'round'>, phase: Phase): number {
  const hasPlayed = hasReached(phase, night ? 'nightChase' : 'dayPlace');
  return (night ? NIGHT_ROUNDS : DAY_ROUNDS) - Math.max(0, round - (hasPlayed ? 0 : 1));
}
