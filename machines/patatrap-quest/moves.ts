import * as v from 'valibot';
import type { Refusal } from '#machines/core/game.ts';
import { range, unique } from '#machines/core/lists.ts';
import { moveWriter, type MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { listed, plural } from '#machines/core/words.ts';
import { ADVENTURES, ITEMS, RING } from './components.ts';
import { mayReroll, wakeRule } from './dice.ts';
import { adventuresLeft } from './great-adventure.ts';
import { gesundheitItems, holders, owedToken, tokenOf } from './items.ts';
import { destinations, stepsRolled, stepsTo } from './moving.ts';
import { ITEM_NAMES, some } from './names.ts';
import { isTaken } from './ring.ts';
import { current, hasOption, type Destination, type PublicState } from './state.ts';

const move = moveWriter<PublicState>();

/** Why a place that this roll does not reach is out of reach. */
function whyNotGo(state: PublicState, to: Destination): Refusal {
  const allowed = `this roll moves you ${listed(stepsRolled(state), 'or')}`;
  const away = `${plural(stepsTo(state, to), 'step')} away`;
  if (to === 'tower')
    return refuse(cite('patatrap-stairs-count'), `The top is ${away}, and ${allowed}.`);
  if (!range(RING).includes(to)) {
    return refuse(cite('patatrap-setup-trapdoors'), `The ring has only ${RING} trapdoors.`);
  }
  if (to === current(state).place)
    return refuse(cite('patatrap-must-move'), 'You cannot stay put.');
  if (isTaken(state, to)) {
    const reason = `Trapdoor ${to + 1} is open, with a pawn on it. Jump it without counting it.`;
    return refuse(cite('patatrap-skip-open'), reason);
  }
  if (stepsTo(state, to) > RING / 2) {
    const reason = `You only move clockwise. That way trapdoor ${to + 1} is ${away}, and ${allowed}.`;
    return refuse(cite('patatrap-must-move'), reason);
  }
  const rule = state.roll?.yellow === 'wake' ? wakeRule(state.roll) : cite('patatrap-choose-dice');
  return refuse(rule, `Trapdoor ${to + 1} is ${away}, and ${allowed}.`);
}

/** Legal moves are listed in this order. */
export const moves = {
  begin: move(
    { adventure: v.picklist(ADVENTURES) },
    {
      candidates: (state) => adventuresLeft(state).map((adventure) => ({ adventure })),
      otherwise: () =>
        refuse(cite('patatrap-great-adventure'), 'Each of the five adventures is played once.'),
    },
  ),
  roll: move(),
  move: move(
    { to: v.union([v.number(), v.literal('tower')]) },
    {
      candidates: (state) => destinations(state, stepsRolled(state)).map((to) => ({ to })),
      otherwise: (state, { to }) => whyNotGo(state, to),
    },
  ),
  keep: move(),
  reroll: move({
    blocked(state) {
      if (mayReroll(state)) return undefined;
      return current(state).awake
        ? refuse(cite('patatrap-wake-then-reroll'), 'This roll woke your Familiar, so it stands.')
        : refuse(cite('patatrap-reroll'), 'Your Familiar is Asleep, so you must keep this roll.');
    },
  }),
  choose: move(
    { item: v.picklist(ITEMS) },
    {
      candidates: (state) => gesundheitItems(state).map((item) => ({ item })),
      check: ({ supply }, { item }) =>
        supply[tokenOf(item)] > 0
          ? undefined
          : refuse(
              cite('patatrap-gesundheit-empty'),
              `The supply has no ${ITEM_NAMES[item]} left.`,
            ),
      otherwise(state) {
        if (hasOption(state, 'any-item')) {
          return refuse(
            cite('patatrap-gesundheit-choice'),
            'Choose an Item as it lies in the supply.',
          );
        }
        const offered = listed(
          gesundheitItems(state).map((token) => some(token)),
          'or',
        );
        return refuse(
          cite('patatrap-house-gesundheit'),
          `In this adventure you may choose ${offered}.`,
        );
      },
    },
  ),
  discard: move(
    { item: v.picklist(ITEMS) },
    {
      candidates: (state) => unique(current(state).items).map((item) => ({ item })),
      otherwise: () =>
        refuse(cite('patatrap-thief'), 'The Thief takes an Item that you hold yourself.'),
    },
  ),
  steal: move(
    { from: v.number() },
    {
      candidates: (state) => holders(state).map((from) => ({ from })),
      otherwise: (state) =>
        refuse(
          cite('patatrap-empty-supply'),
          `Choose another player who holds ${some(owedToken(state))}.`,
        ),
    },
  ),
  draw: move(),
  putBack: move(),
  tally: move(),
  /** No state takes it. It is here so that a learner can try it. */
  pass: move(),
};

export type Move = MoveIn<typeof moves>;
