import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { nth, unique } from '#machines/core/lists.ts';
import { Statechart, type LeavesIn } from '#machines/core/statechart.ts';
import { MONSTER_SEAT } from '../components.ts';
import type { Report } from './reports.ts';
import { confront, hasLoneKidPlayer, isLastKid, isLastRound, withPlace } from './state.ts';
import type { State } from './state.ts';

const { types, guards, actions, onMove } = chartParts<State, Report>();

const rules = setup({
  types,
  guards: {
    isStep: ({ event }, step: string) => event.type === 'correctStep' && event.step === step,
    ...guards({
      isLastKid,
      isLastRound,
      orderIsKnown: (state) => isLastKid(state) || hasLoneKidPlayer(state),
      hasNoHealth: ({ health }) => health === 0,
    }),
  },
  actions: {
    lineUp: onMove('nextOldest', (state, { player }) => withPlace(state, player, state.kid)),
    explain: onMove('explain', (state, { topic }) => ({ ...state, topic })),
    unmask: onMove(['unmask', 'correctMonster'], (state, { monster }) => ({ ...state, monster })),
    count: onMove(['count', 'correctCount'], (state, { cards }) => ({
      ...state,
      treehouse: cards,
    })),
    confront: onMove('confront', confront),
    setHealth: onMove('setHealth', (state, { health }) => ({ ...state, health })),
    correctKid: onMove('correctKid', (state, { kid }) => ({ ...state, kid })),
    correctOrder: onMove('correctOrder', (state, { player, kid }) => withPlace(state, player, kid)),
    correctRound: onMove('correctRound', (state, { round }) => ({ ...state, round })),
    ...actions({
      beginRound: (state) => ({ ...state, round: state.round + 1 }),
      oldestKid: (state) => ({ ...state, kid: 0 }),
      nextKid: (state) => ({ ...state, kid: state.kid + 1 }),
      nightfall: (state) => ({ ...state, night: true, round: 0 }),
    }),
  },
});

const ONE_KID = { actors: ({ kids, kid }: State) => [nth(kids, kid)] };
const ALL_KIDS = { actors: ({ kids }: State) => unique(kids) };
const MONSTER = { actors: () => [MONSTER_SEAT] };

/** A step that can stop to explain something, and then carries on. */
const withAside = <Id extends string>(id: Id) =>
  ({
    step: { id, on: { explain: { target: 'aside', actions: 'explain' } } },
    aside: {
      id: `${id}Aside`,
      on: { next: 'step', setHealth: { target: 'step', actions: 'setHealth' } },
    },
  }) as const;

const endOfTurn = [
  { guard: 'isLastKid', target: 'influence' },
  { target: 'investigate', actions: 'nextKid' },
] as const;

const corrections = (together: string) =>
  ({
    correctKid: { target: '.investigate', actions: 'correctKid' },
    correctOrder: { actions: 'correctOrder' },
    correctRound: { actions: 'correctRound' },
    correctStep: [
      { guard: { type: 'isStep', params: 'influence' }, target: '.influence' },
      { guard: { type: 'isStep', params: 'together' }, target: together },
    ],
  }) as const;

const config = rules.createStateConfig({
  initial: 'setup',
  states: {
    setup: { id: 'setup' as const, on: { next: 'ages' } },
    ages: {
      id: 'ages' as const,
      always: { guard: 'orderIsKnown', target: 'day' },
      on: { nextOldest: { actions: ['lineUp', 'nextKid'] } },
    },

    day: {
      initial: 'newRound',
      on: corrections('.depositAndVote'),
      states: {
        newRound: { entry: ['beginRound', 'oldestKid'], always: 'investigate' },
        investigate: {
          meta: ONE_KID,
          initial: 'step',
          states: withAside('daySearch'),
          on: { next: endOfTurn, encounter: 'encounter' },
        },
        encounter: { id: 'dayEncounter' as const, meta: ONE_KID, on: { next: endOfTurn } },
        influence: {
          meta: MONSTER,
          initial: 'step',
          states: withAside('dayInfluence'),
          on: { next: 'depositAndVote' },
        },
        depositAndVote: {
          id: 'deposit' as const,
          meta: ALL_KIDS,
          on: {
            next: [{ guard: 'isLastRound', target: '#unmask' }, 'newRound'],
            waitForNight: '#unmask',
          },
        },
      },
    },

    nightSetup: {
      entry: 'nightfall',
      initial: 'unmask',
      on: { correctMonster: { actions: 'unmask' } },
      states: {
        unmask: {
          id: 'unmask' as const,
          meta: MONSTER,
          on: { unmask: { target: 'clearTown', actions: 'unmask' } },
        },
        clearTown: { id: 'clearTown' as const, on: { next: 'countTreehouse' } },
        countTreehouse: {
          id: 'countTreehouse' as const,
          meta: ALL_KIDS,
          on: { count: { target: 'dusk', actions: 'count' } },
        },
        dusk: {
          id: 'dusk' as const,
          meta: ALL_KIDS,
          on: { next: '#night', correctCount: { actions: 'count' } },
        },
      },
    },

    night: {
      id: 'night',
      initial: 'newRound',
      always: { guard: 'hasNoHealth', target: 'over' },
      on: {
        ...corrections('.confront'),
        correctStep: [...corrections('.confront').correctStep, '.passive'],
        correctMonster: { actions: 'unmask' },
        setHealth: { actions: 'setHealth' },
      },
      states: {
        newRound: { entry: 'beginRound', always: 'passive' },
        passive: {
          meta: MONSTER,
          initial: 'step',
          states: withAside('passive'),
          on: { next: { target: 'investigate', actions: 'oldestKid' } },
        },
        investigate: {
          meta: ONE_KID,
          initial: 'step',
          states: withAside('nightSearch'),
          on: { next: endOfTurn, encounter: 'encounter', ambush: 'ambush' },
        },
        encounter: { id: 'nightEncounter' as const, meta: ONE_KID, on: { next: endOfTurn } },
        ambush: { id: 'ambush' as const, meta: ONE_KID, on: { next: endOfTurn } },
        influence: {
          meta: MONSTER,
          initial: 'step',
          states: withAside('nightInfluence'),
          on: { next: 'confront' },
        },
        confront: {
          id: 'confront' as const,
          meta: ALL_KIDS,
          on: {
            confront: [
              { guard: 'isLastRound', target: '#over', actions: 'confront' },
              { target: 'discard', actions: 'confront' },
            ],
          },
        },
        discard: {
          id: 'discard' as const,
          meta: ALL_KIDS,
          on: { next: [{ guard: 'isLastRound', target: '#over' }, 'newRound'] },
        },
      },
    },

    over: { id: 'over' as const, type: 'final' },
  },
});

export type Phase = LeavesIn<typeof config>;

export const chart = new Statechart<State, Report, Phase>(
  rules.createMachine({ id: 'lane-companion', context: ({ input }) => input, ...config }),
);
