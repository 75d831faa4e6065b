import * as v from 'valibot';
import type { Refusal } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { moveWriter, type Mover } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Data } from '#machines/core/schemas.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import { FACES } from './components.ts';
import { faceList, faceName, placeName } from './names.ts';
import { aimsFor, pieceObstacle, placeObstacle } from './obstacles.ts';
import type { PieceObstacle, PlaceObstacle } from './obstacles.ts';
import { coverable, familiarsOf, isLooseDie, isPlaced, starSymbols } from './pieces.ts';
import { EVERY_PLACE, homeOf, placesOf, spotOf, wanted } from './places.ts';
import { sideOf, SIDES, SORCERER, type Piece, type PublicState } from './state.ts';

const Fields = v.object({
  piece: v.number(),
  on: v.picklist(EVERY_PLACE),
  /** What the space shows. The piece takes the first such space that is free. */
  as: v.picklist(FACES),
  /** The heroes' card to clear, with the last piece of a Gust that has something to hit. */
  aim: v.optional(v.number()),
});
type Fields = Data<typeof Fields>;

export const ONE_ROLL = refuse(
  cite('rush-relaxed'),
  'You get one roll a turn. Your dice roll again as your next turn begins.',
);

/** Whether the mover's turn has begun with its one roll. */
export const hasHadRoll = ({ rollsFirst }: PublicState, { at }: Mover): boolean =>
  !!rollsFirst && !at.includes('start');

interface Attempt extends Mover {
  readonly state: PublicState;
  readonly piece: Piece;
  readonly move: Fields;
}

function refuseSecondLocation({ state, seat, piece, move }: Attempt): Refusal {
  const player = nth(state.players, seat);
  const location = player.location ?? move.on;
  const there = placeName(state, location);
  const familiarIsOut = familiarsOf(player).some(isPlaced);
  if (piece.kind === 'familiar') {
    return familiarIsOut
      ? refuse(cite('rush-both-one-card'), `Your other Familiar is on ${there}, so both go there.`)
      : refuse(
          cite('rush-familiar-location'),
          `Your dice are on ${there}: a Familiar must join them.`,
        );
  }
  if (familiarIsOut) {
    const toCoffer = move.on === homeOf(SORCERER);
    const rule = toCoffer ? cite('rush-coffer-one-away') : cite('rush-familiar-location');
    return refuse(rule, `Your Familiar is on ${there}, so your dice can go only there.`);
  }
  const onTile = [location, move.on].some((place) => spotOf(place).kind === 'home');
  const rule = onTile ? cite('rush-tile-rules') : cite('rush-one-location');
  return refuse(rule, `You have dice on ${there}. Take them back before you start elsewhere.`);
}

function refusePlace(obstacle: PlaceObstacle, attempt: Attempt): Refusal {
  const { state, piece, move } = attempt;
  const isFamiliar = piece.kind === 'familiar';
  const spot = spotOf(move.on);
  const name = placeName(state, move.on);
  switch (obstacle) {
    case 'otherSide': {
      const rule = spot.kind === 'home' ? cite('rush-knapsack-sides') : cite('rush-own-side');
      return refuse(rule, `${capitalised(name)} belongs to the other side.`);
    }
    case 'elsewhere':
      return refuseSecondLocation(attempt);
    case 'dragon': {
      const rule = isFamiliar ? cite('rush-familiar-dragon') : cite('rush-dragon-blocks');
      return refuse(rule, `The dragon stands on ${name}, so nothing can go there.`);
    }
    case 'colours': {
      const rule = isFamiliar ? cite('rush-familiar-colour') : cite('rush-two-colours');
      const yours = isFamiliar ? 'Your Familiar' : 'Yours';
      return refuse(rule, `Two colours are on ${name} already. ${yours} would be a third.`);
    }
    case 'nothingToActivate':
      return spot.kind === 'home' && familiarsOf(nth(state.players, spot.owner)).some(isPlaced)
        ? refuse(cite('rush-token-home'), `The Familiar is away, so ${name} cannot be completed.`)
        : refuse(cite('rush-already-active'), `No Inactive Familiar is on ${name} to turn over.`);
  }
}

function refuseFace({ state, seat, piece, move }: Attempt): Refusal {
  const onDragon = move.on === 'dragon';
  const name = capitalised(placeName(state, move.on));
  if (piece.kind === 'familiar') {
    const rule = onDragon ? cite('rush-familiar-dragon') : cite('rush-wild');
    return refuse(rule, `${name} takes only Stars, and a Familiar is never a Star.`);
  }
  if (move.as === 'star') {
    const rule = onDragon ? cite('rush-dragon-tile') : cite('rush-real-stars');
    return refuse(rule, `${name} takes only dice that show a Star.`);
  }
  if (piece.face !== 'star') {
    return refuse(cite('rush-place'), `${name} needs ${faceList(wanted(state, move.on))}.`);
  }
  const symbols = listed(starSymbols(state, seat).map(faceName), 'or');
  return seat === SORCERER
    ? refuse(
        cite('rush-sorcerer-star'),
        `No banner shows a ${faceName(move.as)} for your Star to be.`,
      )
    : refuse(cite('rush-hero-star'), `Your Star is a ${symbols}, not a ${faceName(move.as)}.`);
}

function refusePiece(obstacle: PieceObstacle, attempt: Attempt): Refusal {
  const { state, seat, piece, move } = attempt;
  const name = placeName(state, move.on);
  switch (obstacle) {
    case 'placed': {
      const { location, pieces } = nth(state.players, seat);
      if (piece.kind === 'die') {
        return location === move.on && !pieces.some(isLooseDie)
          ? refuse(cite('rush-dice-count'), `All your dice are on ${name} already.`)
          : refuse(cite('rush-no-moving'), 'A placed die cannot move. Take it back and roll it.');
      }
      return location === move.on
        ? refuse(cite('rush-wild-fixed'), 'A placed Familiar stays on its space.')
        : refuse(cite('rush-familiar-no-moving'), 'A placed Familiar can only go home, Inactive.');
    }
    case 'unready':
      if (piece.kind === 'die' && hasHadRoll(state, attempt)) return ONE_ROLL;
      return piece.kind === 'die'
        ? refuse(cite('rush-freed-dice'), 'Roll your dice before you place them.')
        : refuse(cite('rush-use'), 'Your Familiar is Inactive. Two Stars on its tile activate it.');
    case 'notAsked':
      return refuse(cite('rush-card-symbols'), `No space on ${name} shows that.`);
    case 'wrongFace':
      return refuseFace(attempt);
    case 'taken':
      return refuse(cite('rush-same-space'), `Every ${faceName(move.as)} on ${name} is covered.`);
  }
}

export function whyNotPlace(
  state: PublicState,
  move: Fields,
  { seat, at }: Mover,
): Refusal | undefined {
  const piece = nth(state.players, seat).pieces[move.piece];
  if (!piece) return refuse(cite('rush-dice-count'), 'You have no such die or Familiar.');
  const exists = SIDES.some((side) => placesOf(state, side).includes(move.on));
  if (!exists) return refuse(cite('rush-place'), 'That card or tile is not in this game.');

  const attempt = { state, seat, at, piece, move };
  const ofPiece = pieceObstacle(state, seat, piece, move.on, move.as);
  const ofPlace = placeObstacle(state, seat, move.on);
  // If both are wrong, blame the piece only when no other place would take it either.
  const isNeverAStar = piece.kind === 'familiar' && ofPiece === 'wrongFace';
  const pieceFirst = ofPiece === 'placed' || (isNeverAStar && ofPlace !== 'otherSide');
  if (ofPlace && !pieceFirst) return refusePlace(ofPlace, attempt);
  if (ofPiece) return refusePiece(ofPiece, attempt);

  const aims = aimsFor(state, seat, move.on);
  if (move.aim === undefined ? aims.length === 0 : aims.includes(move.aim)) return undefined;
  return aims.length > 0
    ? refuse(
        cite('rush-remove-how-many'),
        'Aim the Gust at one of the heroes’ cards that holds dice.',
      )
    : refuse(cite('rush-spell-no-target'), 'There is nothing to aim at with this move.');
}

/** Each piece in hand on each free space that it could cover, with each aim that a Gust needs. */
function candidates(state: PublicState, { seat }: Mover): Fields[] {
  const { pieces, location } = nth(state.players, seat);
  const inHand = pieces.flatMap((each, piece) =>
    isPlaced(each) ? [] : coverable(state, seat, each).map((as) => ({ piece, as })),
  );
  return (location ? [location] : placesOf(state, sideOf(seat))).flatMap((on) => {
    const open = wanted(state, on);
    const ways = inHand
      .filter(({ as }) => open.includes(as))
      .map(({ piece, as }) => ({ piece, on, as }));
    const aims = aimsFor(state, seat, on);
    return aims.length > 0 ? aims.flatMap((aim) => ways.map((way) => ({ ...way, aim }))) : ways;
  });
}

export const place = moveWriter<PublicState>()(Fields.entries, {
  candidates,
  check: whyNotPlace,
  otherwise: whyNotPlace,
});
