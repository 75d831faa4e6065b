import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { range } from '#machines/core/lists.ts';
import { Statechart, type LeavesIn } from '#machines/core/statechart.ts';
import { matchWinner } from '../rounds.ts';
import { SORCERER } from '../state.ts';
import type { Report } from './reports.ts';
import { withWins, type State } from './state.ts';

const { types, guards, onMove } = chartParts<State, Report>();

const rules = setup({
  types,
  guards: guards({
    hasFamiliars: ({ withFamiliars }) => withFamiliars,
    secondWin: ({ rounds }) => matchWinner(rounds) !== undefined,
  }),
  actions: {
    choose: onMove('choose', (state, { mode }) => ({ ...state, mode })),
    explain: onMove('explain', (state, { topic }) => ({ ...state, topic })),
    scoreRound: onMove('win', (state, { side }) => ({
      ...state,
      rounds: [...state.rounds, { side }],
    })),
    correctWins: onMove('correctWins', (state, { side, wins }) => withWins(state, side, wins)),
  },
});

const config = rules.createStateConfig({
  initial: 'chooseGame',
  states: {
    chooseGame: {
      id: 'chooseGame' as const,
      on: { choose: { target: 'setup', actions: 'choose' } },
    },
    setup: { id: 'setup' as const, on: { next: 'layOut' } },
    layOut: { id: 'layOut' as const, on: { next: 'briefing' } },

    // A race has no pauses in which to teach, so the rules come first.
    briefing: {
      initial: 'goal',
      on: { skip: 'briefed' },
      states: {
        goal: { id: 'goal' as const, on: { next: 'rolling' } },
        rolling: { id: 'rolling' as const, on: { next: 'limits' } },
        limits: { id: 'limits' as const, on: { next: 'stars' } },
        stars: { id: 'stars' as const, on: { next: 'spells' } },
        spells: { id: 'spells' as const, on: { next: '#briefed' } },
      },
    },
    briefed: { id: 'briefed', always: [{ guard: 'hasFamiliars', target: 'practice' }, 'rounds'] },
    practice: {
      initial: 'firstStar',
      on: { skip: 'rounds' },
      states: {
        firstStar: { id: 'firstStar' as const, on: { next: 'secondStar' } },
        secondStar: { id: 'secondStar' as const, on: { next: 'playFamiliar' } },
        playFamiliar: { id: 'playFamiliar' as const, on: { next: 'sendHome' } },
        sendHome: { id: 'sendHome' as const, on: { next: '#ready' } },
      },
    },

    rounds: {
      initial: 'ready',
      meta: { actors: ({ seats }) => range(seats) },
      always: { guard: 'secondWin', target: 'over' },
      on: { correctWins: { actions: 'correctWins' } },
      states: {
        ready: { id: 'ready' as const, meta: { actors: () => [SORCERER] }, on: { next: 'race' } },
        race: {
          id: 'race' as const,
          on: {
            win: { target: 'roundWon', actions: 'scoreRound' },
            explain: { target: 'paused', actions: 'explain' },
            restart: 'ready',
          },
        },
        paused: { id: 'paused' as const, on: { next: 'race' } },
        roundWon: { id: 'roundWon' as const, on: { next: 'ready' } },
      },
    },

    over: { id: 'over' as const, type: 'final' },
  },
});

export type Phase = Exclude<LeavesIn<typeof config>, 'briefed'>;

export const chart = new Statechart<State, Report, Phase>(
  rules.createMachine({ id: 'rush-out-companion', context: ({ input }) => input, ...config }),
);
