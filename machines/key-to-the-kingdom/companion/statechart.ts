import { not, setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { Statechart, type LeavesIn } from '#machines/core/statechart.ts';
import { afterMiss, triesLeft } from '../dungeon.ts';
import { hazardWaits, nextSeat, nobodyIsInside } from '../state.ts';
import { whoCanCast } from '../whirlpool.ts';
import { isOutOfThrows } from '../winning.ts';
import { countDueThrow, countThrow, lockIn, win, withFate } from './flight.ts';
import type { Report } from './reports.ts';
import { beginTurn, capture, current, fold, placed, withAdventurer, type State } from './state.ts';

const { types, guards, actions, onMove } = chartParts<State, Report>();

const rules = setup({
  types,
  guards: guards({
    isInDungeon: (state) => current(state).place === 'dungeon',
    isTrapped: (state) => current(state).place === 'whirlpool',
    caughtByOwnThrow: ({ caught, active }) => caught.includes(active),
    isLastTry: (state) => triesLeft(current(state)) === 1,
    hazardWaits,
    rivalHasDeepMagic: (state) => whoCanCast(state).length > 0,
    isFleeing: ({ winner }) => winner !== null,
    isOutOfThrows: (state) => isOutOfThrows(current(state)),
    hasLeft: (state) => current(state).fate !== 'inside',
    nobodyIsInside,
  }),
  actions: {
    giveTurn: onMove(['start', 'correctTurn'], (state, { player }) => beginTurn(state, player)),
    capture: onMove('capture', (state, { player }) => capture(state, player)),
    jail: onMove('jail', (state, { player }) => withAdventurer(state, placed('dungeon'), player)),
    release: onMove('release', (state, { player }) =>
      withAdventurer(state, placed('free'), player),
    ),
    cast: onMove('cast', (state, { player }) =>
      withAdventurer(withAdventurer(state, { magic: 'spent' }, player), placed('whirlpool')),
    ),
    countThrow: onMove('threw', (state, { player }) => countThrow(state, player)),
    winByMagic: onMove('eight', (state, { player }) => win(state, player)),
    bringOut: onMove('bringOut', (state, { player }) => withFate(state, 'safe', player)),
    correctBoard: onMove('correctBoard', (state, { open }) => ({ ...state, open })),
    correctPlace: onMove('correctPlace', (state, { player, place }) =>
      withAdventurer(state, placed(place), player),
    ),
    correctMisses: onMove('correctMisses', (state, { player, misses }) =>
      withAdventurer(state, { misses }, player),
    ),
    correctMagic: onMove('correctMagic', (state, { player, magic }) =>
      withAdventurer(state, { magic }, player),
    ),
    correctFate: onMove('correctFate', (state, { player, fate }) => withFate(state, fate, player)),
    correctThrows: onMove('correctThrows', (state, { player, throwsLeft }) =>
      withAdventurer(state, { throwsLeft }, player),
    ),
    ...actions({
      countDueThrow,
      fold,
      lockIn,
      miss: (state) => withAdventurer(state, afterMiss(current(state))),
      goFree: (state) => withAdventurer(state, placed('free')),
      takeMagic: (state) => withAdventurer(state, { magic: 'held' }),
      throwToEscape: (state) => ({ ...state, leg: 'escape', throwIsDue: true }),
      throwToRetreat: (state) => ({ ...state, leg: 'retreat', throwIsDue: true }),
      win: (state) => win(state, state.active),
      flee: (state) => withFate(state, 'safe'),
      passTurn: (state) => beginTurn(state, nextSeat(state)),
    }),
  },
});

const END = '#endOfTurn';
const UNLESS_OUT_OF_THROWS = { guard: 'isOutOfThrows', target: '#lockedIn' } as const;
const eight = { target: '#companion', actions: 'winByMagic' } as const;

/** What came of a throw, which now counts against a fleeing player's six. */
const thrown = (target: string) => ({ target, actions: 'countDueThrow' }) as const;

const SITES = { ring: thrown('#ring'), wizard: thrown('#wizard'), snakePit: thrown('#snakePit') };
/** Where any move can end, even a retreat. */
const STOPS = {
  ...SITES,
  next: thrown(END),
  hazard: thrown('#whiteDagger'),
  home: thrown('#start'),
};
const WAYS_IN = { fight: thrown('#fight'), jump: thrown('#whirlpool') };
/** What can come of following the Handbook or a Monster card. */
const TEST = {
  next: END,
  eight,
  threw: { actions: 'countThrow' },
  jail: { target: '#jailed', actions: 'jail' },
} as const;

const config = rules.createStateConfig({
  initial: 'setup',
  states: {
    setup: { id: 'setup' as const, on: { next: 'firstPlayer' } },
    firstPlayer: {
      id: 'firstPlayer' as const,
      on: { start: { target: 'playing', actions: 'giveTurn' } },
    },

    playing: {
      meta: { actors: ({ active }) => [active] },
      initial: 'turn',
      on: {
        stop: 'over',
        correctBoard: { actions: 'correctBoard' },
        correctPlace: { actions: 'correctPlace' },
        correctMisses: { actions: 'correctMisses' },
        correctMagic: { actions: 'correctMagic' },
        correctFate: { actions: 'correctFate' },
        correctThrows: { actions: 'correctThrows' },
      },
      states: {
        turn: {
          initial: 'firstThrow',
          always: { guard: 'hasLeft', target: END },
          on: { correctTurn: { target: '#firstThrow', actions: 'giveTurn' } },
          states: {
            firstThrow: {
              id: 'firstThrow',
              initial: 'where',
              on: {
                eight,
                kingCaught: thrown('capture'),
                correctPlace: { target: '.where', actions: 'correctPlace' },
              },
              states: {
                where: {
                  always: [
                    { guard: 'isInDungeon', target: 'dungeon' },
                    { guard: 'isTrapped', target: 'trapped' },
                    'move',
                  ],
                },
                move: {
                  id: 'move' as const,
                  on: { ...STOPS, ...WAYS_IN, meet: thrown('#meeting') },
                },
                dungeon: {
                  id: 'dungeon' as const,
                  on: {
                    escape: thrown('#released'),
                    miss: [{ guard: 'isLastTry', ...thrown('#ransom') }, thrown('#missed')],
                  },
                },
                trapped: {
                  id: 'trapped' as const,
                  on: {
                    escape: { target: 'move', actions: ['countDueThrow', 'goFree'] },
                    miss: [{ guard: 'isLastTry', ...thrown('#surfaced') }, thrown('#missed')],
                  },
                },
              },
            },
            capture: {
              id: 'capture' as const,
              on: {
                capture: { actions: 'capture' },
                next: [{ guard: 'caughtByOwnThrow', target: END }, 'firstThrow'],
              },
            },
            jailed: { id: 'jailed' as const, on: { next: END } },
            missed: { id: 'missed' as const, entry: 'miss', always: END },
            released: { id: 'released' as const, entry: 'goFree', on: { next: END } },
            ransom: { id: 'ransom' as const, entry: 'goFree', on: { next: END } },
            surfaced: { id: 'surfaced' as const, entry: 'goFree', on: { next: END } },

            meeting: {
              id: 'meeting' as const,
              on: { steal: 'getaway', hazard: 'whiteDagger', fight: 'fight', next: END },
            },
            getaway: {
              id: 'getaway' as const,
              entry: 'throwToEscape',
              always: UNLESS_OUT_OF_THROWS,
              on: { ...STOPS, ...WAYS_IN, eight },
            },

            whiteDagger: {
              id: 'whiteDagger' as const,
              always: [{ guard: 'hazardWaits', target: 'safeRetreat' }, 'handbook'],
            },
            safeRetreat: { id: 'safeRetreat' as const, on: { next: END } },
            handbook: {
              initial: 'hazard',
              always: UNLESS_OUT_OF_THROWS,
              on: { ...TEST, ...SITES },
              states: {
                hazard: { id: 'hazard' as const },
                ring: { id: 'ring' as const, on: { takeMagic: { actions: 'takeMagic' } } },
                wizard: { id: 'wizard' as const },
                snakePit: { id: 'snakePit' as const },
              },
            },

            fight: {
              id: 'fight' as const,
              always: UNLESS_OUT_OF_THROWS,
              on: { ...TEST, beatMonster: 'prize', loseFight: 'retreat' },
            },
            prize: { id: 'prize' as const, on: { next: END } },
            retreat: {
              id: 'retreat' as const,
              entry: 'throwToRetreat',
              always: UNLESS_OUT_OF_THROWS,
              on: { ...STOPS, eight },
            },

            whirlpool: {
              id: 'whirlpool' as const,
              always: [{ guard: 'rivalHasDeepMagic', target: 'deepMagic' }, 'fold'],
            },
            deepMagic: {
              id: 'deepMagic' as const,
              on: { cast: { target: 'stopped', actions: 'cast' }, next: 'fold' },
            },
            stopped: { id: 'stopped' as const, on: { next: END } },
            fold: {
              id: 'fold' as const,
              entry: 'fold',
              on: { ...TEST, jail: { actions: 'jail' }, release: { actions: 'release' } },
            },

            start: {
              id: 'start' as const,
              always: [{ guard: 'isFleeing', target: END, actions: 'flee' }, 'showCards'],
            },
            showCards: {
              id: 'showCards' as const,
              on: { win: { target: '#won', actions: 'win' }, next: END },
            },
          },
        },

        companion: {
          id: 'companion' as const,
          always: { guard: 'nobodyIsInside', target: '#over' },
          on: { bringOut: { target: 'won', actions: 'bringOut' } },
        },
        won: {
          id: 'won' as const,
          always: { guard: 'nobodyIsInside', target: '#over' },
          on: { bringOut: { actions: 'bringOut' }, next: END },
        },
        lockedIn: {
          id: 'lockedIn' as const,
          // A correction can give a throw back.
          always: { guard: not('isOutOfThrows'), target: 'nextPlayer' },
          on: { next: 'nextPlayer' },
        },
        endOfTurn: { id: 'endOfTurn' as const, always: [UNLESS_OUT_OF_THROWS, 'nextPlayer'] },
        nextPlayer: {
          entry: ['lockIn', 'passTurn'],
          always: [{ guard: 'nobodyIsInside', target: '#over' }, 'turn'],
        },
      },
    },
    over: { id: 'over' as const, type: 'final' },
  },
});

type Passing = 'missed' | 'whiteDagger' | 'whirlpool' | 'start' | 'endOfTurn';

export type Phase = Exclude<LeavesIn<typeof config>, Passing>;

export const chart = new Statechart<State, Report, Phase>(
  rules.createMachine({ id: 'key-companion', context: ({ input }) => input, ...config }),
);
