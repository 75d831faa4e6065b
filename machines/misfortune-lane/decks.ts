import { shuffle } from '#machines/core/chance.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Card, Cards, Place } from './cards.ts';
import type { Deck, State } from './state.ts';

export function withDeck(state: State, place: Place, deck: Deck): State {
  return { ...state, decks: { ...state.decks, [place]: deck } };
}

export function topOf(state: State, place: Place): Card {
  return nth(state.decks[place].cards, 0);
}

export function withoutTop(state: State, place: Place): State {
  const { cards, faceUp } = state.decks[place];
  return withDeck(state, place, { cards: cards.slice(1), faceUp: Math.max(0, faceUp - 1) });
}

export function withCardOnTop(state: State, place: Place, card: Card): State {
  const { cards, faceUp } = state.decks[place];
  return withDeck(state, place, { cards: [card, ...cards], faceUp: faceUp + 1 });
}

export function withTopFaceUp(state: State, place: Place): State {
  const { cards, faceUp } = state.decks[place];
  return withDeck(state, place, { cards, faceUp: Math.max(1, faceUp) });
}

export function withShuffledIn(state: State, place: Place, added: Cards): State {
  const [cards, chance] = shuffle(state.chance, [...state.decks[place].cards, ...added]);
  return withDeck({ ...state, chance }, place, { cards, faceUp: 0 });
}

export function withDiscardsShuffledIn(state: State): State {
  return { ...withShuffledIn(state, 'treehouse', state.discards), discards: [] };
}

/** With the Ambush discarded, nothing else would bring the discard pile back. */
export function refillIfEmpty(state: State): State {
  const { cards } = state.decks.treehouse;
  if (cards.some((card) => card !== 'encounter')) return state;
  const rule = cards.length > 0 ? cite('lane-only-encounters') : cite('lane-empty-deck');
  const amount = state.discards.length;
  return logged(withDiscardsShuffledIn(state), rule, { type: 'reshuffled', amount });
}
