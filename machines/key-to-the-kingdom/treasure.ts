import type { Seat } from '#machines/core/game.ts';
import { nth, unique, withoutOne } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { logForActive } from './log.ts';
import { WORLDS, type Treasure, type World } from './pieces.ts';
import { withAdventurer, current, type State } from './state.ts';

const CARD_RULES: Record<Treasure, RuleId> = {
  key: cite('key-the-key'),
  chalice: cite('key-chalice'),
  crown: cite('key-crown'),
  ring: cite('key-ring-of-power'),
  runesword: cite('key-runesword'),
  cobra: cite('key-cobra'),
};

export function cardsOf(state: State, seat: Seat = state.active): Treasure[] {
  return nth(state.adventurers, seat).holders.map((holder) => state.hidden[holder]);
}

/** The Key and a second Treasure, which the Cobra is not. */
export function isWinningPair(cards: readonly (Treasure | null)[]): boolean {
  return cards.includes('key') && cards.some((card) => card && card !== 'key' && card !== 'cobra');
}

const withHolder = (state: State, holder: World): State =>
  withAdventurer(state, { holders: [...current(state).holders, holder] });

/** The active player gains a holder, and looks inside it in secret. */
export function gainHolder(state: State, holder: World): State {
  const card = state.hidden[holder];
  const seenBy = { ...state.seenBy, [holder]: unique([...state.seenBy[holder], state.active]) };
  const secret = { ...REVEALS, seenBy: [state.active] };
  const next = withHolder({ ...state, seenBy }, holder);
  return logForActive(next, CARD_RULES[card], { type: 'saw', holder, card }, secret);
}

/** A choice by this seat may turn on a card that only it has seen. */
export function holdsSecret({ adventurers, shown, winner }: State, seat: Seat): boolean {
  return winner === null && nth(adventurers, seat).holders.some((each) => !shown.includes(each));
}

export function withShown(state: State, holders: readonly World[]): State {
  return { ...state, shown: unique([...state.shown, ...holders]) };
}

export function openEveryHolder(state: State): State {
  const next = withShown(state, WORLDS);
  return logForActive(next, cite('key-treasure-secret'), { type: 'openedAll' }, REVEALS);
}

/** A card that is given up is shown to everyone. */
function withoutHolder(state: State, holder: World): State {
  const holders = withoutOne(current(state).holders, holder);
  return withShown(withAdventurer(state, { holders }), [holder]);
}

export function loseNewest(state: State): State {
  const holder = current(state).holders.at(-1);
  if (!holder) return state;
  const next = { ...withoutHolder(state, holder), lost: [...state.lost, holder] };
  const card = state.hidden[holder];
  return logForActive(next, cite('key-lost-treasure'), { type: 'dropped', holder, card }, REVEALS);
}

export function claim(state: State, holder: World): State {
  const next = withHolder({ ...state, lost: withoutOne(state.lost, holder) }, holder);
  const card = state.hidden[holder];
  return logForActive(next, cite('key-wizard'), { type: 'claimed', holder, card });
}

export function banishCobra(state: State, rule: RuleId): State {
  const holder = current(state).holders.find((each) => state.hidden[each] === 'cobra');
  if (!holder) return state;
  const next = { ...withoutHolder(state, holder), banished: holder };
  return logForActive(next, rule, { type: 'banished' }, REVEALS);
}
