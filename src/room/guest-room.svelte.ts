import { untrack } from 'svelte';
import type { Game, GameTypes, Seat } from '#machines/core/game.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import { noteTable } from '#src/site/table-left.ts';
import { BaseRoom } from './base-room.svelte.ts';
import { GuestSession } from './guest-session.svelte.ts';
import { keepRecord, readRecord } from './keeping.ts';
import { Line } from './line.svelte.ts';
import { GuestEnd } from './protocol/guest-end.ts';
import { makeInvite, newSecret, roomIdOf, type Invite } from './protocol/keys.ts';
import { GuestRecord, newGuestRecord } from './protocol/records.ts';
import { guestKey } from './stored-seats.ts';
import { unchanged } from './unchanged.ts';

/** The milliseconds for which the host may be silent, or a request unanswered, before that is said. */
const FIRST_WAIT = 4000;
const SLOW_ANSWER = 1200;
const MOVED = 'Your seat is now open in another tab.';

/** The room on a guest's device, or on the shared table's. */
export class GuestRoom<T extends GameTypes> extends BaseRoom<T> {
  readonly line: Line;
  /** How the host stands. It is `calling` until there has been time for an answer. */
  host = $state<'calling' | 'here' | 'away' | 'other-release'>('calling');
  seat = $state<Seat | null>(null);
  watching = $state(false);
  /** Whether a request is on its way, and whether it has been for a while. */
  isAsking = $state(false);
  isSlow = $state(false);
  /** Why this device is at the door. */
  turnedAway = $state<string>();
  /** Whether the room has gone on to a new game, while this screen reviews or replays the last. */
  isBehind = $state(false);
  readonly #game: Game<T>;
  readonly #end: GuestEnd<T>;
  readonly #key: string;
  readonly #openedAt = Date.now();
  #session = $state.raw<{ readonly of: string; readonly session: GuestSession<T> }>();
  #stored = '';
  #shown: unknown[] = [];
  #askedAt = 0;

  constructor(lobby: Lobby<T>, game: Game<T>, invite: Invite) {
    super(lobby, makeInvite(invite));
    this.#game = game;
    this.#key = guestKey(game.slug, roomIdOf(invite));
    const record = readRecord(this.#key, GuestRecord) ?? newGuestRecord(newSecret(), this.invite);
    const end = new GuestEnd<T>(invite, record, this.outside, () => untrack(() => this.#show()));
    this.#end = end;
    this.line = new Line({
      topic: end.topic,
      onmessage: (bytes) => end.receive(bytes),
      onconnect: () => end.report(),
      ontick: () => (end.tick(), this.#show()),
    });
    const options = { signal: this.closed.signal };
    document.addEventListener('visibilitychange', () => end.hide(document.hidden), options);
    addEventListener('storage', () => this.#yieldToNewerTab(), options);
    this.#show();
  }

  get isAtDoor(): boolean {
    return this.isOutside || this.awaitsPlayers(this.#session?.session);
  }

  /** Whether this device has no table to show. */
  get isOutside(): boolean {
    return !this.#session || this.host === 'other-release';
  }

  get seats(): readonly Seat[] {
    return this.seat === null ? [] : [this.seat];
  }

  get mayRematch(): boolean {
    return this.seat !== null;
  }

  get isAsked(): boolean {
    return this.seats.some((seat) => this.state?.proposal?.waitsFor.includes(seat));
  }

  sit(seat: Seat, name: string): void {
    const vacancy = this.state?.chairs[seat]?.vacancy;
    if (vacancy === undefined || this.isAsking) return;
    this.turnedAway = undefined;
    this.#end.ask({ type: 'sit', seat, vacancy, name });
  }

  watch(watching: boolean): void {
    this.turnedAway = undefined;
    this.#end.watch(watching);
  }

  answer(proposal: string, agrees: boolean): void {
    this.#end.ask({ type: 'answer', proposal, agrees });
  }

  rematch(): void {
    const timeline = this.state?.timeline ?? 0;
    if (!this.isAsking) this.#end.ask({ type: 'rematch', timeline, moves: 0 });
  }

  override close(): void {
    this.#end.hide(true);
    super.close();
  }

  #show(): void {
    const { known, record, hearsHost, isStranger } = this.#end;
    const isEarly = !known && Date.now() - this.#openedAt < FIRST_WAIT;
    const silence = isEarly ? 'calling' : 'away';
    this.host = isStranger ? 'other-release' : hearsHost ? 'here' : silence;
    this.watching = record.watching;
    this.isAsking = record.requests.length > 0;
    if (!this.isAsking) this.#askedAt = Date.now();
    this.isSlow = Date.now() - this.#askedAt > SLOW_ANSWER;

    const shown = [known, record, hearsHost, this.#session?.session.isLookingBack];
    if (shown.every((part, index) => part === this.#shown[index])) return;
    const isNews = known !== this.#shown[0];
    this.#shown = shown;
    this.#keep();
    if (!known) return;
    if (this.seat !== null && known.seat === null) {
      this.turnedAway = 'The host has taken back your seat.';
    } else if (isNews && known.seat === null && !known.denial?.rule) {
      this.turnedAway = known.denial?.reason ?? this.turnedAway;
    }
    this.state = unchanged(this.state, known.room);
    this.seat = known.seat;
    this.#showTable();
  }

  #showTable(): void {
    const { known } = this.#end;
    const table = known && (known.seat !== null || this.watching) ? known.table : undefined;
    const of = `${known?.room.game}.${known?.seat}`;
    const current = this.#session;
    // Nobody is at the shared table to close a replay.
    const isBusy = this.seat !== null && !!current?.session.isLookingBack;
    this.isBehind = !!table && current?.of !== of && isBusy;
    if (this.isBehind) return;
    if (!known || !table) this.#session = undefined;
    else if (current?.of === of) current.session.follow({ ...known, table });
    else {
      const session = new GuestSession(this.lobby, this.#game, this.#end, { ...known, table });
      this.#session = { of, session };
      scrollTo(0, 0);
    }
    if (this.lobby.room === this) this.lobby.session = this.#session?.session;
  }

  #keep(): void {
    const { record } = this.#end;
    const stored = JSON.stringify(record);
    if (stored === this.#stored || this.#isTakenOver) return;
    this.#stored = stored;
    keepRecord(this.#key, { ...record, savedAt: Date.now() });
    noteTable(record.over ? undefined : location.href);
  }

  get #isTakenOver(): boolean {
    return (readRecord(this.#key, GuestRecord)?.visit ?? 0) > this.#end.record.visit;
  }

  #yieldToNewerTab(): void {
    if (this.#isTakenOver) this.lobby.leave(MOVED);
  }
}
