import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { defined } from '#machines/core/defined.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { Statechart, type PhasesIn } from '#machines/core/statechart.ts';
import type { Space } from './atlas.ts';
import { moveKing } from './demon-king.ts';
import { throwToMove } from './die.ts';
import * as dungeon from './dungeon.ts';
import { forfeit } from './equipment.ts';
import { failToCross, getAcross, lookUpHazard, visitSite, wizardHasTreasure } from './hazards.ts';
import { drawMonster, goIn, holderIsThere } from './key-locations.ts';
import {
  PICK_COMPANION,
  PICK_HOLDER,
  PICK_LOST_TREASURE,
  pickEquipment,
  type Move,
} from './moves.ts';
import { currentSpace, haltToFight, passTurn, walk } from './moving.ts';
import { current, hazardWaits, nobodyIsInside, type State } from './state.ts';
import { meet, steal, stealableHolders } from './stealing.ts';
import { claim, holdsSecret, openEveryHolder } from './treasure.ts';
import { mustChooseLoss, payToll, takePenalty, throwForTest } from './trial.ts';
import * as whirlpool from './whirlpool.ts';
import * as winning from './winning.ts';

const { types, guards, actions, onMove } = chartParts<State, Move>();

const standsOn = (kind: Space['kind']) => (state: State) => currentSpace(state).kind === kind;

const rules = setup({
  types,
  guards: {
    staysPut: ({ context, event }) => 'to' in event && event.to === current(context).place,
    ...guards({
      winsWithAnEight: (state) => winning.magicWinner(state) !== undefined,
      isInDungeon: standsOn('dungeon'),
      isTrapped: (state) => current(state).misses !== null,
      threwOneOrEight: dungeon.throwEscapes,
      hasTriesLeft: (state) => dungeon.triesLeft(current(state)) > 0,
      hasEquipment: (state) => current(state).gear.length > 0,
      isAtStart: standsOn('start'),
      isInWhirlpool: standsOn('whirlpool'),
      isOnWhiteDagger: standsOn('white'),
      retreatEndsTurn: (state) =>
        state.leg === 'retreat' && (hazardWaits(state) || !currentSpace(state).hazard),
      swimsOff: (state) => !!state.options?.includes('swim-off') && dungeon.throwEscapes(state),
      isGoingIn: ({ entering }) => entering,
      landsOnTreasure: (state) => stealableHolders(state).length > 0,
      passedTest: ({ trial }) => trial?.outcome === 'won',
      failedTest: ({ trial }) => trial?.outcome === 'lost',
      mustChooseLoss,
      winsHolder: (state) => state.trial?.outcome === 'won' && holderIsThere(state),
      wizardHasTreasure,
      trayIsEmpty: ({ lost }) => lost.length === 0,
      rivalHasDeepMagic: (state) => whirlpool.nextToAsk(state) !== null,
      isFleeing: ({ winner }) => winner !== null,
      holdsWinningCards: winning.winsAtStart,
      hasNoThrowsLeft: (state) => current(state).throwsLeft === 0,
      nobodyIsInside,
    }),
  },
  actions: {
    payRansom: onMove('forfeit', (state, { gear }) =>
      dungeon.release(forfeit(state, gear, cite('key-dungeon-fail')), 'paid'),
    ),
    walk: onMove('move', (state, { to }) => walk(state, to)),
    haltToFight: onMove('fight', (state, { to }) => haltToFight(state, to)),
    steal: onMove('steal', (state, { holder }) => steal(state, holder)),
    throwForTest: onMove(['throw', 'call'], (state, move) =>
      throwForTest(state, move.type === 'call' ? move.high : undefined),
    ),
    forfeit: onMove('forfeit', (state, { gear }) => forfeit(state, gear)),
    claim: onMove('claim', (state, { holder }) => claim(state, holder)),
    castDeepMagic: onMove('cast', (state, { seat }) => whirlpool.castDeepMagic(state, seat)),
    keepDeepMagic: onMove('allow', (state, { seat }) => whirlpool.keepDeepMagic(state, seat)),
    bringCompanion: onMove('bring', (state, { companion }) => winning.bring(state, companion)),
    ...actions({ meet, lookUpHazard, drawMonster, payToll, getAcross, failToCross, goIn }),
    ...actions({
      throwDie: throwToMove,
      moveDemonKing: moveKing,
      missInDungeon: (state) => dungeon.miss(state, cite('key-dungeon-escape')),
      missInWhirlpool: (state) => dungeon.miss(state, cite('key-whirlpool-trapped')),
      release: dungeon.release,
      freeFromWhirlpool: whirlpool.freeFromWhirlpool,
      visitSite,
      loseFight: (state) => takePenalty(state, cite('key-fight-lost')),
      askNextRival: (state) => ({ ...state, asked: whirlpool.nextToAsk(state) }),
      foldBoard: whirlpool.fold,
      win: (state) => winning.win(state, false),
      winByMagic: winning.winByMagic,
      beginFlight: winning.beginFlight,
      arriveWithoutWinning: winning.arriveWithoutWinning,
      flee: (state) => winning.flee(state),
      openEveryHolder,
      passTurn: (state) => passTurn(winning.lockIn(state)),
    }),
  },
});

const END = '#endOfTurn';
/** A fleeing player whose six throws are gone cannot make the one that is due. */
const UNLESS_OUT_OF_THROWS = { guard: 'hasNoThrowsLeft', target: END } as const;
/** In the quick game, an 8 wins before it does whatever it was thrown for. */
const UNLESS_EIGHT_WINS = {
  guard: 'winsWithAnEight',
  target: '#companion',
  actions: 'winByMagic',
} as const;
const TEST = {
  throw: { actions: 'throwForTest' },
  call: { actions: 'throwForTest' },
  pay: { actions: 'payToll' },
} as const;

const config = rules.createStateConfig({
  meta: {
    actors: ({ active }) => [active],
    interruptions: { cast: ({ asked }) => (asked === null ? [] : [asked]) },
  },
  initial: 'throw',
  states: {
    throw: {
      id: 'throw' as const,
      meta: {
        expects: (state, { type }) =>
          current(state).misses === null
            ? refuse(cite('key-turn'), 'Throw the die first. The Demon King moves before you do.')
            : dungeon.whyHeld(state, type === 'forfeit'),
      },
      on: { throw: { target: 'demonKing', actions: { type: 'throwDie', params: 'turn' } } },
    },
    demonKing: {
      always: [
        UNLESS_EIGHT_WINS,
        { guard: 'isInDungeon', target: 'dungeon', actions: 'moveDemonKing' },
        { guard: 'isTrapped', target: '#trapped', actions: 'moveDemonKing' },
        { target: 'capture', actions: 'moveDemonKing' },
      ],
    },
    capture: { always: [{ guard: 'isInDungeon', target: END }, 'move'] },

    dungeon: {
      initial: 'try',
      states: {
        try: {
          always: [
            {
              guard: 'threwOneOrEight',
              target: END,
              actions: { type: 'release', params: 'thrown' },
            },
            { target: 'missed', actions: 'missInDungeon' },
          ],
        },
        missed: {
          always: [
            { guard: 'hasTriesLeft', target: END },
            { guard: 'hasEquipment', target: 'ransom' },
            { target: END, actions: { type: 'release', params: 'noEquipment' } },
          ],
        },
        ransom: {
          id: 'ransom' as const,
          meta: { expects: pickEquipment },
          on: { forfeit: { target: END, actions: 'payRansom' } },
        },
      },
    },

    move: {
      id: 'move' as const,
      meta: {
        expects: (_, { type }) =>
          type === 'steal'
            ? refuse(cite('key-passing-players'), 'To steal, your move must end on a rival.')
            : refuse(cite('key-must-move'), 'You have thrown, and now you must move.'),
        private: holdsSecret,
      },
      always: UNLESS_EIGHT_WINS,
      on: {
        move: [
          { guard: 'staysPut', target: END, actions: 'walk' },
          { target: 'arrive', actions: 'walk' },
        ],
        fight: [
          { guard: 'staysPut', target: 'keyLocation' },
          { target: 'arrive', actions: 'haltToFight' },
        ],
        cross: 'whiteDagger',
      },
    },
    arrive: {
      always: [
        { guard: 'isAtStart', target: 'start' },
        { guard: 'isInWhirlpool', target: 'whirlpool' },
        { guard: 'retreatEndsTurn', target: END, actions: 'visitSite' },
        { guard: 'landsOnTreasure', target: 'theft' },
        { guard: 'isGoingIn', target: 'keyLocation', actions: 'meet' },
        { guard: 'isOnWhiteDagger', target: 'whiteDagger', actions: 'meet' },
        { target: END, actions: 'meet' },
      ],
    },

    theft: {
      initial: 'steal',
      states: {
        steal: {
          id: 'steal' as const,
          meta: { expects: PICK_HOLDER, private: holdsSecret },
          on: {
            steal: { target: 'loot', actions: 'steal' },
            spare: [
              { guard: 'isGoingIn', target: '#keyLocation', actions: 'meet' },
              { guard: 'isOnWhiteDagger', target: '#whiteDagger', actions: 'meet' },
              { target: END, actions: 'meet' },
            ],
          },
        },
        loot: {
          id: 'loot' as const,
          meta: {
            expects: refuse(
              cite('key-steal-limit'),
              'One holder is all that you get. Put it away.',
            ),
            private: true,
          },
          on: {
            hide: [
              { guard: 'isGoingIn', target: '#keyLocation' },
              { guard: 'isOnWhiteDagger', target: '#whiteDagger' },
              'escapeThrow',
            ],
          },
        },
        escapeThrow: {
          id: 'escapeThrow' as const,
          meta: {
            expects: refuse(
              cite('key-escape-move'),
              'You have stolen, so you must throw and get away.',
            ),
          },
          always: UNLESS_OUT_OF_THROWS,
          on: { throw: { target: '#move', actions: { type: 'throwDie', params: 'escape' } } },
        },
      },
    },

    whiteDagger: {
      id: 'whiteDagger',
      entry: 'lookUpHazard',
      initial: 'hazard',
      states: {
        hazard: {
          id: 'hazard' as const,
          meta: {
            expects: refuse(
              cite('key-hazard-compulsory'),
              'You cannot back out. Attempt the hazard now.',
            ),
          },
          always: [
            UNLESS_EIGHT_WINS,
            { guard: 'passedTest', target: 'across', actions: 'getAcross' },
            { guard: 'failedTest', target: 'failed', actions: 'failToCross' },
            UNLESS_OUT_OF_THROWS,
          ],
          on: TEST,
        },
        across: { always: [{ guard: 'wizardHasTreasure', target: 'wizard' }, END] },
        wizard: {
          id: 'wizard' as const,
          meta: { expects: PICK_LOST_TREASURE, private: holdsSecret },
          always: { guard: 'trayIsEmpty', target: END },
          on: { claim: { actions: 'claim' }, leave: END },
        },
        failed: { always: [{ guard: 'mustChooseLoss', target: 'hazardCost' }, END] },
        hazardCost: {
          id: 'hazardCost' as const,
          meta: { expects: pickEquipment },
          on: { forfeit: { target: END, actions: 'forfeit' } },
        },
      },
    },

    keyLocation: {
      id: 'keyLocation',
      entry: 'drawMonster',
      initial: 'fight',
      states: {
        fight: {
          id: 'fight' as const,
          meta: { expects: refuse(cite('key-fight'), 'The card is drawn, so you must fight it.') },
          always: [
            UNLESS_EIGHT_WINS,
            { guard: 'winsHolder', target: 'prize', actions: 'goIn' },
            { guard: 'passedTest', target: END, actions: 'goIn' },
            { guard: 'failedTest', target: 'beaten', actions: 'loseFight' },
            UNLESS_OUT_OF_THROWS,
          ],
          on: TEST,
        },
        prize: {
          id: 'prize' as const,
          meta: {
            expects: refuse(
              cite('key-fight-won'),
              'Put your holder away. You leave on your next turn.',
            ),
            private: true,
          },
          on: { hide: END },
        },
        beaten: { always: [{ guard: 'mustChooseLoss', target: 'fightCost' }, 'retreatThrow'] },
        fightCost: {
          id: 'fightCost' as const,
          meta: { expects: pickEquipment },
          on: { forfeit: { target: 'retreatThrow', actions: 'forfeit' } },
        },
        retreatThrow: {
          id: 'retreatThrow' as const,
          meta: {
            expects: refuse(
              cite('key-fight-lost'),
              'You lost the fight, so you must throw and retreat.',
            ),
          },
          always: UNLESS_OUT_OF_THROWS,
          on: { throw: { target: '#move', actions: { type: 'throwDie', params: 'retreat' } } },
        },
      },
    },

    whirlpool: {
      initial: 'jump',
      states: {
        jump: {
          always: [
            { guard: 'rivalHasDeepMagic', target: 'deepMagic', actions: 'askNextRival' },
            { target: 'folded', actions: 'foldBoard' },
          ],
        },
        folded: { always: [UNLESS_EIGHT_WINS, END] },
        deepMagic: {
          id: 'deepMagic' as const,
          meta: {
            expects: refuse(
              cite('key-deep-magic-timing'),
              'Play your Deep Magic now, or let the board open.',
            ),
            actors: ({ asked }) => [defined(asked)],
            private: holdsSecret,
          },
          on: {
            cast: { target: END, actions: 'castDeepMagic' },
            allow: { target: 'jump', actions: 'keepDeepMagic' },
          },
        },
        trapped: {
          id: 'trapped',
          always: [
            { guard: 'swimsOff', target: '#move', actions: 'freeFromWhirlpool' },
            { guard: 'threwOneOrEight', target: END, actions: 'freeFromWhirlpool' },
            { target: 'missed', actions: 'missInWhirlpool' },
          ],
        },
        missed: {
          always: [
            { guard: 'hasTriesLeft', target: END },
            { target: END, actions: 'freeFromWhirlpool' },
          ],
        },
      },
    },

    start: {
      always: [
        { guard: 'isFleeing', target: END, actions: 'flee' },
        { guard: 'holdsWinningCards', target: END, actions: ['win', 'beginFlight'] },
        { target: END, actions: 'arriveWithoutWinning' },
      ],
    },
    companion: {
      id: 'companion' as const,
      meta: { expects: PICK_COMPANION },
      on: { bring: { target: END, actions: ['bringCompanion', 'beginFlight'] } },
    },

    endOfTurn: {
      id: 'endOfTurn',
      entry: 'passTurn',
      always: [{ guard: 'nobodyIsInside', target: 'over' }, 'throw'],
    },
    over: {
      id: 'over' as const,
      meta: { expects: refuse(cite('key-win'), 'The game is over.') },
      type: 'final',
      entry: 'openEveryHolder',
    },
  },
});

export type Phase = PhasesIn<typeof config>;

export const chart = new Statechart<State, Move, Phase>(
  rules.createMachine({ id: 'key-to-the-kingdom', context: ({ input }) => input, ...config }),
);
