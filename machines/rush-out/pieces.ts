import type { Seat } from '#machines/core/game.ts';
import { nth, replaced, unique } from '#machines/core/lists.ts';
import { SYMBOLS, type DieSymbol, type Face } from './components.ts';
import { SORCERER, type Die, type Familiar, type Piece, type Player } from './state.ts';
import type { PublicState, State } from './state.ts';

export const UNROLLED: Die = { kind: 'die', face: null, space: null };

export const isPlaced = ({ space }: Piece): boolean => space !== null;
export const isLooseDie = (piece: Piece): boolean => piece.kind === 'die' && piece.space === null;
export const isUnrolled = (piece: Piece): boolean => piece.kind === 'die' && !piece.face;

export const familiarsOf = ({ pieces }: Player): Familiar[] =>
  pieces.filter((piece) => piece.kind === 'familiar');

/** An Active Familiar on its own tile. */
export const isWaiting = (piece: Piece): boolean =>
  piece.kind === 'familiar' && piece.active && piece.space === null;

export const isInactive = (piece: Piece): boolean => piece.kind === 'familiar' && !piece.active;

/** The indexes of the pieces that pass a test. */
export function indexesOf({ pieces }: Player, test: (piece: Piece) => boolean): number[] {
  const indexes: number[] = [];
  pieces.forEach((piece, index) => test(piece) && indexes.push(index));
  return indexes;
}

export function banners({ rows }: PublicState): DieSymbol[] {
  const shown = rows.heroes.concat(rows.sorcerer).map(({ banner }) => banner);
  return unique(shown.filter((banner) => banner !== null));
}

/** The symbols that a seat's Star can be on a card. */
export function starSymbols(state: PublicState, seat: Seat): DieSymbol[] {
  return seat === SORCERER ? banners(state) : [nth(state.components.characters, seat - 1)];
}

/** What a space must show for this piece to cover it. */
export function coverable(state: PublicState, seat: Seat, piece: Piece): readonly Face[] {
  if (piece.kind === 'familiar') return piece.active ? SYMBOLS : [];
  if (piece.face === 'star') return ['star', ...starSymbols(state, seat)];
  return piece.face ? [piece.face] : [];
}

/** A player has a location only while something of theirs is placed. */
export function withPieces(
  state: State,
  seat: Seat,
  pieces: readonly Piece[],
  at = nth(state.players, seat).location,
): State {
  const location = pieces.some(isPlaced) ? at : null;
  return { ...state, players: replaced(state.players, seat, { pieces, location }) };
}
