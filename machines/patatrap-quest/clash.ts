import { expand, nth, unique, withoutOne } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { CARDS_TO_WIN, ITEMS, type Item } from './components.ts';
import { toSupply } from './items.ts';
import { logForActive } from './log.ts';
import { withDaredevil, current, type PublicState, type State } from './state.ts';

/** The cards still in the deck, in no order. Won cards lie face up, so anyone can work this out. */
export function cardsLeft({ components, adventure, daredevils }: PublicState): Item[] {
  return daredevils
    .flatMap(({ cards }) => cards)
    .reduce<Item[]>(withoutOne, expand(ITEMS, components.adventures[adventure].cards));
}

export function holdsItemOnCard(state: State): boolean {
  return current(state).items.includes(nth(state.deck, 0));
}

export const winsWith = (cards: number): boolean => cards >= CARDS_TO_WIN;

export function hasBeatenBoss(state: PublicState): boolean {
  return winsWith(current(state).cards.length);
}

export function seeTopCard(state: State, rule: RuleId): State {
  const next = { ...state, sawTop: unique([...state.sawTop, state.active]) };
  const marks = { ...REVEALS, seenBy: [state.active] };
  return logForActive(next, rule, { type: 'sawCard', item: nth(state.deck, 0) }, marks);
}

export function attack(state: State): State {
  const item = nth(state.deck, 0);
  const cards = [...current(state).cards, item];
  const spent = withDaredevil(toSupply(state, item), { cards });
  const next = { ...spent, deck: state.deck.slice(1), sawTop: [], ruledOut: [] };
  return logForActive(
    next,
    cite('patatrap-attack'),
    { type: 'hit', item, hits: cards.length },
    REVEALS,
  );
}

export function miss(state: State): State {
  const seen = seeTopCard(state, cite('patatrap-clash-draw'));
  const ruledOut = unique([...state.ruledOut, ...current(state).items]);
  return logForActive({ ...seen, ruledOut }, cite('patatrap-ejected'), { type: 'missed' }, REVEALS);
}

export function eject(state: State): State {
  const next = withDaredevil(state, { place: 'entrance' });
  return logForActive(next, cite('patatrap-card-returns'), { type: 'putBack' });
}

export function chaseBossAway(state: State): State {
  return logForActive(state, cite('patatrap-win'), { type: 'won', adventure: state.adventure });
}
