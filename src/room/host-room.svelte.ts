import { defined } from '#machines/core/defined.ts';
import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import type { SeatKind } from '#src/play/game/address.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import type { HostedRoom } from '#src/play/game/room.ts';
import { roomKey } from '#src/play/storage/saves.ts';
import { store } from '#src/site/store.ts';
import { BaseRoom } from './base-room.svelte.ts';
import { HostSession } from './host-session.svelte.ts';
import { keepRecord, readRecord } from './keeping.ts';
import { Line } from './line.svelte.ts';
import { HostEnd } from './protocol/host-end.ts';
import { HostedTable } from './protocol/hosted-table.ts';
import { inviteOf, makeInvite } from './protocol/keys.ts';
import { HostRecord } from './protocol/records.ts';
import { unchanged } from './unchanged.ts';

/** The least milliseconds between two rounds of updates, so that quick bots cannot flood the relay. */
const LEAST_GAP = 25;
/** The milliseconds for which a device with another release is spoken of. */
const STRANGER_LASTS = 6000;
const MOVED = 'That room is now open in another tab. To host it here, resume its game.';

/** The room on the device that holds the game. */
export class HostRoom<T extends GameTypes> extends BaseRoom<T> implements HostedRoom<T> {
  readonly table: HostedTable<T>;
  readonly line: Line;
  readonly mayRematch = true;
  /** Whether a device with another release is trying to join. */
  hasStranger = $state(false);
  readonly #end: HostEnd<T>;
  #session = $state.raw<HostSession<T>>();
  /** The save that the room is stored beside. */
  #save: string | undefined;
  #publishedAt = 0;
  #isDue = false;

  constructor(lobby: Lobby<T>, record: HostRecord, save?: string) {
    super(lobby, makeInvite(inviteOf(record.secret)));
    this.table = new HostedTable(record, () => defined(this.#session).asPlay);
    this.#end = new HostEnd(this.table, this.outside, () => this.#granted());
    this.line = new Line({
      topic: this.#end.topic,
      onmessage: (bytes) => this.#session && (this.#end.receive(bytes), this.#show()),
      onconnect: () => this.changed(),
      ontick: () => this.#publish(),
    });
    if (save) this.keep(save);
    addEventListener('storage', () => this.#yieldToNewerTab(), { signal: this.closed.signal });
  }

  get isAtDoor(): boolean {
    return this.awaitsPlayers(this.#session);
  }

  get seats(): readonly Seat[] {
    return this.#session?.people ?? [];
  }

  get isAsked(): boolean {
    return !!this.state?.proposal?.waitsForHost;
  }

  sit(host: MatchHost<T>, onchange: () => void): HostSession<T> {
    const isReopened = !this.#session && !!this.#save;
    if (this.#session) this.table.dealt();
    this.#session = new HostSession(this.lobby, this, host, onchange);
    // Someone may have paused the race before its first move.
    if (isReopened && host.sight(null).timing) this.#session.held = true;
    this.changed();
    this.#show();
    return this.#session;
  }

  keep(save: string): void {
    const { slug } = this.lobby.look.game;
    const former = this.#save;
    if (this.closed.signal.aborted && this.#isTakenOver) return;
    this.#save = save;
    keepRecord(roomKey(slug, save), this.table.record);
    if (former && former !== save) store.remove(roomKey(slug, former));
  }

  answer(proposal: string, agrees: boolean): void {
    this.table.answer('host', proposal, agrees);
    this.changed();
    this.lobby.save();
  }

  rematch(): void {
    this.lobby.dealAgain(this);
  }

  handOver(seat: Seat, to: SeatKind): void {
    this.table.handOver(seat, to);
    this.changed();
    this.#show();
    this.lobby.save();
  }

  changed(): void {
    this.#end.noteChange();
    if (this.#isDue) return;
    this.#isDue = true;
    const wait = this.#publishedAt + LEAST_GAP - Date.now();
    if (wait > 0) setTimeout(() => this.#publish(), wait);
    else queueMicrotask(() => this.#publish());
    queueMicrotask(() => this.#show());
  }

  moved(): void {
    if (Date.now() - this.#publishedAt < LEAST_GAP) return this.changed();
    this.#end.noteChange();
    this.#publish();
  }

  #granted(): void {
    // A race saves on its own clock.
    if (this.state?.race !== 'running') this.#session?.onchange();
  }

  #publish(): void {
    this.#isDue = false;
    if (!this.#session || this.closed.signal.aborted) return;
    if (this.#end.publish()) this.#publishedAt = Date.now();
    this.#show();
  }

  #show(): void {
    this.state = unchanged(this.state, this.#end.room);
    this.#session?.follow(this.state);
    this.hasStranger = Date.now() - (this.#end.strangerAt ?? 0) < STRANGER_LASTS;
  }

  get #isTakenOver(): boolean {
    const key = roomKey(this.lobby.look.game.slug, this.#save ?? '');
    return (readRecord(key, HostRecord)?.run ?? 0) > this.table.record.run;
  }

  #yieldToNewerTab(): void {
    if (this.#isTakenOver) this.lobby.leave(MOVED);
  }
}
