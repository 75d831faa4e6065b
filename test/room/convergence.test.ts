import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionsOf } from '#machines/core/match.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { plain, randomFrom, TestRoom } from './network.ts';

const RUNS = Number(process.env.ROOM_RUNS ?? 4);
const STEPS = 500;

/** Plays at random over a relay that loses, doubles, reorders and replays, while pages reload. */
function playBadly(game, seed, variant) {
  const random = randomFrom(seed);
  const kinds = ['human', 'guest', 'guest', 'random'].slice(0, game.seats.max);
  const room = new TestRoom(game, kinds, seed, variant);
  const phones = kinds.flatMap((kind, seat) => (kind === 'guest' ? [room.join(seat)] : []));
  const watcher = room.join();
  watcher.end.watch(true);
  const chance = (share) => random.fraction() < share;
  /** By seat and number: each move asked for, and what the host did with it. */
  const asked = new Set<string>();
  const dealtWith: string[] = [];
  const spy = () => {
    const { table } = room;
    const markDone = table.markDone.bind(table);
    table.markDone = (key, number) => {
      dealtWith.push(`${table.seatOf(key)}:${number}`);
      markDone(key, number);
      room.save();
    };
  };
  spy();
  let undone = 0;

  for (let step = 0; step < STEPS; step++) {
    for (let count = random.below(5); count > 0 && room.queue.length > 0; count--) {
      const [message] = room.queue.splice(random.below(Math.min(4, room.queue.length)), 1);
      if (chance(0.2)) continue;
      room.deliver(message);
      if (chance(0.15)) room.queue.push(message!);
    }
    if (chance(0.1)) room.deliver(random.pick(room.sent));
    if (chance(0.01)) room.queue = [];
    if (chance(0.01)) random.pick(room.phones).reload();
    if (chance(0.01)) {
      room.reload();
      spy();
    }
    if (chance(0.3)) room.tick(250);

    const phone = random.pick(phones);
    const { known, record } = phone.end;
    if (known?.table && record.requests.length === 0) {
      const { proposal } = known.room;
      if (proposal) phone.end.ask({ type: 'answer', proposal: proposal.id, agrees: chance(0.9) });
      else if (known.table.undoing !== 'impossible' && chance(0.05)) {
        phone.end.ask({ type: 'undo', ...phone.place });
      } else if (known.table.legal.length > 0) phone.move(random.pick(known.table.legal));
      if (phone.end.record.asked > record.asked)
        asked.add(`${known.seat}:${phone.end.record.asked}`);
    }

    const [seat] = room.host.sight(null).awaited;
    const { timeline } = room.table.record;
    if (room.table.proposal?.waitsForHost) {
      room.table.answer('host', room.table.proposal.id, true);
      room.changed();
    } else if (!room.table.isWaiting && (seat === 0 || seat === 3)) {
      room.play(seat, random.pick(room.host.seatSight(seat).legal));
    }
    undone = timeline;
  }
  room.settle(20);
  return { room, phones, watcher, asked, dealtWith, undone };
}

test.each(playableSlugs())(
  '%s: under loss, doubling, reordering, replays and restarts, every seat ends up with the host’s table',
  async (slug) => {
    const { game } = await loadPlayable(slug);
    let guestMoves = 0;
    const property = fc.property(
      fc.nat(1e6),
      fc.constantFrom(...game.variants),
      (seed, variant) => {
        const { room, phones, watcher, asked, dealtWith, undone } = playBadly(game, seed, variant);

        phones.forEach((phone, index) => {
          expect(phone.end.record.requests).toEqual([]);
          expect(plain(phone.table!.sight)).toEqual(plain(room.host.sight(index + 1)));
          expect(plain(phone.end.known!.room)).toEqual(plain(room.end.room));
        });
        expect(plain(watcher.table!.sight)).toEqual(plain(room.host.sight(null)));
        // No request is lost, and none is dealt with twice.
        expect(dealtWith.toSorted()).toEqual([...asked].sort());
        const made = actionsOf(room.host.step).filter(({ seat }) => seat === 1 || seat === 2);
        if (undone === 0) expect(made).toEqual(room.granted);
        guestMoves += room.granted.length;
      },
    );
    fc.assert(property, { numRuns: RUNS, seed: 19 });
    expect(guestMoves).toBeGreaterThan(10 * RUNS);
  },
  RUNS * 30_000,
);
