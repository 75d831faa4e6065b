import { mapValues } from 'es-toolkit/object';
import type { Viewer } from '#machines/core/game.ts';
import { count } from '#machines/core/lists.ts';
import { sorted, type Card, type Cards, type Place } from './cards.ts';
import { MONSTER_SEAT } from './components.ts';
import type { Deck, State, PublicState } from './state.ts';
import type { Phase } from './statechart.ts';

/** A deck as anyone can work it out, since every card that enters or leaves one is shown. */
export interface Pile {
  /** The cards that lie face up on it, top first. */
  readonly top: Cards;
  /** The others, sorted. */
  readonly rest: Cards;
}

export interface View extends PublicState {
  readonly phase: Phase;
  readonly piles: Readonly<Record<Place, Pile>>;
}

// A move changes few decks, and a view is built for every move.
const piles = new WeakMap<Deck, Pile>();

function pileOf(deck: Deck): Pile {
  const known = piles.get(deck);
  if (known) return known;
  const { cards, faceUp } = deck;
  const pile = { top: cards.slice(0, faceUp), rest: sorted(cards.slice(faceUp)) };
  piles.set(deck, pile);
  return pile;
}

export function cardsIn({ top, rest }: Pile): Card[] {
  return [...top, ...rest];
}

/** The cards that could be drawn next, each as likely as the others. */
export const nextCards = ({ top, rest }: Pile): Cards => (top.length > 0 ? top.slice(0, 1) : rest);

export function chanceOf(pile: Pile, card: Card): number {
  return count(nextCards(pile), card) / nextCards(pile).length;
}

export function view(state: State, phase: Phase, viewer: Viewer): View {
  return {
    phase,
    components: state.components,
    seats: state.seats,
    monster: state.night || viewer === MONSTER_SEAT ? state.monster : null,
    night: state.night,
    round: state.round,
    kids: state.kids,
    stash: state.stash,
    played: state.played,
    aims: state.aims,
    closed: state.closed,
    clues: state.clues,
    votes: state.votes,
    discards: state.discards,
    vanished: state.vanished,
    health: state.health,
    defence: state.defence,
    piles: mapValues(state.decks, pileOf),
  };
}
