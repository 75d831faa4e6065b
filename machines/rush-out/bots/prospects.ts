import type { Seat } from '#machines/core/game.ts';
import { best, count, nth, range, sum, withoutOne } from '#machines/core/lists.ts';
import { DRAGON_STEPS, type Face } from '../components.ts';
import { obstacleAt } from '../obstacles.ts';
import { coverable, isInactive, isLooseDie, isPlaced, isWaiting } from '../pieces.ts';
import { starSymbols } from '../pieces.ts';
import { cardAt, placesOf, ROWS, seatsAt, spacesAt, spotOf, wanted } from '../places.ts';
import { SORCERER, sideOf, type Place } from '../state.ts';
import type { View } from '../view.ts';

/** What each gain is worth, where completing an Ordeal is worth 1. */
export const FAMILIAR = 0.55;
const CURSE = 0.6;
export const PIECE_BLOWN_OFF = 0.12;
/** By the steps that the dragon has taken. */
const PUSHING_BACK = [0, 0.25, 0.7, 3];
const SUMMONING = [0.2, 0.4, 0.8, 4];
/** The rolls that it takes to get going again after anything is completed. */
const RESTART = 1.5;
/** The share of a card's worth that counts while it needs a partner who has not come yet. */
export const WITHOUT_PARTNER = 0.7;

export interface Fit {
  readonly piece: number;
  readonly as: Face;
}

/** What a seat stands to gain by working on one card or tile. */
export interface Prospect {
  readonly place: Place;
  /** The pieces in hand to put there now. */
  readonly fits: readonly Fit[];
  /** What it would still need after them. */
  readonly missing: readonly Face[];
  /** Worth for each roll, to the whole side. */
  readonly rate: number;
}

export function piecesOn(view: View, place: Place): number {
  return spacesAt(view, place).length - wanted(view, place).length;
}

export function worthOf(view: View, seat: Seat, place: Place): number {
  const spot = spotOf(place);
  const steps = Math.min(view.dragon, DRAGON_STEPS - 1);
  if (spot.kind === 'dragon') return nth(PUSHING_BACK, steps);
  if (spot.kind === 'home') {
    const isUseful = view.left[spot.side] > 1 && view.players[spot.owner]?.pieces.some(isInactive);
    return isUseful ? FAMILIAR * (spot.owner === seat ? 1 : 0.9) : 0;
  }
  if (seat !== SORCERER) return 1;
  const effect = cardAt(view, place)?.effect;
  if (effect === 'dragon') return 1 + nth(SUMMONING, steps);
  if (effect === 'curse') return 1 + CURSE;
  return 1 + PIECE_BLOWN_OFF * Math.max(...ROWS.heroes.map((card) => piecesOn(view, card)));
}

/** The chance that one of a seat's dice rolls something that covers one of these spaces. */
export function chanceOf(view: View, seat: Seat, spaces: readonly Face[]): number {
  const { faces } = view.components;
  const starFits = starSymbols(view, seat).some((symbol) => spaces.includes(symbol));
  const fitting = faces.filter((face) => spaces.includes(face) || (face === 'star' && starFits));
  return fitting.length / faces.length;
}

export interface Hand {
  readonly seat: Seat;
  readonly dice: number;
  readonly familiars: number;
}

/** Roughly how many rolls these hands need. Familiars take the last spaces, the slowest to roll. */
export function rollsToFill(view: View, hands: readonly Hand[], spaces: readonly Face[]): number {
  const dice = hands.map((hand) => hand.dice);
  const wild = spaces[0] === 'star' ? 0 : sum(hands.map((hand) => hand.familiars));
  let rolls = 0;
  for (let open = spaces; open.length > wild;) {
    const rates = hands.map(({ seat }, each) => nth(dice, each) * chanceOf(view, seat, open));
    const total = sum(rates);
    if (total === 0) return Infinity;
    const luckiest = best(range(hands.length), (each) => nth(rates, each));
    dice[luckiest] = nth(dice, luckiest) - 1;
    rolls += 1 / total;
    const scarcest = best(open, (face) => -count(open, face));
    open = withoutOne(open, scarcest);
  }
  return rolls;
}

/** Plain dice are spent before Stars, which could be something else. */
export function fitDice(
  view: View,
  seat: Seat,
  place: Place,
  overlooked: readonly number[],
): Fit[] {
  const { pieces } = nth(view.players, seat);
  let open = wanted(view, place);
  const fits: Fit[] = [];
  for (const stars of [false, true]) {
    pieces.forEach((die, piece) => {
      if (die.kind !== 'die' || isPlaced(die) || overlooked.includes(piece)) return;
      if ((die.face === 'star') !== stars) return;
      const as = coverable(view, seat, die).find((face) => open.includes(face));
      if (!as) return;
      fits.push({ piece, as });
      open = withoutOne(open, as);
    });
  }
  return fits;
}

/** What a seat could bring to a place. It takes back its dice to get there, and loses a Familiar. */
export function handOf(view: View, seat: Seat, place: Place): Hand {
  const { pieces, location } = nth(view.players, seat);
  const dice = pieces.filter(location === place ? isLooseDie : ({ kind }) => kind === 'die');
  return { seat, dice: dice.length, familiars: pieces.filter(isWaiting).length };
}

export function coveredBy(view: View, seat: Seat, place: Place): Face[] {
  const { location, pieces } = nth(view.players, seat);
  if (location !== place) return [];
  return pieces.flatMap(({ space }) => (space === null ? [] : [nth(spacesAt(view, place), space)]));
}

/** Whether a card holds one hero alone, who has placed every die and cannot finish it. */
export function isStranded(view: View, place: Place): boolean {
  const [seat, partner] = seatsAt(view, place);
  if (seat === undefined || partner !== undefined) return false;
  const { dice, familiars } = handOf(view, seat, place);
  return dice === 0 && wanted(view, place).length > familiars;
}

function prospectAt(view: View, seat: Seat, place: Place, overlooked: readonly number[]): Prospect {
  const open = wanted(view, place);
  const fits = fitDice(view, seat, place, overlooked);
  const missing = fits.reduce((rest, { as }) => withoutOne(rest, as), open);
  const full = handOf(view, seat, place);
  const own = { ...full, dice: full.dice - fits.length };
  const partners = seatsAt(view, place)
    .filter((each) => each !== seat)
    .map((each) => handOf(view, each, place));
  const pace = (hands: readonly Hand[], spaces: readonly Face[]): number =>
    1 / (RESTART + rollsToFill(view, hands, spaces));

  // A seat's help includes what it has placed already, which would go with it if it left.
  const unaided =
    partners.length > 0 ? pace(partners, [...open, ...coveredBy(view, seat, place)]) : 0;
  let gain = pace([own, ...partners], missing) - unaided;
  if (gain === 0 && partners.length === 0 && seat !== SORCERER) {
    gain = WITHOUT_PARTNER * pace([own, handOf(view, seat === 1 ? 2 : 1, 'dragon')], missing);
  }
  const rate = gain * worthOf(view, seat, place);

  const waiting = nth(view.players, seat).pieces.findIndex(isWaiting);
  const [next] = missing;
  const wildFinish = next && next !== 'star' && missing.length <= own.familiars;
  if (!wildFinish) return { place, fits, missing, rate };
  return { place, fits: [...fits, { piece: waiting, as: next }], missing: missing.slice(1), rate };
}

/** Every card and tile that the seat could work on, if need be by leaving where it is. */
export function prospects(view: View, seat: Seat, overlooked: readonly number[]): Prospect[] {
  return placesOf(view, sideOf(seat))
    .filter((place) => !obstacleAt(view, seat, place))
    .map((place) => prospectAt(view, seat, place, overlooked))
    .filter(({ rate }) => rate > 0);
}
