import { same } from '#machines/core/canonical.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { indexesOf, isLooseDie, isPlaced, isWaiting } from '#machines/rush-out/pieces.ts';
import { ROWS, spacesAt, wanted } from '#machines/rush-out/places.ts';
import type { Move, Placing } from '#machines/rush-out/moves.ts';
import { sideOf, type Piece, type Place, type Player } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';
import type { ControlAttributes, Controls } from '#src/play/table/controls.ts';

const ROLL: Move = { type: 'roll', keep: [] };

const faceOf = (piece: Piece): string | null => (piece.kind === 'die' ? piece.face : null);
const isInHand = (piece: Piece): boolean =>
  isWaiting(piece) || (!isPlaced(piece) && !!faceOf(piece));

/**
 * Turns one player's taps into moves. A tap on a card puts a fitting die there. A piece that has
 * been picked up goes first, and a die that has been picked up is kept out of a roll.
 */
export class Hand {
  /** The latest first. */
  #picked = $state.raw<readonly number[]>([]);
  /** The card for which there is more than one way to place the piece. */
  #undecided = $state<Place>();

  constructor(
    readonly seat: Seat,
    private readonly source: () => { view: View; controls: Controls<RushOut> },
  ) {}

  get controls(): Controls<RushOut> {
    return this.source().controls;
  }

  get player(): Player {
    return nth(this.source().view.players, this.seat);
  }

  get picked(): number[] {
    return this.#picked.filter((index) => isInHand(nth(this.player.pieces, index)));
  }

  /** The ways of placing that the player is being asked to choose between. */
  get choices(): Placing[] {
    return this.#undecided ? this.ways(this.#undecided) : [];
  }

  /** The move of the large button, which ends a turn that began with a roll. */
  get rollMove(): Move {
    const { rollsFirst, phase } = this.source().view;
    if (rollsFirst && phase !== 'start') return { type: 'wait' };
    const loose = indexesOf(this.player, isLooseDie);
    const keep = loose.filter((die) => this.picked.includes(die));
    return loose.length > 0 ? { type: 'roll', keep } : { type: 'wait' };
  }

  /** The legal moves that a tap on this card or tile leads to. */
  ways(place: Place): Placing[] {
    const legal = this.controls.offered('place').filter(({ on }) => on === place);
    const piece = this.#preferred().find((index) => legal.some((move) => move.piece === index));
    return legal.filter((move) => move.piece === piece);
  }

  /** Whether a legal move names this piece, or this card or tile. */
  isNamed(what: number | Place): boolean {
    return this.controls.turn.legal.some(
      (move) => ('piece' in move && move.piece === what) || ('on' in move && move.on === what),
    );
  }

  /** Whether a tap on this card or tile would advance play. */
  reaches(place: Place): boolean {
    return !!this.#aimedAt(place) || this.ways(place).length > 0;
  }

  tap(place: Place): void {
    const aimed = this.#aimedAt(place);
    const ways = aimed ? [aimed] : this.ways(place);
    const finisher = ways.length === 0 ? this.#finishingFamiliar(place) : undefined;
    if (ways.length > 1) this.#undecided = place;
    else if (finisher !== undefined) this.touch(finisher);
    else this.make(ways[0] ?? this.#intendedMove(place));
  }

  /** Picks a piece up, puts it down again, or takes it back from a card. */
  touch(index: number): void {
    const { picked } = this;
    const piece = nth(this.player.pieces, index);
    this.#undecided = undefined;
    if (isPlaced(piece)) this.make({ type: 'retrieve', piece: index });
    else if (picked.includes(index)) this.#picked = picked.filter((each) => each !== index);
    else if (isInHand(piece)) this.#picked = [index, ...picked];
    else if (piece.kind === 'die') this.make(this.source().view.rollsFirst ? ROLL : this.rollMove);
    else this.make(this.#intendedMove(this.player.location ?? this.#ownCard(), index));
  }

  /** A refused move leaves the pieces picked up, ready to try somewhere else. */
  make(move: Move): void {
    const stays = (index: number): boolean =>
      isLooseDie(nth(this.player.pieces, index)) &&
      !(move.type === 'place' && move.piece === index);
    // Any move may be the last of a turn that began with a roll, and the next rolls every die.
    const keepsNone = move.type === 'wait' || this.source().view.rollsFirst;
    if (this.controls.can(move)) this.#picked = keepsNone ? [] : this.picked.filter(stays);
    this.#undecided = undefined;
    this.controls.turn.attempt(move);
  }

  cancel(): void {
    this.#undecided = undefined;
  }

  forMove(move: Move): ControlAttributes {
    return { ...this.controls.move(move), onclick: () => this.make(move) };
  }

  forPlace(place: Place): ControlAttributes {
    const ways = this.choices.length > 0 ? [] : this.ways(place);
    const suggested = ways.some((way) => same(way, this.controls.turn.suggested));
    return this.#control(place, this.reaches(place), suggested, () => this.tap(place));
  }

  forPiece(index: number): ControlAttributes {
    const piece = nth(this.player.pieces, index);
    if (isPlaced(piece)) return this.forMove({ type: 'retrieve', piece: index });
    const live = isInHand(piece) && this.controls.offered('ready').length === 0;
    const suggested = this.#pieceInTheWay() === index;
    return this.#control(`piece-${index}`, live, suggested, () => this.touch(index));
  }

  forCancel(): ControlAttributes {
    const { suggested } = this.controls.turn;
    const isElsewhere = !!suggested && !this.choices.some((way) => same(way, suggested));
    return this.#control('cancel', true, isElsewhere, () => this.cancel());
  }

  #control(key: string, live: boolean, suggested: boolean, act: () => void): ControlAttributes {
    const attributes = this.controls.stage(key, () => live, act);
    return { ...attributes, 'data-suggested': suggested ? '' : undefined };
  }

  /** The piece to pick up or put down before the coach's move can be made. */
  #pieceInTheWay(): number | undefined {
    const { suggested } = this.controls.turn;
    if (suggested?.type === 'place') {
      return this.ways(suggested.on).some((way) => same(way, suggested))
        ? undefined
        : suggested.piece;
    }
    if (suggested?.type !== 'roll') return undefined;
    const differs = (die: number): boolean =>
      this.picked.includes(die) !== suggested.keep.includes(die);
    return indexesOf(this.player, isLooseDie).find(differs);
  }

  /** Plain dice go before Stars, and a Familiar is never spent unless it was just picked up. */
  #preferred(): number[] {
    const { picked, player } = this;
    const isDie = (index: number): boolean => nth(player.pieces, index).kind === 'die';
    const [latest] = picked;
    if (latest !== undefined && !isDie(latest)) return [latest];
    const isStar = (index: number): number => Number(faceOf(nth(player.pieces, index)) === 'star');
    const loose = indexesOf(player, isLooseDie).sort((a, b) => isStar(a) - isStar(b));
    return [...picked.filter(isDie), ...loose];
  }

  /** A Familiar to pick up, where Familiars alone would finish the card that the player is on. */
  #finishingFamiliar(place: Place): number | undefined {
    const waiting = indexesOf(this.player, isWaiting);
    const { length } = wanted(this.source().view, place);
    if (place !== this.player.location || length > waiting.length) return undefined;
    return this.controls.offered('place').find(({ piece }) => waiting.includes(piece))?.piece;
  }

  #aimedAt(place: Place): Placing | undefined {
    return this.choices.find(({ aim }) => aim !== undefined && ROWS.heroes[aim] === place);
  }

  #ownCard(): Place {
    return nth(ROWS[sideOf(this.seat)], 0);
  }

  /** What a tap that cannot work was most likely for, so that the refusal explains the right thing. */
  #intendedMove(on: Place, index?: number): Placing {
    const { view } = this.source();
    const { pieces } = this.player;
    const spaces = spacesAt(view, on);
    const shown = (each: number): Placing['as'] | undefined =>
      spaces.find((face) => face === faceOf(nth(pieces, each)));
    const preferred = this.#preferred();
    const star = preferred.find((each) => faceOf(nth(pieces, each)) === 'star');
    const rolled = preferred.find((each) => isInHand(nth(pieces, each)));
    const likeliest = preferred.find(shown) ?? star ?? rolled ?? preferred[0];
    const piece = index ?? this.picked[0] ?? likeliest ?? 0;
    return { type: 'place', piece, on, as: shown(piece) ?? wanted(view, on)[0] ?? 'star' };
  }
}
