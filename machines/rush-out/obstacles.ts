import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { MOST_COLOURS, type Face } from './components.ts';
import { coverable, isInactive, isPlaced } from './pieces.ts';
import { cardAt, ROWS, seatsAt, spacesAt, spotOf, underDragon, wanted } from './places.ts';
import { SORCERER, sideOf, type Piece, type Place, type PublicState } from './state.ts';

export type PlaceObstacle = 'otherSide' | 'elsewhere' | 'dragon' | 'colours' | 'nothingToActivate';
export type PieceObstacle = 'placed' | 'unready' | 'notAsked' | 'wrongFace' | 'taken';

/** What would keep a seat off a card or tile even if it took its own pieces back from elsewhere. */
export function obstacleAt(
  state: PublicState,
  seat: Seat,
  place: Place,
): PlaceObstacle | undefined {
  const spot = spotOf(place);
  if (spot.side !== sideOf(seat)) return 'otherSide';
  if (place === underDragon(state)) return 'dragon';
  const there = seatsAt(state, place);
  if (there.length >= MOST_COLOURS && !there.includes(seat)) return 'colours';
  if (spot.kind !== 'home' || wanted(state, place).length > 1) return undefined;
  return nth(state.players, spot.owner).pieces.some(isInactive) ? undefined : 'nothingToActivate';
}

/** What keeps a seat from adding any piece to a card or tile now. */
export function placeObstacle(
  state: PublicState,
  seat: Seat,
  place: Place,
): PlaceObstacle | undefined {
  const { location } = nth(state.players, seat);
  const isOwnSide = spotOf(place).side === sideOf(seat);
  if (isOwnSide && location !== null && location !== place) return 'elsewhere';
  return obstacleAt(state, seat, place);
}

/** What keeps this piece from covering a space that shows `as`. */
export function pieceObstacle(
  state: PublicState,
  seat: Seat,
  piece: Piece,
  place: Place,
  as: Face,
): PieceObstacle | undefined {
  if (isPlaced(piece)) return 'placed';
  const faces = coverable(state, seat, piece);
  if (faces.length === 0) return 'unready';
  if (!spacesAt(state, place).includes(as)) return 'notAsked';
  if (!faces.includes(as)) return 'wrongFace';
  return wanted(state, place).includes(as) ? undefined : 'taken';
}

/** The heroes' cards among which the sorcerer must choose, with the next piece on this card. */
export function aimsFor(state: PublicState, seat: Seat, place: Place): number[] {
  const isGust = seat === SORCERER && cardAt(state, place)?.effect === 'gust';
  if (!isGust || wanted(state, place).length > 1) return [];
  return ROWS.heroes.flatMap((card, slot) => (seatsAt(state, card).length > 0 ? [slot] : []));
}
