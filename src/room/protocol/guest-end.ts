import * as v from 'valibot';
import type { GameTypes } from '#machines/core/game.ts';
import { Channel, type Invite } from './keys.ts';
import { Greeting, MOST_REQUESTS, PULSE, Update, type Entry, type News } from './messages.ts';
import type { Report, Surroundings, Table, Wish } from './messages.ts';
import type { GuestRecord } from './records.ts';
import { unpackSight, type Unpacked } from './story.ts';

/** The host's latest word, once all of it has arrived. */
export interface Known<T extends GameTypes> extends Omit<News, 'table' | 'done'> {
  readonly table: (Omit<Table, 'sight'> & Unpacked<T>) | undefined;
}

/** A guest's end of a room. It shows what the host last said, and repeats its requests until they are done. */
export class GuestEnd<T extends GameTypes> {
  readonly topic: string;
  record: GuestRecord;
  known: Known<T> | undefined;
  /** Whether the host runs another release. */
  isStranger = false;
  readonly #channel: Channel;
  #hidden = false;
  #latest = { run: 0, count: 0 };
  #story: { id: string; entries: readonly Entry[] } = { id: '', entries: [] };
  /** The version on show, if it is of the host's current run. */
  #version = 0;
  #count = 0;
  #heardAt = -Infinity;
  #reportedAt = -Infinity;

  constructor(
    invite: Invite,
    record: GuestRecord,
    readonly outside: Surroundings,
    /** Called when the record or what is known has changed. The record must be stored before it returns. */
    readonly onchange: () => void,
  ) {
    this.record = { ...record, visit: Math.max(record.visit + 1, outside.now()) };
    this.#channel = Channel.forGuest(invite, record.secret);
    this.topic = this.#channel.toGuestTopic;
  }

  get hearsHost(): boolean {
    return this.outside.now() - this.#heardAt < PULSE[this.#pulse].awayAfter;
  }

  get #pulse(): Report['pulse'] {
    return this.known?.room.race === 'running' ? 'race' : 'calm';
  }

  /** Whether there was room for it among the requests that are waiting. */
  ask(wish: Wish): boolean {
    const { asked, requests } = this.record;
    if (requests.length >= MOST_REQUESTS) return false;
    const number = asked + 1;
    this.record = { ...this.record, asked: number, requests: [...requests, { number, wish }] };
    // It leaves before the screen is redrawn.
    this.report();
    this.onchange();
    return true;
  }

  watch(watching: boolean): void {
    this.record = { ...this.record, watching };
    this.#version = 0;
    this.onchange();
    this.report();
  }

  hide(hidden: boolean): void {
    this.#hidden = hidden;
    this.report();
  }

  /** Call a few times a second. */
  tick(): void {
    const isWaiting = this.record.requests.length > 0 || !this.hearsHost;
    const { every } = PULSE[isWaiting ? 'race' : this.#pulse];
    if (this.outside.now() - this.#reportedAt >= every) this.report();
  }

  report(): void {
    const { visit, watching, requests } = this.record;
    const report: Report = {
      release: this.outside.release,
      visit,
      count: ++this.#count,
      run: this.#latest.run,
      version: this.#version,
      story: this.#story.id,
      entries: this.#story.entries.length,
      watching,
      pulse: this.#pulse,
      hidden: this.#hidden,
      requests,
    };
    this.#reportedAt = this.outside.now();
    this.outside.send(this.#channel.toHostTopic, this.#channel.sealForHost(report));
  }

  /** Takes any bytes at all. Only a fresh update from the host changes anything. */
  receive(bytes: Uint8Array): void {
    const data = this.#channel.openFromHost(bytes);
    if (!v.is(Greeting, data) || data.visit !== this.record.visit) return;
    if (data.release !== this.outside.release) {
      this.isStranger = true;
      return this.onchange();
    }
    const parsed = v.safeParse(Update, data);
    if (!parsed.success) return;
    const { run, count, news } = parsed.output;
    const isNewRun = run > this.#latest.run;
    if (!isNewRun && (run < this.#latest.run || count <= this.#latest.count)) return;
    this.#latest = { run, count };
    this.#heardAt = this.outside.now();
    this.isStranger = false;
    if (isNewRun) this.#version = 0;

    const [pulse, story] = [this.#pulse, this.#story.id];
    const isWhole = !news || this.#learn(news);
    this.onchange();
    // Until the host hears how much of a story has come, it sends all of it again each time.
    if (isNewRun || !isWhole || story !== this.#story.id || pulse !== this.#pulse) this.report();
  }

  /** Whether the table's story is now complete. Until it is, the last table stays on show. */
  #learn({ done, table, ...news }: News): boolean {
    if (table) {
      const held = table.story === this.#story.id ? this.#story.entries : [];
      const added = table.from <= held.length ? table.entries.slice(held.length - table.from) : [];
      this.#story = { id: table.story, entries: [...held, ...added] };
      if (this.#story.entries.length !== table.length) return false;
    }
    const requests = this.record.requests.filter(({ number }) => number > done);
    const unpacked = table && { ...table, ...unpackSight<T>(table, this.#story.entries) };
    this.known = { ...news, table: unpacked };
    this.#version = news.version;
    this.record = {
      ...this.record,
      requests,
      // The host may have dealt with a request that this device failed to store.
      asked: Math.max(this.record.asked, done),
      variant: news.room.variant,
      names: news.room.chairs.map(({ name }) => name),
      over: news.seat === null || !!unpacked?.sight.result,
    };
    return true;
  }
}
