import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { pieceObstacle, placeObstacle } from '#machines/rush-out/obstacles.ts';
import { isLooseDie, isUnrolled, isWaiting } from '#machines/rush-out/pieces.ts';
import { placesOf, underDragon, wanted } from '#machines/rush-out/places.ts';
import { sideOf, SORCERER, type Piece } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';

function fits(view: View, seat: Seat, piece: Piece): boolean {
  return placesOf(view, sideOf(seat)).some(
    (place) =>
      !placeObstacle(view, seat, place) &&
      wanted(view, place).some((face) => !pieceObstacle(view, seat, piece, place, face)),
  );
}

export function prompt(view: View, seat: Seat): string {
  switch (view.phase) {
    case 'start':
      return seat === SORCERER ? 'roll to start the race.' : 'get set: the sorcerer rolls first.';
    case 'break':
      return 'get ready to go again.';
    case 'over':
      return 'the game is over.';
    case 'race': {
      const { pieces, location } = nth(view.players, seat);
      if (location === underDragon(view)) return 'take back from under the dragon, or stay.';
      const loose = pieces.filter(isLooseDie);
      const familiarFits = pieces.some((piece) => isWaiting(piece) && fits(view, seat, piece));
      const dieFits = loose.some((die) => fits(view, seat, die));
      if (view.rollsFirst && !dieFits) {
        if (familiarFits) return 'tap your Familiar and a card, or end your turn.';
        return `no die fits. End your turn${location ? ', or take back' : ''}.`;
      }
      if (loose.length === 0) {
        return familiarFits ? 'play your Familiar, or wait.' : 'wait, or take dice back.';
      }
      if (dieFits) {
        return view.turn === null || view.rollsFirst
          ? 'tap a glowing card or tile to place a die.'
          : 'place any dice that fit, then roll.';
      }
      if (familiarFits) return 'roll, or tap your Familiar and then a card.';
      const anyRolled = loose.some((die) => die.kind === 'die' && die.face);
      return anyRolled && location ? 'roll, or take back to start elsewhere.' : 'roll your dice.';
    }
  }
}

export function meanwhile(view: View, seat: Seat, names: readonly string[]): string {
  const loose = nth(view.players, seat).pieces.filter(isLooseDie);
  if (loose.length === 0) return `${names[seat]} waits for a teammate.`;
  return `${names[seat]} ${loose.every(isUnrolled) ? 'rolls again next turn' : 'has no die that fits'}.`;
}
