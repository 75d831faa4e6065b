import type { Question } from '#machines/core/bot.ts';
import { same } from '#machines/core/canonical.ts';
import { defined } from '#machines/core/defined.ts';
import { foresee, type Foreseen } from '#machines/core/foresee.ts';
import type { Game, GameTypes, Refusal, Seat } from '#machines/core/game.ts';
import type { Sight } from '#machines/core/host/sight.ts';
import type { Action, Match } from '#machines/core/match.ts';
import { seedState } from '#machines/core/random.ts';
import { readSave, type Save } from '#machines/core/save-format.ts';
import { fromSave } from '#machines/core/save.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import { Session, SETTLE_EVERY, type Seating } from '#src/play/game/session.svelte.ts';
import { Slot } from '#src/play/storage/saves.ts';
import type { GuestEnd, Known } from './protocol/guest-end.ts';
import type { Room } from './protocol/messages.ts';
import { unchanged } from './unchanged.ts';
import { waitingFor } from './words.ts';

/** The host's word, for a device that has a table. */
export type Seated<T extends GameTypes> = Known<T> & { table: NonNullable<Known<T>['table']> };

function seatingOf<T extends GameTypes>({ room, table }: Seated<T>): Seating<T> {
  const seats = room.chairs.map(({ name, taker }) => {
    const isPerson = taker === 'host' || taker === 'guest' || taker === 'free';
    return { name, kind: isPerson ? 'human' : taker } as const;
  });
  return { variant: room.variant, seats, fromBox: table.fromBox };
}

/** A guest's session. It shows the sight that the host sends, and sends its moves to the host. */
export class GuestSession<T extends GameTypes> extends Session<T> {
  readonly #game: Game<T>;
  readonly #end: GuestEnd<T>;
  #known: Seated<T>;
  #room: Room;
  #legal = $state.raw<readonly T['move'][]>([]);
  #foreseen: Foreseen<T> | undefined;
  /** The finished game. */
  #save = $state.raw<Save>();
  #match: Match<T> | undefined;
  /** The last request whose denial has been shown. */
  #denied: number;

  constructor(lobby: Lobby<T>, game: Game<T>, end: GuestEnd<T>, known: Seated<T>) {
    super(lobby.look, lobby.think, seatingOf(known), known.table.sight);
    this.#game = game;
    this.#end = end;
    this.#known = known;
    this.#room = $state.raw(known.room);
    this.#denied = known.denial?.request ?? 0;
    this.people = known.seat === null ? [] : [known.seat];
    this.follow(known);
  }

  get hasMatch(): boolean {
    return !!this.#save;
  }

  protected get match(): Match<T> {
    return (this.#match ??= fromSave(this.#game, defined(this.#save)).match);
  }

  override toSave(): Save {
    return defined(this.#save);
  }

  override hasClock(): boolean {
    return !!this.#room.race;
  }

  override hold(held: boolean): void {
    if (this.people.length > 0 && held !== this.held) this.#end.ask({ type: 'hold', held });
  }

  undo(): void {
    this.#end.ask({ type: 'undo', ...this.#place });
  }

  runRace(_tempo: number, paused: boolean): () => void {
    this.race = paused ? 'paused' : 'running';
    const settle = (): void => void (this.settled = this.#known.table.sight);
    const settling = setInterval(settle, SETTLE_EVERY);
    return () => {
      clearInterval(settling);
      this.race = undefined;
      settle();
    };
  }

  /** The host runs the bots. */
  runBot(): undefined {
    return undefined;
  }

  /** One seat has this device to itself, so no curtain ever falls. */
  liftCurtain(): void {
    this.curtainFor = undefined;
  }

  /** Shows the host's latest word, and on top of it this device's requests that are on their way. */
  follow(known: Seated<T>): void {
    const { room, table, denial } = known;
    const { sight: last } = this.#known.table;
    const hasMoved = table.sight.moves !== last.moves || room.timeline !== this.#room.timeline;
    this.#known = { ...known, table: { ...table, sight: hasMoved ? table.sight : last } };
    if (room.race !== this.#room.race) this.refusal = undefined;
    // Touches that were on their way as the race stopped need no answer.
    if (this.#room.race === 'running' && room.race !== 'running') {
      this.#denied = this.#end.record.asked;
    }
    this.#room = room;
    this.heldBy = room.heldBy;
    this.hasPlayedOn ||= hasMoved;
    this.setup = unchanged(this.setup, seatingOf(known));
    this.practice = room.practice;
    this.routine = table.routine;
    this.keepingWords(() => {
      if (hasMoved) this.refusal = this.advice = undefined;
      this.#show(hasMoved);
    });
    if (hasMoved && !this.race) this.asking = undefined;
    if (denial && denial.request > this.#denied) {
      this.#denied = denial.request;
      this.refusal = denial as Partial<Refusal>;
    }
    if (table.save && !this.#save) this.#keepEnding(table.save);
  }

  protected legalMoves(): readonly T['move'][] {
    return this.#legal;
  }

  protected question(seat: Seat): Question<T> | undefined {
    const { view, moves } = this.sight;
    const legal = this.#legal;
    // The game's seed is a secret, so this coach has its own luck.
    return this.#foreseen?.isSure === false
      ? undefined
      : { view, seat, legal, luck: seedState(0, moves) };
  }

  protected play({ move }: Action<T>): void {
    // Taking turns, one move must be answered before the next.
    if (!this.race && this.#movesOnTheirWay.length > 0) return;
    this.refusal = this.#foreseen?.isSure ? this.#foreseen.whyNot(move) : undefined;
    if (this.refusal) return;
    this.#end.ask({ type: 'move', move: { ...move }, ...this.#place });
    if (this.#isLegal(move)) this.advice = undefined;
  }

  get #place(): { timeline: number; moves: number } {
    return { timeline: this.#room.timeline, moves: this.sight.moves };
  }

  get #movesOnTheirWay(): T['move'][] {
    return this.#end.record.requests.flatMap(({ wish }) => (wish.type === 'move' ? wish.move : []));
  }

  #isLegal(move: T['move']): boolean {
    return this.#known.table.legal.some((each) => same(each, move));
  }

  #show(hasMoved: boolean): void {
    const { room, table, seat } = this.#known;
    const moves = this.#movesOnTheirWay;
    const { requests } = this.#end.record;
    const wasAhead = !!this.#foreseen && this.sight.latest === this.#foreseen.sight.latest;
    this.#foreseen =
      room.race === 'running' && seat !== null
        ? foresee(this.#game, table.sight, seat, moves)
        : undefined;
    const { sight, legal } = (moves.length > 0 && this.#foreseen) || table;
    const isAnswerDue = !room.race && moves.some((move) => this.#isLegal(move));
    this.#legal = unchanged(this.#legal, isAnswerDue ? [] : legal);
    this.sight = this.#merged(sight, hasMoved && !wasAhead);
    if (!this.race) this.settled = this.sight;

    const hold = requests.findLast(({ wish }) => wish.type === 'hold')?.wish;
    this.held = (room.race === 'held' && !room.countdown) || (hold?.type === 'hold' && hold.held);
    this.waiting =
      room.race && !this.#end.hearsHost ? 'Paused: no word from the host.' : waitingFor(room);
    this.undoing = requests.length > 0 ? 'impossible' : table.undoing;
  }

  /** A new move gets new events even if they read the same, so that a drawing shows it. */
  #merged(sight: Sight<T>, isNewMove: boolean): Sight<T> {
    const merged = unchanged(this.sight, sight);
    return isNewMove ? { ...merged, latest: sight.latest } : merged;
  }

  /** The game is now everyone's, so it joins this device's own saves. */
  #keepEnding(text: string): void {
    const save = { ...readSave(text), savedAt: Date.now() };
    this.#save = save;
    Slot.for(save).write(save);
  }
}
