import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { Cards, KidName } from './cards.ts';
import { withShuffledIn } from './decks.ts';
import { withKid, kidNamed, type State, type PublicState } from './state.ts';

export function withoutCards<T extends PublicState>(state: T, kid: KidName, cards: Cards): T {
  const { inventory } = defined(kidNamed(state, kid));
  return withKid(state, kid, { inventory: cards.reduce<Cards>(withoutOne, inventory) });
}

export function withMirrorHanded<T extends PublicState>(state: T, kid: KidName): T {
  const { inventory } = defined(kidNamed(state, kid));
  return withKid(state, kid, { inventory: [...inventory, 'mirror'] });
}

/** A Kid draws from one deck in a round, so that is where all of their cards belong. */
export function returnCards(state: State, kid: KidName, cards: Cards, rule: RuleId): State {
  if (cards.length === 0) return state;
  const place = defined(kidNamed(state, kid)?.place);
  const next = withShuffledIn(withoutCards(state, kid, cards), place, cards);
  return logged(next, rule, { type: 'returned', kid, cards });
}

export function vanishCards(state: State, kid: KidName, cards: Cards, rule: RuleId): State {
  if (cards.length === 0) return state;
  const next = { ...withoutCards(state, kid, cards), vanished: [...state.vanished, ...cards] };
  return logged(next, rule, { type: 'vanished', kid, cards });
}

export function withEmptyInventories(state: State): State {
  return { ...state, kids: state.kids.map((kid) => ({ ...kid, inventory: [] })) };
}
