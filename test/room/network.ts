// A room with no browser: both ends, a relay that may misbehave, and a clock that the test turns.
import type { GameTypes } from '#machines/core/game.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { startMatch, type Match } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { GuestEnd } from '#src/room/protocol/guest-end.ts';
import { HostEnd } from '#src/room/protocol/host-end.ts';
import { HostedTable } from '#src/room/protocol/hosted-table.ts';
import { makeInvite, newSecret } from '#src/room/protocol/keys.ts';
import { newGuestRecord, newHostRecord } from '#src/room/protocol/records.ts';

const stored = (record) => JSON.parse(JSON.stringify(record));

export class Phone {
  end!: GuestEnd<GameTypes>;
  record;

  constructor(
    readonly room: TestRoom,
    readonly release = 'this',
  ) {
    this.record = newGuestRecord(newSecret(), makeInvite(room.end.invite));
    this.reload();
  }

  reload() {
    const outside = { ...this.room.outside, release: this.release };
    const keep = () => (this.record = stored(this.end.record));
    this.end = new GuestEnd(this.room.end.invite, this.record, outside, keep);
    keep();
  }

  get table() {
    return this.end.known?.table;
  }

  get place() {
    return { timeline: this.end.known!.room.timeline, moves: this.table!.sight.moves };
  }

  sit(seat, name = '') {
    const { vacancy } = this.end.known!.room.chairs[seat]!;
    this.end.ask({ type: 'sit', seat, vacancy, name });
  }

  move(move) {
    this.end.ask({ type: 'move', move, ...this.place });
  }
}

export class TestRoom {
  now = 1_800_000_000_000;
  /** Messages on their way, and every one that was ever sent. */
  queue: { topic: string; bytes: Uint8Array }[] = [];
  readonly sent: { topic: string; bytes: Uint8Array }[] = [];
  readonly phones: Phone[] = [];
  /** Each move that a guest has had made. */
  readonly granted: { seat: number; move: unknown }[] = [];
  host!: MatchHost<GameTypes>;
  table!: HostedTable<GameTypes>;
  end!: HostEnd<GameTypes>;
  held = false;
  hasClock = false;
  #saved: { match: Match<GameTypes>; record };

  readonly outside = {
    release: 'this',
    now: () => this.now,
    send: (topic, bytes) => {
      this.queue.push({ topic, bytes });
      this.sent.push({ topic, bytes });
    },
  };

  constructor(
    readonly game,
    kinds: string[],
    seed = 7,
    variant = game.variants[0],
  ) {
    const seats = kinds.map((kind, seat) => ({
      name: `Seat ${seat}`,
      kind: kind === 'guest' ? 'human' : kind,
    }));
    const setup = {
      variant: currentVariant(game, variant),
      seats,
      components: game.components,
      seed,
    };
    const guests = kinds.flatMap((kind, seat) => (kind === 'guest' ? [seat] : []));
    this.#saved = { match: startMatch(game, setup), record: newHostRecord(newSecret(), guests) };
    this.reload();
  }

  /** The host's page is loaded again, from what it stored. */
  reload() {
    this.host = new MatchHost(this.game, this.#saved.match);
    this.table = new HostedTable(stored(this.#saved.record), () => ({
      host: this.host,
      race:
        this.hasClock && this.host.sight(null).timing
          ? this.held
            ? 'held'
            : 'running'
          : undefined,
      attempt: ({ seat, move }) => {
        const refusal = this.host.attempt(seat, move);
        if (!refusal) this.granted.push({ seat, move });
        return refusal;
      },
      takeBack: () => this.host.undo(),
      hold: (held) => (this.held = held),
      rematch: () => this.rematch(),
    }));
    this.end = new HostEnd(this.table, this.outside, () => this.save());
    this.save();
  }

  save() {
    this.#saved = { match: this.host.match, record: stored(this.table.record) };
  }

  /** Call after acting at the host's device. */
  changed() {
    this.save();
    this.end.noteChange();
    this.end.publish();
  }

  rematch() {
    const { setup } = this.host;
    this.host = new MatchHost(this.game, startMatch(this.game, { ...setup, seed: setup.seed + 1 }));
    this.table.dealt();
  }

  play(seat, move) {
    const refusal = this.host.attempt(seat, move);
    if (refusal) throw new Error(refusal.reason);
    this.changed();
  }

  deliver({ topic, bytes }) {
    if (topic === this.end.topic) this.end.receive(bytes);
    for (const { end } of this.phones) if (topic === end.topic) end.receive(bytes);
  }

  flush() {
    while (this.queue.length > 0) this.deliver(this.queue.shift());
  }

  tick(milliseconds, awake = this.phones) {
    this.now += milliseconds;
    for (const phone of awake) phone.end.tick();
    this.end.publish();
  }

  /** Lets some time pass with nothing going wrong. */
  settle(seconds = 3, awake = this.phones) {
    for (let tick = 0; tick < seconds * 2; tick++) {
      this.flush();
      this.tick(500, awake);
    }
    this.flush();
  }

  /** A phone opens the link, and takes a seat if one is given. */
  join(seat?: number, name?: string) {
    const phone = new Phone(this);
    this.phones.push(phone);
    phone.end.report();
    this.flush();
    if (seat !== undefined) phone.sit(seat, name);
    this.flush();
    return phone;
  }
}

export const randomFrom = (seed) => new Random(seedState(seed, 99));

/** As it would be after travelling as JSON. */
export const plain = (data) => JSON.parse(JSON.stringify(data));
