import type { Refusal, Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import { faceList, faceName, placeName } from './names.ts';
import { aimsFor, pieceObstacle, placeObstacle } from './obstacles.ts';
import type { PieceObstacle, PlaceObstacle } from './obstacles.ts';
import { familiarsOf, isLooseDie, isPlaced, starSymbols } from './pieces.ts';
import { homeOf, placesOf, spotOf, wanted } from './places.ts';
import { SIDES, SORCERER, type Piece, type Placing, type Table } from './state.ts';

interface Attempt {
  readonly table: Table;
  readonly seat: Seat;
  readonly piece: Piece;
  readonly move: Placing;
}

function elsewhere({ table, seat, piece, move }: Attempt): Refusal {
  const player = nth(table.players, seat);
  const location = player.location ?? move.on;
  const there = placeName(table, location);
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

function forPlace(obstacle: PlaceObstacle, attempt: Attempt): Refusal {
  const { table, piece, move } = attempt;
  const isFamiliar = piece.kind === 'familiar';
  const spot = spotOf(move.on);
  const name = placeName(table, move.on);
  switch (obstacle) {
    case 'otherSide': {
      const rule = spot.kind === 'home' ? cite('rush-knapsack-sides') : cite('rush-own-side');
      return refuse(rule, `${capitalised(name)} belongs to the other side.`);
    }
    case 'elsewhere':
      return elsewhere(attempt);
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
      return spot.kind === 'home' && familiarsOf(nth(table.players, spot.owner)).some(isPlaced)
        ? refuse(cite('rush-token-home'), `The Familiar is away, so ${name} cannot be completed.`)
        : refuse(cite('rush-already-active'), `No Inactive Familiar is on ${name} to turn over.`);
  }
}

function wrongFace({ table, seat, piece, move }: Attempt): Refusal {
  const onDragon = move.on === 'dragon';
  const name = capitalised(placeName(table, move.on));
  if (piece.kind === 'familiar') {
    const rule = onDragon ? cite('rush-familiar-dragon') : cite('rush-wild');
    return refuse(rule, `${name} takes only Stars, and a Familiar is never a Star.`);
  }
  if (move.as === 'star') {
    const rule = onDragon ? cite('rush-dragon-tile') : cite('rush-real-stars');
    return refuse(rule, `${name} takes only dice that show a Star.`);
  }
  if (piece.face !== 'star') {
    return refuse(cite('rush-place'), `${name} needs ${faceList(wanted(table, move.on))}.`);
  }
  const stands = listed(starSymbols(table, seat).map(faceName), 'or');
  return seat === SORCERER
    ? refuse(
        cite('rush-sorcerer-star'),
        `No banner shows a ${faceName(move.as)} for your Star to be.`,
      )
    : refuse(cite('rush-hero-star'), `Your Star is a ${stands}, not a ${faceName(move.as)}.`);
}

function forPiece(obstacle: PieceObstacle, attempt: Attempt): Refusal {
  const { table, seat, piece, move } = attempt;
  const name = placeName(table, move.on);
  switch (obstacle) {
    case 'placed': {
      const { location, pieces } = nth(table.players, seat);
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
      return piece.kind === 'die'
        ? refuse(cite('rush-freed-dice'), 'Roll your dice before you place them.')
        : refuse(cite('rush-use'), 'Your Familiar is Inactive. Two Stars on its tile activate it.');
    case 'notAsked':
      return refuse(cite('rush-card-symbols'), `No space on ${name} shows that.`);
    case 'wrongFace':
      return wrongFace(attempt);
    case 'taken':
      return refuse(cite('rush-same-space'), `Every ${faceName(move.as)} on ${name} is covered.`);
  }
}

export function whyNotPlace(table: Table, seat: Seat, move: Placing): Refusal | undefined {
  const piece = nth(table.players, seat).pieces[move.piece];
  if (!piece) return refuse(cite('rush-dice-count'), 'You have no such die or Familiar.');
  const exists = SIDES.some((side) => placesOf(table, side).includes(move.on));
  if (!exists) return refuse(cite('rush-place'), 'That card or tile is not in this game.');

  const attempt = { table, seat, piece, move };
  const ofPiece = pieceObstacle(table, seat, piece, move.on, move.as);
  const ofPlace = placeObstacle(table, seat, move.on);
  // Where both apply, name the one that no other choice of place or roll would mend.
  const isNeverAStar = piece.kind === 'familiar' && ofPiece === 'wrongFace';
  const pieceFirst = ofPiece === 'placed' || (isNeverAStar && ofPlace !== 'otherSide');
  if (ofPlace && !pieceFirst) return forPlace(ofPlace, attempt);
  if (ofPiece) return forPiece(ofPiece, attempt);

  const aims = aimsFor(table, seat, move.on);
  if (move.aim === undefined ? aims.length === 0 : aims.includes(move.aim)) return undefined;
  return aims.length > 0
    ? refuse(
        cite('rush-remove-how-many'),
        'Aim the Gust at one of the heroes’ cards that holds dice.',
      )
    : refuse(cite('rush-spell-no-target'), 'There is nothing to aim at with this move.');
}
