// What a move leaves its player with, in cards: the best thing to work on, less the rolls that it needs.
import { makeChance } from '#machines/core/chance.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { coveredBy, FAMILIAR, fitDice, handOf, PIECE_BLOWN_OFF } from '../bots/prospects.ts';
import { piecesOn, rollsToFill, WITHOUT_PARTNER, worthOf, type Hand } from '../bots/prospects.ts';
import { HERO_DICE, type Face } from '../components.ts';
import { place as putDown, retrieve } from '../dice.ts';
import type { Move } from '../moves.ts';
import { obstacleAt } from '../obstacles.ts';
import { indexesOf, isLooseDie, isWaiting } from '../pieces.ts';
import { placesOf, ROWS, seatsAt, wanted } from '../places.ts';
import { sideOf, SORCERER, type BySide, type Place, type State } from '../state.ts';
import type { View } from '../view.ts';

/** What one player's roll is worth, if it is spent elsewhere. The sorcerer has more dice. */
const ROLL: BySide<number> = { heroes: 0.13, sorcerer: 0.22 };

/** What a seat adds to its side by working on one place, without the dice that it is about to reroll. */
function gainAt(view: View, seat: Seat, place: Place, rerolled: readonly number[]): number {
  const worth = worthOf(view, seat, place);
  const net = (hands: readonly Hand[], spaces: readonly Face[]): number =>
    worth - ROLL[sideOf(seat)] * hands.length * rollsToFill(view, hands, spaces);

  const open = wanted(view, place);
  const fits = fitDice(view, seat, place, rerolled);
  const missing = fits.reduce((rest, { as }) => withoutOne(rest, as), open);
  const { dice, familiars } = handOf(view, seat, place);
  const partners = seatsAt(view, place)
    .filter((each) => each !== seat)
    .map((each) => handOf(view, each, place));
  const helper = { seat: seat === 1 ? 2 : 1, dice: HERO_DICE, familiars: 0 };
  const mayGetHelp = seat !== SORCERER && partners.length === 0;

  const ways = range(familiars + 1).map((spent) => {
    const own = { seat, dice: dice - fits.length, familiars: spent };
    const helped = mayGetHelp ? WITHOUT_PARTNER * net([own, helper], missing) : 0;
    return Math.max(net([own, ...partners], missing), helped) - FAMILIAR * spent;
  });
  const unaided =
    partners.length > 0 ? net(partners, [...open, ...coveredBy(view, seat, place)]) : 0;
  return Math.max(...ways) - Math.max(0, unaided);
}

function worthInHand(view: View, seat: Seat, rerolled: readonly number[] = []): number {
  const gains = placesOf(view, sideOf(seat))
    .filter((place) => !obstacleAt(view, seat, place))
    .map((place) => gainAt(view, seat, place, rerolled));
  return Math.max(0, ...gains) + FAMILIAR * indexesOf(nth(view.players, seat), isWaiting).length;
}

/** The table once pieces have been moved, before a filled card is dealt with. */
function withPiecesMoved(view: View, change: (state: State) => State): View {
  const unseen = { chance: makeChance(0), decks: { heroes: [], sorcerer: [] }, discards: [] };
  const { players } = change({
    ...view,
    ...unseen,
    log: [],
    clock: null,
    filled: null,
    resting: [],
  });
  return { ...view, players };
}

/** How many more pieces a Gust could have blown off. */
function piecesSpared(view: View, aim: number | undefined): number {
  if (aim === undefined) return 0;
  const pieces = ROWS.heroes.map((card) => piecesOn(view, card));
  return Math.max(...pieces) - nth(pieces, aim);
}

export function worthAfter(view: View, seat: Seat, move: Move): number {
  switch (move.type) {
    case 'place': {
      const placed = withPiecesMoved(view, (state) => putDown(state, seat, move));
      return worthInHand(placed, seat) - PIECE_BLOWN_OFF * piecesSpared(view, move.aim);
    }
    case 'retrieve':
    case 'leave': {
      const only = move.type === 'retrieve' ? move.piece : undefined;
      return worthInHand(
        withPiecesMoved(view, (state) => retrieve(state, seat, only)),
        seat,
      );
    }
    default: {
      const loose = indexesOf(nth(view.players, seat), isLooseDie);
      const isKept = (die: number): boolean => move.type === 'roll' && move.keep.includes(die);
      return worthInHand(
        view,
        seat,
        loose.filter((die) => !isKept(die)),
      );
    }
  }
}
