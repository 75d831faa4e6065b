import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { Statechart, type LeavesIn } from '#machines/core/statechart.ts';
import { adventuresLeft } from '../great-adventure.ts';
import { nextSeat } from '../moving.ts';
import { hasOption } from '../state.ts';
import type { Report } from './reports.ts';
import { current, played, setAside, victor, withDaredevil, withHaul, type State } from './state.ts';

const { types, guards, actions, onMove } = chartParts<State, Report>();

const rules = setup({
  types,
  guards: guards({
    isGreatAdventure: ({ hauls }) => hauls !== null,
    adventuresRemain: (state) => adventuresLeft(state).length > 0,
    startRotates: (state) => played(state) > 0 && !hasOption(state, 'same-starter'),
    isPassage: ({ door }) => door === 'passage',
    isGhost: ({ door }) => door === 'ghost',
    isInBooklet: ({ door }) => door !== 'treasure' && door !== 'other',
    bossIsBeaten: (state) => victor(state) >= 0,
  }),
  actions: {
    begin: onMove('begin', (state, { adventure }) => ({ ...state, adventure })),
    start: onMove('start', (state, { player }) => ({ ...state, active: player, first: player })),
    open: onMove('open', (state, { door }) => ({ ...state, door })),
    setAside: onMove('setAside', (state, { coins }) => setAside(state, coins)),
    correctTurn: onMove('correctTurn', (state, { player }) => ({ ...state, active: player })),
    correctFamiliar: onMove('correctFamiliar', (state, { player, awake }) =>
      withDaredevil(state, { awake }, player),
    ),
    correctCards: onMove('correctCards', (state, { player, cards }) =>
      withDaredevil(state, { cards }, player),
    ),
    correctCoins: onMove('correctCoins', (state, { player, haul, coin, to }) =>
      withHaul(state, player, haul, { [coin]: to }),
    ),
    ...actions({
      sleep: (state) => withDaredevil(state, { awake: false }),
      wake: (state) => withDaredevil(state, { awake: true }),
      attack: (state) => withDaredevil(state, { cards: current(state).cards + 1 }),
      passTurn: (state) => ({ ...state, active: nextSeat(state) }),
    }),
  },
});

const endTurn = { target: '#roll', actions: 'passTurn' } as const;
const open = { target: '#opened', actions: 'open' } as const;

const config = rules.createStateConfig({
  initial: 'opening',
  on: { correctCoins: { actions: 'correctCoins' } },
  states: {
    opening: { always: [{ guard: 'isGreatAdventure', target: 'chooseAdventure' }, 'setup'] },
    chooseAdventure: {
      id: 'chooseAdventure' as const,
      on: { begin: { target: 'setup', actions: 'begin' } },
    },
    setup: {
      id: 'setup' as const,
      on: { next: [{ guard: 'startRotates', target: 'turn' }, 'firstPlayer'] },
    },
    firstPlayer: {
      id: 'firstPlayer' as const,
      on: { start: { target: 'turn', actions: 'start' } },
    },

    turn: {
      meta: { actors: ({ active }) => [active] },
      initial: 'moving',
      always: { guard: 'bossIsBeaten', target: 'bossDefeated' },
      on: {
        correctTurn: { target: '#roll', actions: 'correctTurn' },
        correctFamiliar: { actions: 'correctFamiliar' },
        correctCards: { actions: 'correctCards' },
      },
      states: {
        moving: {
          initial: 'roll',
          on: { next: endTurn, open, climb: 'clash' },
          states: {
            roll: {
              id: 'roll' as const,
              on: {
                reroll: { target: 'rerolled', actions: 'sleep' },
                wake: { target: 'woke', actions: 'wake' },
              },
            },
            rerolled: {
              id: 'rerolled' as const,
              on: { wake: { target: 'woke', actions: 'wake' } },
            },
            woke: { id: 'woke' as const },
          },
        },
        trapdoor: {
          initial: 'opened',
          on: { next: endTurn },
          states: {
            opened: {
              id: 'opened' as const,
              always: [
                { guard: 'isPassage', target: '#clash' },
                { guard: 'isGhost', target: 'ghost' },
                { guard: 'isInBooklet', target: 'effect' },
                'adventureCard',
              ],
            },
            effect: { id: 'effect' as const },
            ghost: { id: 'ghost' as const, on: { open } },
            // We do not know these trapdoors, so anything may follow.
            adventureCard: {
              id: 'adventureCard' as const,
              on: {
                open,
                climb: '#clash',
                reroll: { actions: 'sleep' },
                wake: { actions: 'wake' },
              },
            },
          },
        },
        clash: { id: 'clash' as const, on: { hit: { actions: 'attack' }, miss: 'ejected' } },
        ejected: { id: 'ejected' as const, on: { next: endTurn } },
      },
    },

    bossDefeated: { always: [{ guard: 'isGreatAdventure', target: 'setAside' }, 'over'] },
    setAside: {
      id: 'setAside' as const,
      on: { setAside: { target: 'afterAdventure', actions: 'setAside' } },
    },
    afterAdventure: { always: [{ guard: 'adventuresRemain', target: 'chooseAdventure' }, 'over'] },
    over: { id: 'over' as const, type: 'final' },
  },
});

export type Phase = Exclude<LeavesIn<typeof config>, 'opened'>;

export const chart = new Statechart<State, Report, Phase>(
  rules.createMachine({ id: 'patatrap-companion', context: ({ input }) => input, ...config }),
);
