import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import type { Seat } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { Statechart, type PhasesIn } from '#machines/core/statechart.ts';
import { activate, addToHeroesDeck, advanceDragon, blowDiceOff, discard } from './completing.ts';
import { filledKind, freePieces, logCompleted, pushDragon } from './completing.ts';
import { replaceCard, spellCast } from './completing.ts';
import { place, retrieve, rollDice, wait } from './dice.ts';
import { refuseInRound, type Move } from './moves.ts';
import { passTime, seatsToMove } from './pace.ts';
import { dealRound, getReady, matchWinner, roundResult, scoreRound, startBreak } from './rounds.ts';
import { seatStateId } from './seat-states.ts';
import { SORCERER, type State } from './state.ts';

const { types, guards, actions, onMove } = chartParts<State, Move>();

const rules = setup({
  types,
  guards: {
    ownMove: ({ event }, seat: Seat) => event.seat === seat,
    ...guards({
      seatIsTaken: ({ players }, seat: Seat) => seat < players.length,
      nothingPlaced: ({ players }, seat: Seat) => !players[seat]?.location,
      lastSpaceCovered: ({ filled }) => filled !== null,
      isKnapsackOrCoffer: (state) => filledKind(state) === 'home',
      isDragonTile: (state) => filledKind(state) === 'dragon',
      isGust: (state) => spellCast(state) === 'gust',
      isCurse: (state) => spellCast(state) === 'curse',
      isSummons: (state) => spellCast(state) === 'dragon',
      deckEmptyOrReached: (state) => roundResult(state) !== undefined,
      secondWin: ({ rounds }) => matchWinner(rounds) !== undefined,
      everyoneIsReady: ({ resting }) => resting.length === 0,
    }),
  },
  actions: {
    roll: onMove('roll', (state, move) => passTime(rollDice(state, move.seat, move.keep), move)),
    wait: onMove('wait', (state, move) => passTime(wait(state, move.seat), move)),
    place: onMove('place', (state, move) => passTime(place(state, move.seat, move), move)),
    retrieve: onMove(['retrieve', 'leave'], (state, move) => {
      const only = move.type === 'retrieve' ? move.piece : undefined;
      return passTime(retrieve(state, move.seat, only), move);
    }),
    getReady: onMove('ready', (state, { seat }) => getReady(state, seat)),
    ...actions({ scoreRound, startBreak, dealRound }),
    ...actions({ activate, pushDragon, freePieces, logCompleted, discard, replaceCard }),
    ...actions({ blowDiceOff, addToHeroesDeck, advanceDragon }),
  },
});

/** One player's region: free to start anywhere, or bound to one location. */
function player(seat: Seat): ReturnType<typeof rules.createStateConfig> {
  const guard = { type: 'ownMove', params: seat } as const;
  return rules.createStateConfig({
    initial: 'emptySeat',
    states: {
      emptySeat: {
        id: seatStateId(seat, 'empty'),
        always: { guard: { type: 'seatIsTaken', params: seat }, target: 'free' },
      },
      free: {
        id: seatStateId(seat, 'free'),
        on: {
          roll: { guard, actions: 'roll' },
          wait: { guard, actions: 'wait' },
          place: { guard, actions: 'place', target: 'atOneLocation' },
        },
      },
      atOneLocation: {
        id: seatStateId(seat, 'located'),
        always: { guard: { type: 'nothingPlaced', params: seat }, target: 'free' },
        on: {
          roll: { guard, actions: 'roll' },
          wait: { guard, actions: 'wait' },
          place: { guard, actions: 'place' },
          retrieve: { guard, actions: 'retrieve' },
          leave: { guard, actions: 'retrieve' },
        },
      },
    },
  });
}

/** A filled card or tile is dealt with in full before any later move. */
const board = rules.createStateConfig({
  initial: 'open',
  states: {
    open: { id: 'open', always: { guard: 'lastSpaceCovered', target: 'filled' } },
    filled: {
      always: [
        { guard: 'isKnapsackOrCoffer', target: 'activateFamiliar' },
        { guard: 'isDragonTile', target: 'pushDragonBack' },
        { target: 'cardComplete' },
      ],
    },
    activateFamiliar: { entry: ['activate', 'freePieces'], always: 'open' },
    pushDragonBack: { entry: ['pushDragon', 'freePieces'], always: 'open' },
    cardComplete: {
      entry: 'logCompleted',
      always: [
        { guard: 'isGust', target: 'removeDice' },
        { guard: 'isCurse', target: 'addCard' },
        { guard: 'isSummons', target: 'advanceDragon' },
        { actions: 'discard', target: 'draw' },
      ],
    },
    removeDice: { entry: ['blowDiceOff', 'discard'], always: 'draw' },
    addCard: { entry: 'addToHeroesDeck', always: 'draw' },
    advanceDragon: { entry: ['advanceDragon', 'discard'], always: 'draw' },
    draw: {
      entry: 'replaceCard',
      always: [{ guard: 'deckEmptyOrReached', target: '#roundWon' }, { target: 'open' }],
    },
  },
});

export const ROUND_IS_OVER = refuse(
  cite('rush-next-round'),
  'This round is over. The next starts when all are ready.',
);

const config = rules.createStateConfig({
  initial: 'sorcererStarts',
  states: {
    sorcererStarts: {
      id: 'start' as const,
      meta: { expects: refuseInRound, actors: () => [SORCERER], timed: true },
      on: { roll: { actions: 'roll', target: 'race' } },
    },
    race: {
      id: 'race' as const,
      meta: { expects: refuseInRound, actors: seatsToMove, timed: true },
      type: 'parallel',
      states: {
        board,
        sorcerer: player(0),
        firstHero: player(1),
        secondHero: player(2),
        thirdHero: player(3),
        fourthHero: player(4),
      },
    },
    roundWon: {
      id: 'roundWon',
      entry: 'scoreRound',
      always: [{ guard: 'secondWin', target: 'over' }, { target: 'betweenRounds' }],
    },
    betweenRounds: {
      id: 'break' as const,
      meta: { expects: ROUND_IS_OVER, actors: ({ resting }) => resting },
      entry: 'startBreak',
      on: { ready: { actions: 'getReady' } },
      always: { guard: 'everyoneIsReady', actions: 'dealRound', target: 'sorcererStarts' },
    },
    over: {
      id: 'over' as const,
      meta: { expects: refuse(cite('rush-rounds'), 'The game is over.') },
      type: 'final',
    },
  },
});

export type Phase = PhasesIn<typeof config>;

export const chart = new Statechart<State, Move, Phase>(
  rules.createMachine({ context: ({ input }) => input, ...config }),
);
