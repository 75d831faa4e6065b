import { nth } from '#machines/core/lists.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import type { Effect } from '#machines/rush-out/components.ts';
import { faceList, faceName, placeName } from '#machines/rush-out/names.ts';
import { isPlaced } from '#machines/rush-out/pieces.ts';
import { cardAt, seatsAt, spotOf, underDragon, wanted } from '#machines/rush-out/places.ts';
import type { Piece, Place, PublicState } from '#machines/rush-out/state.ts';

export const EFFECT_NOTES: Record<Effect, string> = {
  gust: 'clears dice',
  curse: 'adds a card',
  dragon: 'dragon +1',
};

/** All that the drawing of a card or tile shows, for a screen reader. */
export function describePlace(state: PublicState, place: Place, names: readonly string[]): string {
  const card = cardAt(state, place);
  const there = seatsAt(state, place).map((seat) => nth(names, seat));
  const parts = [
    capitalised(placeName(state, place).replace(/^the /, '')),
    card?.effect && spotOf(place).side === 'sorcerer' && EFFECT_NOTES[card.effect],
    `needs ${faceList(wanted(state, place))}`,
    there.length > 0 && `has pieces of ${listed(there)}`,
    card?.banner && `${faceName(card.banner)} banner`,
    place === underDragon(state) && 'blocked by the dragon',
  ];
  return parts.filter(Boolean).join(', ');
}

export function describePiece(piece: Piece): string {
  if (piece.kind === 'die') {
    if (!piece.face) return 'unrolled die';
    return `${isPlaced(piece) ? 'placed ' : ''}${faceName(piece.face)}`;
  }
  if (isPlaced(piece)) return 'placed Familiar';
  return `${piece.active ? 'Active' : 'Inactive'} Familiar`;
}
