import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { moveWriter, type MoveIn, type Mover } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { indexesOf, isLooseDie, isPlaced, isUnrolled } from './pieces.ts';
import { hasHadRoll, ONE_ROLL, place, whyNotPlace } from './placing.ts';
import { SORCERER, type PublicState } from './state.ts';

const move = moveWriter<PublicState>();

const DICE_TO_ROLL = refuse(cite('rush-no-turns'), 'You have dice to roll.');
const NOT_PLACED = refuse(
  cite('rush-take-back-whose'),
  'You can take back only what you have placed.',
);
const NOTHING_PLACED = refuse(
  cite('rush-take-back-whose'),
  'You have nothing placed to take back.',
);

const looseDice = ({ players }: PublicState, { seat }: Mover): number[] =>
  indexesOf(nth(players, seat), isLooseDie);

const subsetsOf = (dice: readonly number[]): number[][] =>
  dice.reduce<number[][]>((sets, die) => sets.concat(sets.map((set) => [...set, die])), [[]]);

/**
 * Legal moves are listed in this order. In a race the chart takes a type of move if any seat's
 * region does, so each rule must refuse it for the other seats.
 */
export const moves = {
  /** Rolls every unplaced die but those kept, which are listed in rising order. */
  roll: move(
    { keep: v.array(v.number()) },
    {
      blocked(state, mover) {
        if (hasHadRoll(state, mover)) return ONE_ROLL;
        return looseDice(state, mover).length > 0
          ? undefined
          : refuse(cite('rush-take-back'), 'All your dice are placed. Take one back to roll it.');
      },
      candidates: (state, mover) => subsetsOf(looseDice(state, mover)).map((keep) => ({ keep })),
      check(state, { keep }, mover) {
        const { pieces } = nth(state.players, mover.seat);
        if (keep.some((die) => isUnrolled(nth(pieces, die)))) {
          return refuse(cite('rush-freed-dice'), 'A die that has come back must be rolled.');
        }
        return keep.length < looseDice(state, mover).length
          ? undefined
          : refuse(cite('rush-keep-dice'), 'You are keeping every die. Let go of one to roll it.');
      },
      otherwise: () => refuse(cite('rush-keep-dice'), 'Keep only unplaced dice, each named once.'),
    },
  ),
  /** Ends a turn that began with a roll. Otherwise it stands in for a roll when every die is placed. */
  wait: move({
    blocked: (state, mover) =>
      !state.rollsFirst && looseDice(state, mover).length > 0 ? DICE_TO_ROLL : undefined,
  }),
  place,
  retrieve: move(
    { piece: v.number() },
    {
      candidates: ({ players }, { seat }) =>
        indexesOf(nth(players, seat), isPlaced).map((piece) => ({ piece })),
      otherwise: () => NOT_PLACED,
    },
  ),
  /** Retrieves everything. */
  leave: move({
    blocked: ({ players }, { seat }) => (nth(players, seat).location ? undefined : NOTHING_PLACED),
  }),
  ready: move(),
};

export type Move = MoveIn<typeof moves>;
export type Placing = Extract<Move, { type: 'place' }>;

/** Refuses a move that no region takes during a round: `ready`, or one made while nothing is placed. */
export function refuseInRound(state: PublicState, move: Move): Refusal {
  // The chart takes no `place` only before the first roll, when the sorcerer alone may move.
  if (move.type === 'place')
    return defined(whyNotPlace(state, move, { seat: SORCERER, at: ['start'] }));
  if (move.type === 'wait') return DICE_TO_ROLL;
  if (move.type === 'retrieve') return NOT_PLACED;
  if (move.type === 'leave') return NOTHING_PLACED;
  return refuse(cite('rush-no-turns'), 'The round is under way: roll, place or take back.');
}
