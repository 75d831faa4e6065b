import type { GameTypes, Refusal } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import type { Action } from '#machines/core/match.ts';
import { same } from '#machines/core/canonical.ts';
import { LocalSession } from '#src/play/game/local-session.svelte.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import { Countdown } from './protocol/countdown.ts';
import type { HostedTable, Play } from './protocol/hosted-table.ts';
import type { Room } from './protocol/messages.ts';
import { waitingFor } from './words.ts';

/** What a host's session needs of its room. */
interface Hosting<T extends GameTypes> {
  readonly table: HostedTable<T>;
  /** Has the guests told, soon. */
  changed(): void;
  /** Tells them now, unless they have only just been told. */
  moved(): void;
  rematch(): void;
}

/** The host's session. It is a table's own, except that guests move too, and an undo is asked for. */
export class HostSession<T extends GameTypes> extends LocalSession<T> {
  readonly #lobby: Lobby<T>;
  readonly #room: Hosting<T>;
  readonly #countdown = new Countdown(() => Date.now());

  constructor(lobby: Lobby<T>, room: Hosting<T>, host: MatchHost<T>, onchange: () => void) {
    const people = host.people.filter((seat) => !room.table.guestSeat(seat));
    super(lobby.look, lobby.think, host, onchange, people);
    this.#lobby = lobby;
    this.#room = room;
  }

  /** How the room acts on this game. */
  get asPlay(): Play<T> {
    const { left } = this.#countdown;
    const isHeld = !this.#mayRace || left > 0;
    return {
      host: this.host,
      race: this.#isRace ? (isHeld ? 'held' : 'running') : undefined,
      countdown: (this.#mayRace && left) || undefined,
      attempt: (action) => this.#playGuests(action),
      takeBack: () => super.undo(),
      hold: (held) => {
        if (held !== this.held) this.#room.changed();
        super.hold(held);
      },
      rematch: () => this.#room.rematch(),
    };
  }

  get #isRace(): boolean {
    return !!this.host.sight(null).timing && this.#lobby.addressPace !== 'instant';
  }

  get #mayRace(): boolean {
    return this.#isRace && !this.held && !this.#room.table.isWaiting;
  }

  override undo(): void {
    this.#room.table.proposeUndo('host');
    this.#room.changed();
  }

  override hold(held: boolean): void {
    if (held !== this.held) this.#room.table.hold(held, this.people[0]);
  }

  /** Brings the screen into line with the room. */
  follow(room: Room): void {
    const { table } = this.#room;
    const { localSeats } = table;
    // A guest's new name is no reason to drop a curtain.
    if (!same(localSeats, this.people)) this.seat(localSeats);
    this.#countdown.follow(this.#mayRace);
    this.setup = this.host.setup;
    this.waiting = waitingFor(room);
    this.heldBy = room.heldBy;
    this.undoing = table.undoing('host');
  }

  protected override play(action: Action<T>): void {
    if (this.#room.table.proposeFavour(action)) this.#room.changed();
    else super.play(action);
  }

  /** The guests are told before this screen is drawn, so that every phone draws at the same time. */
  protected override makeMove(action: Action<T>): Refusal | undefined {
    const refusal = super.makeMove(action);
    if (!refusal) this.#room.moved();
    return refusal;
  }

  protected override showMove(): void {
    super.showMove();
    this.undoing = this.#room.table.undoing('host');
  }

  /** The room tells everyone once it has dealt with the guest's whole report, so this screen waits for that. */
  #playGuests(action: Action<T>): Refusal | undefined {
    const refusal = super.makeMove(action);
    if (!refusal) queueMicrotask(() => this.keepingWords(() => this.showMove()));
    return refusal;
  }
}
