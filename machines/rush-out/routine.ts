import type { Seat } from '#machines/core/game.ts';
import { nth, sum } from '#machines/core/lists.ts';
import { DRAGON_STEPS } from './components.ts';
import type { Move } from './moves.ts';
import { obstacleAt } from './obstacles.ts';
import { coverable, indexesOf, isLooseDie, isPlaced, isWaiting } from './pieces.ts';
import { placesOf, seatsAt, spacesAt, wanted } from './places.ts';
import { sideOf, SORCERER, type Piece, type Place } from './state.ts';
import type { View } from './view.ts';

/** How many pieces that pass a test this seat has, with any teammate who is on the place. */
function held(view: View, seat: Seat, place: Place, test: (piece: Piece) => boolean): number {
  const seats = [seat, ...seatsAt(view, place).filter((each) => each !== seat)];
  return sum(seats.map((each) => indexesOf(nth(view.players, each), test).length));
}

/** Whether there is any reason to think of taking pieces back. */
function mightLeave(view: View, seat: Seat, from: Place): boolean {
  const isUrgent = seat !== SORCERER && view.dragon === DRAGON_STEPS - 1;
  if (from === 'dragon' ? view.dragon === 0 : isUrgent) return true;
  const inHand = held(view, seat, from, (piece) => isLooseDie(piece) || isWaiting(piece));
  if (obstacleAt(view, seat, from) || inHand < wanted(view, from).length) return true;

  const { pieces } = nth(view.players, seat);
  const placed = pieces.filter(isPlaced).length;
  const dice = pieces.filter(isLooseDie);
  return placesOf(view, sideOf(seat)).some((place) => {
    if (place === from || obstacleAt(view, seat, place)) return false;
    const open = wanted(view, place);
    const fits = dice.filter((die) => coverable(view, seat, die).some((as) => open.includes(as)));
    const covered = spacesAt(view, place).length - open.length;
    return fits.length > 0 && fits.length + covered > placed;
  });
}

/**
 * Ends a relaxed turn in which no die fits, no Familiar could finish a card and there is no reason
 * to leave. The first roll of a round and getting ready for the next keep their taps.
 */
export function routine(view: View, legal: readonly Move[], seat: Seat): Move | undefined {
  if (!view.rollsFirst) return undefined;
  const { location, pieces } = nth(view.players, seat);
  const canUse = legal.some(
    (move) =>
      move.type === 'place' &&
      (nth(pieces, move.piece).kind === 'die' ||
        wanted(view, move.on).length <= held(view, seat, move.on, isWaiting)),
  );
  if (canUse || (location && mightLeave(view, seat, location))) return undefined;
  return legal.find(({ type }) => type === 'wait');
}
