import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { percent, plural } from '#machines/core/words.ts';
import { DRAGON_STEPS } from '../components.ts';
import { faceList, faceName, placeName } from '../names.ts';
import { indexesOf, isLooseDie, isUnrolled, isWaiting, starSymbols } from '../pieces.ts';
import { ROWS, seatsAt, spotOf, underDragon, wanted } from '../places.ts';
import type { Placing } from '../moves.ts';
import type { Place } from '../state.ts';
import type { View } from '../view.ts';
import { chanceOf, piecesOn, type Prospect } from './prospects.ts';

/** What there is to be said for a card that this roll cannot finish. */
function merit(view: View, seat: Seat, { place, fits, missing }: Prospect): string {
  const seats = seatsAt(view, place);
  if (seats.some((each) => each !== seat)) return 'where a teammate needs help';
  if (fits.length > 1) return 'and you hold more for it';
  if (seats.length > 0)
    return `which then needs only ${plural(missing.length, 'more die', 'more dice')}`;
  const starsCount = starSymbols(view, seat).some((symbol) => missing.includes(symbol));
  return starsCount ? 'where Stars count for you too' : 'the best start with this roll';
}

export function whyPlace(view: View, seat: Seat, move: Placing, prospect: Prospect): string {
  const piece = nth(nth(view.players, seat).pieces, move.piece);
  const name = placeName(view, move.on);
  const finishes = wanted(view, move.on).length === 1;
  const { kind } = spotOf(move.on);
  if (kind === 'home') {
    return `${finishes ? 'A second Star' : 'Two Stars'} on ${name} will give a Familiar: a wild die.`;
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
  if (prospect.missing.length === 0) return `Your ${own} fits ${name}, and you hold the rest too.`;
  return `Your ${own} fits ${name}, ${merit(view, seat, prospect)}.`;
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
  const chance = chanceOfAFit(view, seat, location);
  return `End your turn and stay on ${placeName(view, location)}: your next roll fits ${chance} of the time.`;
}

export function whyWait(view: View, at: Place): string {
  return `Stay put: a teammate can add ${faceList(wanted(view, at))} to ${placeName(view, at)}.`;
}
