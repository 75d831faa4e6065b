import { unique } from '#machines/core/lists.ts';
import { hurtBy, type Cards, type Location, type MonsterCard } from './cards.ts';
import { withoutCards } from './inventory.ts';
import type { Clue, PublicState } from './state.ts';
import { pickable, struckItems, type Held } from './targets.ts';

/** What the Kids learn from a card aimed at a location whose deck holds these cards. */
export function clueAt(state: PublicState, card: MonsterCard, target: Location, deck: Cards): Clue {
  const guarded = hurtBy([...deck, ...struckItems(state, card, target)]);
  return { card, target, guarded, spared: [] };
}

/** What the Kids learn when a black cat takes this card. Only its last pick spares anything. */
export function clueFrom(state: PublicState, { kid, card }: Held): Clue {
  const left = state.aims > 1 ? [] : pickable(withoutCards(state, kid, [card]));
  const others = left.map((held) => held.card).filter((each) => each !== card);
  return { card: 'cat', target: card, guarded: hurtBy([card]), spared: unique(hurtBy(others)) };
}
