import { defined } from '#machines/core/defined.ts';
import { unique } from '#machines/core/lists.ts';
import { hurtBy, type Cards, type Location, type MonsterCard } from './cards.ts';
import { withoutCards } from './inventory.ts';
import type { Clue, PublicState } from './state.ts';
import { cardInPlay, pickable, struck, type Held } from './targets.ts';

/** What the Kids learn from a card aimed at a location whose deck holds these cards. */
export function clueAt(state: PublicState, card: MonsterCard, target: Location, deck: Cards): Clue {
  const lost = struck(state, card, target).flatMap(({ cards }) => cards);
  const guarded = hurtBy([...deck, ...lost]);
  return { card, target, guarded, spared: [] };
}

/** What the Kids learn when the Monster picks this card. Only its last pick spares anything. */
export function clueFrom(state: PublicState, { kid, card }: Held): Clue {
  const left = state.aims > 1 ? [] : pickable(withoutCards(state, kid, [card]));
  const others = left.map((held) => held.card).filter((each) => each !== card);
  const spared = unique(hurtBy(others));
  return { card: defined(cardInPlay(state)), target: card, guarded: hurtBy([card]), spared };
}
