import * as v from 'valibot';
import type { GameTypes, Seat, Viewer } from '#machines/core/game.ts';
import type { HostedTable } from './hosted-table.ts';
import { Channel, inviteOf, roomIdOf, type Invite } from './keys.ts';
import { Greeting, PULSE, Report, type Denial, type News } from './messages.ts';
import type { Request, Room, Surroundings, Table, Update } from './messages.ts';
import { packSight } from './story.ts';
import { topicOf } from './topics.ts';

/** The most devices without a seat that the host remembers. One more pushes out the quietest. */
export const MOST_VISITORS = 8;

/** A device that the host has heard from in this run. */
interface Device {
  readonly channel: Channel;
  /** Its latest report, and when that came. */
  report: Report;
  heardAt: number;
  done: number;
  denial?: Denial;
}

/** The host's end of a room. It answers reports, and tells each device only what its seat may know. */
export class HostEnd<T extends GameTypes> {
  readonly invite: Invite;
  readonly topic: string;
  /** When a device with another release last called. */
  strangerAt: number | undefined;
  readonly #devices = new Map<string, Device>();
  #version = 1;
  #count = 0;
  #isChanged = false;
  /** The room as it was last published. */
  #published = '';

  constructor(
    readonly table: HostedTable<T>,
    readonly outside: Surroundings,
    /** Called when a guest's request has been granted. The record and the save must then be stored. */
    readonly ongrant: () => void,
  ) {
    table.record = { ...table.record, run: Math.max(table.record.run + 1, outside.now()) };
    this.invite = inviteOf(table.record.secret);
    this.topic = topicOf(roomIdOf(this.invite), 'host');
  }

  /** What everyone in the room is told. */
  get room(): Room {
    const { table } = this;
    const { host, race, countdown } = table.play();
    const { game, timeline } = table.record;
    const chairs = host.setup.seats.map(({ name, kind }, seat): Room['chairs'][number] => {
      const { holder, vacancy = 0 } = table.guestSeat(seat) ?? {};
      if (holder) return { name, taker: 'guest', away: !this.#isHere(holder.key), vacancy };
      const taker = table.guestSeat(seat) ? 'free' : kind === 'human' ? 'host' : kind;
      return { name, taker, away: false, vacancy };
    });
    const watchers = [...this.#devices].filter(
      ([key, { report }]) => report.watching && this.#isHere(key),
    ).length;
    const { proposal, unmet, heldBy } = table;
    const { practice, setup } = host.match;
    const { variant } = setup;
    return {
      variant,
      chairs,
      watchers,
      game,
      timeline,
      practice,
      proposal,
      unmet,
      race,
      heldBy,
      countdown,
    };
  }

  /** Takes any bytes at all. Only a fresh report, from a device with the link, changes anything. */
  receive(bytes: Uint8Array): void {
    const key = Channel.senderOf(bytes);
    const known = this.#devices.get(key);
    const channel = known?.channel ?? Channel.forHost(this.invite, this.table.record.secret, key);
    const data = channel?.openFromGuest(bytes);
    if (!channel || !v.is(Greeting, data)) return;
    if (data.release !== this.outside.release) {
      this.strangerAt = this.outside.now();
      return this.#send(channel, data.visit);
    }
    const parsed = v.safeParse(Report, data);
    if (!parsed.success) return;
    const report = parsed.output;
    // A report from before this run may be a replay, so its sender must first answer this update.
    if (report.run !== this.table.record.run) return this.#send(channel, report.visit);
    if (known && !isLater(report, known.report)) return;

    const device = known ?? this.#admit(channel, report);
    device.report = report;
    device.heardAt = this.outside.now();
    for (const request of report.requests) this.#deal(key, device, request);
    if (!this.publish()) this.#update(key, device);
  }

  /** Call when the game has changed. */
  noteChange(): void {
    this.#isChanged = true;
  }

  /** Tells everyone, if the game or the room has changed. Call it a few times a second as well. */
  publish(): boolean {
    const play = this.table.play();
    if (play.race === 'running' && this.room.chairs.some(({ away }) => away)) play.hold(true);
    const room = JSON.stringify(this.room);
    if (!this.#isChanged && room === this.#published) return false;
    this.#isChanged = false;
    this.#published = room;
    this.#version++;
    for (const [key, device] of this.#devices) {
      if (this.#isHeard(device)) this.#update(key, device);
    }
    return true;
  }

  #deal(key: string, device: Device, { number, wish }: Request): void {
    if (number <= device.done) return;
    const denial = this.table.grant(key, wish);
    device.denial = denial && { ...denial, request: number };
    device.done = number;
    this.table.markDone(key, number);
    if (denial) return;
    this.noteChange();
    this.ongrant();
  }

  #admit(channel: Channel, report: Report): Device {
    const visitors = [...this.#devices]
      .filter(([key]) => this.table.seatOf(key) === undefined)
      .sort(([, a], [, b]) => b.heardAt - a.heardAt);
    for (const [key] of visitors.slice(MOST_VISITORS - 1)) this.#devices.delete(key);
    const seat = this.table.seatOf(channel.guest);
    const done = (seat !== undefined && this.table.guestSeat(seat)?.holder?.done) || 0;
    const device = { channel, report, heardAt: 0, done };
    this.#devices.set(channel.guest, device);
    return device;
  }

  #isHeard({ heardAt, report }: Device): boolean {
    return this.outside.now() - heardAt < PULSE[report.pulse].awayAfter;
  }

  #isHere(key: string): boolean {
    const device = this.#devices.get(key);
    return !!device && !device.report.hidden && this.#isHeard(device);
  }

  #update(key: string, device: Device): void {
    const { channel, report, done, denial } = device;
    const seat = this.table.seatOf(key) ?? null;
    const table = seat !== null || report.watching ? this.#tableFor(seat, report) : undefined;
    const isCurrent =
      report.version === this.#version && report.requests.length === 0 && !table?.entries.length;
    const news = { version: this.#version, done, denial, seat, room: this.room, table };
    this.#send(channel, report.visit, isCurrent ? undefined : news);
  }

  #tableFor(viewer: Viewer, report: Report): Table {
    const { table } = this;
    const { host } = table.play();
    const story = [table.record.run, table.record.timeline, viewer].join('.');
    const legal = (seat: Seat): Table['legal'] =>
      table.offersMoves(seat) ? [...host.seatSight(seat).legal] : [];
    return {
      story,
      ...packSight(host, viewer, report.story === story ? report.entries : 0),
      legal: viewer === null ? [] : legal(viewer),
      undoing: viewer === null ? 'impossible' : table.undoing(viewer),
      routine: host.routine?.seat,
    };
  }

  #send(channel: Channel, visit: number, news?: News): void {
    const { release } = this.outside;
    const update = { release, visit, run: this.table.record.run, count: ++this.#count, news };
    this.outside.send(channel.toGuestTopic, channel.sealForGuest(update satisfies Update));
  }
}

const isLater = (a: Report, b: Report): boolean =>
  a.visit === b.visit ? a.count > b.count : a.visit > b.visit;
