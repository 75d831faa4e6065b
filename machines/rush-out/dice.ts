import { roll } from '#machines/core/chance.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth, replaced } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { familiarsOf, indexesOf, isLooseDie, isPlaced, isWaiting } from './pieces.ts';
import { UNROLLED, withPieces } from './pieces.ts';
import { openSpaces, seatsAt, siteOf, spotOf } from './places.ts';
import type { Placing } from './moves.ts';
import { SORCERER, type Piece, type Place, type State } from './state.ts';

function ruleForRoll(state: State, keeps: boolean, saving: boolean): RuleId {
  if (keeps) return cite('rush-keep-dice');
  if (saving) return cite('rush-save-familiar');
  return state.clock ? cite('rush-no-turns') : cite('rush-relaxed');
}

export function rollDice(state: State, seat: Seat, keep: readonly number[]): State {
  const player = nth(state.players, seat);
  const dice = indexesOf(player, isLooseDie).filter((die) => !keep.includes(die));
  const pieces = player.pieces.slice();
  let { chance } = state;
  const faces = dice.map((die) => {
    const [face, next] = roll(chance, 'die', state.components.faces);
    chance = next;
    pieces[die] = { kind: 'die', face, space: null };
    return face;
  });
  const players = replaced(state.players, seat, { pieces, location: player.location });
  const saving = pieces.some(isWaiting);
  const rule = ruleForRoll(state, keep.length > 0, saving);
  const event = { type: 'rolled', seat, dice, faces, saving } as const;
  return logged({ ...state, chance, players }, rule, event, REVEALS);
}

export function beginTurn(state: State, seat: Seat): State {
  return nth(state.players, seat).pieces.some(isLooseDie)
    ? rollDice(state, seat, [])
    : logged(state, cite('rush-relaxed'), { type: 'nothingToRoll', seat });
}

export function wait(state: State, seat: Seat): State {
  if (state.rollsFirst) return state;
  return logged(state, cite('rush-teamwork'), { type: 'waited', seat });
}

function ruleForPlacing(state: State, seat: Seat, piece: Piece, on: Place): RuleId {
  const player = nth(state.players, seat);
  const spot = spotOf(on);
  if (piece.kind === 'familiar') {
    if (familiarsOf(player).some(isPlaced)) return cite('rush-both-familiars');
    return player.location ? cite('rush-use') : cite('rush-familiar-alone');
  }
  if (spot.kind === 'dragon') return cite('rush-dragon-tile');
  if (spot.kind === 'home') {
    return spot.owner === seat ? cite('rush-tile-rules') : cite('rush-shared-knapsack');
  }
  if (piece.face !== 'star') return cite('rush-place');
  return seat === SORCERER ? cite('rush-sorcerer-star') : cite('rush-hero-star');
}

export function place(state: State, seat: Seat, move: Placing): State {
  const { on, as, aim = null } = move;
  const { pieces } = nth(state.players, seat);
  const piece = nth(pieces, move.piece);
  const open = openSpaces(state, on);
  const space = open.indexOf(as);
  const isLast = open.every((face, each) => face === null || each === space);
  const placed = withPieces(state, seat, replaced(pieces, move.piece, { ...piece, space }), on);
  const next = isLast ? { ...placed, filled: { place: on, aim } } : placed;
  const rule = ruleForPlacing(state, seat, piece, on);
  const shown = piece.kind === 'die' ? (piece.face ?? as) : 'familiar';
  return logged(next, rule, { type: 'placed', seat, piece: shown, as, site: siteOf(state, on) });
}

/** However they come off, a die must be rolled again and a Familiar goes home Inactive. */
function giveBack(state: State, seat: Seat, indexes: readonly number[], why: RuleId): State {
  const pieces = nth(state.players, seat).pieces.slice();
  let next = state;
  for (const index of indexes) {
    const isDie = nth(pieces, index).kind === 'die';
    pieces[index] = isDie ? UNROLLED : { kind: 'familiar', active: false, used: true, space: null };
    if (!isDie) next = logged(next, why, { type: 'wentHome', seat });
  }
  return withPieces(next, seat, pieces);
}

/** Takes back one piece, or everything. */
export function retrieve(state: State, seat: Seat, only?: number): State {
  const player = nth(state.players, seat);
  if (!player.location) return state;
  const indexes = only === undefined ? indexesOf(player, isPlaced) : [only];
  const dice = indexes.filter((index) => nth(player.pieces, index).kind === 'die').length;
  const site = siteOf(state, player.location);
  const fromHome = spotOf(player.location).kind === 'home';
  const rule = fromHome ? cite('rush-take-star-back') : cite('rush-take-back');
  const next = dice > 0 ? logged(state, rule, { type: 'retrieved', seat, dice, site }) : state;
  return giveBack(next, seat, indexes, cite('rush-familiar-returns'));
}

/** Gives every piece on a card or tile back to its owner. */
export function clear(state: State, on: Place, why = cite('rush-familiar-returns')): State {
  return seatsAt(state, on).reduce(
    (next, seat) => giveBack(next, seat, indexesOf(nth(next.players, seat), isPlaced), why),
    state,
  );
}
