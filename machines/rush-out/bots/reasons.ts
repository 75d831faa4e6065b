import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { percent, plural } from '#machines/core/words.ts';
import { DRAGON_STEPS } from '../components.ts';
import { faceList, faceName, placeName } from '../names.ts';
import { indexesOf, isLooseDie, isUnrolled, isWaiting } from '../pieces.ts';
import { ROWS, seatsAt, spotOf, underDragon, wanted } from '../places.ts';
import type { Placing } from '../moves.ts';
import type { Place } from '../state.ts';
import type { View } from '../view.ts';
import { chanceOf, piecesOn, type Prospect } from './prospects.ts';

export function whyPlace(view: View, seat: Seat, move: Placing, { missing }: Prospect): string {
  const piece = nth(nth(view.players, seat).pieces, move.piece);
  const name = placeName(view, move.on);
  const finishes = wanted(view, move.on).length === 1;
  const { kind } = spotOf(move.on);
  if (kind === 'home') {
    return `A Star on ${name} ${finishes ? 'activates' : 'is half the price of'} a Familiar.`;
  }
  if (kind === 'dragon') {
    const steps = plural(DRAGON_STEPS - view.dragon, 'step');
    return `The dragon is ${steps} from your deck, and Stars on its tile push it back.`;
  }
  const face = piece.kind === 'die' ? faceName(piece.face ?? move.as) : 'Familiar';
  const own = face === faceName(move.as) ? face : `${face}, as a ${faceName(move.as)},`;
  if (move.aim !== undefined) {
    const target = nth(ROWS.heroes, move.aim);
    const blown = plural(piecesOn(view, target), 'piece');
    return `Your ${own} casts ${name}, to blow ${blown} off ${placeName(view, target)}.`;
  }
  if (finishes) return `Your ${own} completes ${name}.`;
  if (missing.length === 0) return `Your ${own} fits ${name}, and you hold the rest too.`;
  const joins = seatsAt(view, move.on).some((each) => each !== seat);
  return `Your ${own} fits ${name}, ${joins ? 'where a teammate needs help' : 'your best card'}.`;
}

export function whyLeave(view: View, from: Place, better: Prospect | undefined): string {
  const name = placeName(view, from);
  if (from === underDragon(view)) return `The dragon blocks ${name}, so take your pieces back.`;
  if (!better) return `You can gain nothing on ${name} now, so take your pieces back.`;
  return `Take your pieces back: you will do more on ${placeName(view, better.place)}.`;
}

function chanceOfAFit(view: View, seat: Seat, place: Place): string {
  const dice = indexesOf(nth(view.players, seat), isLooseDie).length;
  return percent(1 - (1 - chanceOf(view, seat, wanted(view, place))) ** dice);
}

export function whyRoll(view: View, seat: Seat): string {
  const player = nth(view.players, seat);
  if (!player.location) {
    const unrolled = player.pieces.some(isUnrolled);
    return unrolled ? 'Roll, and see which card suits you.' : 'No good start here, so roll again.';
  }
  const needs = faceList(wanted(view, player.location));
  const chance = chanceOfAFit(view, seat, player.location);
  const name = placeName(view, player.location);
  return `Roll for ${needs} on ${name}, where your chance of a fit is ${chance}.`;
}

export function whyEndTurn(view: View, seat: Seat): string {
  const { location, pieces } = nth(view.players, seat);
  if (!location) {
    return pieces.some(isWaiting)
      ? 'No good start here. Save your Familiar for the last space of a card.'
      : 'No good start here. Stay free, and see what your next roll brings.';
  }
  if (!pieces.some(isLooseDie)) return whyWait(view, location);
  const needs = faceList(wanted(view, location));
  const chance = chanceOfAFit(view, seat, location);
  return `Stay on ${placeName(view, location)} for ${needs}: your next roll fits ${chance} of the time.`;
}

export function whyWait(view: View, at: Place): string {
  return `Stay put: a teammate can add ${faceList(wanted(view, at))} to ${placeName(view, at)}.`;
}
