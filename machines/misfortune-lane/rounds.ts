import { logged } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withDeck } from './decks.ts';
import { withEmptyInventories } from './inventory.ts';
import { inventories, type Kid, type State } from './state.ts';

export function readyForRound(kids: readonly Kid[]): Kid[] {
  return kids.map((kid) => ({ ...kid, place: null, turn: 'waiting', tired: false }));
}

export function beginRound(state: State): State {
  const { night } = state;
  const round = state.round + 1;
  const rule = night ? cite('lane-night-round') : cite('lane-day-round');
  const next = { ...state, round, votes: [], kids: readyForRound(state.kids) };
  return logged(next, rule, { type: 'round', night, round });
}

export function deposit(state: State): State {
  const found = inventories(state);
  const cards = [...state.decks.treehouse.cards, ...found];
  const next = withDeck(withEmptyInventories(state), 'treehouse', { cards, faceUp: 0 });
  const event = { type: 'deposited', cards: found.length, size: cards.length } as const;
  return logged(next, cite('lane-deposit'), event);
}

export function vote(state: State, seat: number, night: boolean): State {
  const votes = night ? [...state.votes, seat] : state.votes;
  return logged({ ...state, votes }, cite('lane-vote'), { type: 'voted', seat, night });
}
