import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { DRAGON_STEPS, FACE_UP, MOST_COLOURS, type Face } from './components.ts';
import { CHARACTERS, placeName } from './names.ts';
import { isPlaced } from './pieces.ts';
import { placesOf, seatsAt, spacesAt, spotOf } from './places.ts';
import { deckSizes, matchWinner, pieceCounts, roundResult } from './rounds.ts';
import { seatStateIds } from './seat-states.ts';
import { sideOf, type Piece, type Place, type State } from './state.ts';
import type { Phase } from './statechart.ts';

function mayLieOn(piece: Piece, shown: Face | undefined): boolean {
  if (!shown) return false;
  if (piece.kind === 'familiar') return piece.active && shown !== 'star';
  return piece.face === shown || piece.face === 'star';
}

function brokenAt(state: State, place: Place): string | undefined {
  const seats = seatsAt(state, place);
  const spaces = spacesAt(state, place);
  let covered = 0;
  for (const seat of seats) {
    if (sideOf(seat) !== spotOf(place).side) return 'A piece of the other side is on';
    if (!placesOf(state, sideOf(seat)).includes(place)) return 'This game does not have';
    for (const piece of nth(state.players, seat).pieces) {
      if (piece.space === null) continue;
      if (!mayLieOn(piece, spaces[piece.space])) return 'A piece does not fit its space on';
      if (covered & (1 << piece.space)) return 'Two pieces share a space on';
      covered |= 1 << piece.space;
    }
  }
  if (seats.length > MOST_COLOURS) return 'More than two colours are on';
  return covered === 2 ** spaces.length - 1 ? 'Every space is already covered on' : undefined;
}

function brokenFor(state: State, seat: Seat): string | undefined {
  const { pieces, location } = nth(state.players, seat);
  const { die: dice, familiar: familiars } = pieceCounts(seat, state.withFamiliars);
  const inOrder = pieces.every(({ kind }, index) => (kind === 'die') === index < dice);
  if (!inOrder || pieces.length !== dice + familiars) {
    return `The ${CHARACTERS[seat]} has the wrong pieces.`;
  }
  if (pieces.some(isPlaced) !== (location !== null)) {
    return `The ${CHARACTERS[seat]}’s pieces and location disagree.`;
  }
  if (!location) return undefined;
  const problem = brokenAt(state, location);
  return problem && `${problem} ${placeName(state, location)}.`;
}

function cardsAreConserved(state: State): boolean {
  const { components, rows, decks, discards } = state;
  const { heroes, sorcerer } = deckSizes(state);
  const cards = rows.heroes.concat(rows.sorcerer, decks.heroes, decks.sorcerer, discards);
  const inBox = components.ordeals.length + components.spells.length;
  const ids = new Set(cards.map(({ id }) => id).filter((id) => id < inBox));
  const rowsAreFull = rows.heroes.length === FACE_UP && rows.sorcerer.length === FACE_UP;
  return rowsAreFull && ids.size === cards.length && ids.size === heroes + sorcerer + 2 * FACE_UP;
}

function seatsAgree({ players, clock, turn, resting }: State): boolean {
  const paced = clock ? turn === null && clock.due.length === players.length : turn !== null;
  return paced && [turn ?? 0, ...resting].every((seat) => seat < players.length);
}

function fitsChart(state: State, phase: Phase, at: readonly string[]): boolean {
  if (!!matchWinner(state.rounds) !== (phase === 'over')) return false;
  if (state.resting.length > 0 !== (phase === 'break')) return false;
  if (roundResult(state)) return phase === 'break' || phase === 'over';
  if (phase === 'race') return seatStateIds(state).every((id) => at.includes(id));
  return phase === 'start' && state.players.every(({ location }) => !location);
}

export function brokenInvariants(state: State, phase: Phase, at: readonly string[]): string[] {
  // The checks of the pieces name the cards that they lie on.
  if (!cardsAreConserved(state)) return ['A card has been lost or doubled.'];
  const broken = state.players.map((_, seat) => brokenFor(state, seat));
  if (!seatsAgree(state)) broken.push('The clock or the turn does not fit the seats.');
  if (!fitsChart(state, phase, at)) broken.push('The table does not fit the state of play.');
  if (state.dragon < 0 || state.dragon > DRAGON_STEPS) broken.push('The dragon is off its path.');
  if (state.filled) broken.push('A filled card or tile has not been dealt with.');
  return broken.filter((sentence) => sentence !== undefined);
}
