import { makeChance } from '#machines/core/chance.ts';
import type { Foresight } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { place } from './dice.ts';
import { isLooseDie, UNROLLED, withPieces } from './pieces.ts';
import type { RushOut } from './rules.ts';
import type { Card, Side } from './state.ts';

export const foresight: Foresight<RushOut> = {
  imagine({ components, withFamiliars, players, rows, dragon, left, rounds, turn }, clock) {
    // Any cards will do, since turning one up is a reveal.
    const deck = (side: Side): Card[] => range(left[side]).map(() => nth(rows[side], 0));
    return {
      ...{ components, withFamiliars, players, rows, dragon, rounds, turn, clock },
      decks: { heroes: deck('heroes'), sorcerer: deck('sorcerer') },
      discards: [],
      filled: null,
      resting: [],
      chance: makeChance(0),
      log: [],
    };
  },

  /** A card shows its last piece, and dice that are in the air show no face. */
  beforeReveal(state, seat, move) {
    if (move.type === 'place') return { ...place(state, seat, move), filled: null };
    if (move.type !== 'roll') return state;
    const pieces = nth(state.players, seat).pieces.map((piece, index) =>
      isLooseDie(piece) && !move.keep.includes(index) ? UNROLLED : piece,
    );
    return withPieces(state, seat, pieces);
  },
};
