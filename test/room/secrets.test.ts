import { describe, expect, test } from 'vitest';
import { same } from '#machines/core/canonical.ts';
import { game } from '#machines/misfortune-lane/index.ts';
import { Channel, inviteOf, makeInvite, newSecret, parseInvite } from '#src/room/protocol/keys.ts';
import { randomFrom, TestRoom } from './network.ts';

const seatedRoom = (seed = 7) => {
  const room = new TestRoom(game, ['guest', 'guest', 'guest'], seed);
  return { room, monster: room.join(0), kid: room.join(1), other: room.join(2) };
};
const channelOf = (phone) => Channel.forGuest(phone.room.end.invite, phone.record.secret);
const openedBy = (phone) => {
  const channel = channelOf(phone);
  return phone.room.sent.map(({ bytes }) => channel.openFromHost(bytes)).filter(Boolean);
};

describe('nothing that a Kid’s phone receives before Night depends on the Monster', () => {
  /** The same Day, with the Monster chosen at this place in the list. */
  function day(seed, choice) {
    const { room, monster, kid, other } = seatedRoom(seed);
    const tv = room.join();
    tv.end.watch(true);
    const random = randomFrom(seed);
    const choices = monster.table!.legal;
    monster.move(choices[choice]);
    room.flush();
    const before = () => ({ sent: room.sent.length, kid: openedBy(kid), tv: openedBy(tv) });
    for (;;) {
      const [seat] = room.host.sight(null).awaited;
      const phone = [monster, kid, other][seat!]!;
      if (phone.table!.sight.view.phase === 'unmask') break;
      // A Kid also tries the Monster's moves, to see what the refusals let slip.
      if (seat === 0) kid.move(random.pick([...choices, ...phone.table!.legal]));
      room.flush();
      phone.move(random.pick(phone.table!.legal));
      room.flush();
      room.tick(700);
      room.flush();
    }
    const lengths = room.sent.map(({ bytes }) => bytes.length);
    return { ...before(), lengths, secret: monster.table!.sight.view.monster, choices };
  }

  test.each([1, 2, 3])('seed %i', (seed) => {
    const first = day(seed, 0);
    // The Kids may agree to end the Day early.
    expect(first.kid.length).toBeGreaterThan(20);
    expect(first.choices).toHaveLength(3);
    for (const choice of [1, 2]) {
      const next = day(seed, choice);
      expect(next.secret).not.toBe(first.secret);
      expect(same(next.kid, first.kid)).toBe(true);
      expect(same(next.tv, first.tv)).toBe(true);
      // Nor does the length of any message in the room, which the relay can see.
      expect(next.lengths).toEqual(first.lengths);
    }
  });
});

test('the seed and the decks’ order reach no guest while the game is on', () => {
  const { room, kid, monster } = seatedRoom(1234567891);
  monster.move(monster.table!.legal[0]);
  room.settle();
  const received = JSON.stringify([openedBy(kid), openedBy(monster)]);
  expect(received).toContain('"piles"');
  expect(received).not.toMatch(/1234567891|"generator"|"decks"/);
});

test('the relay can read nothing', () => {
  const room = new TestRoom(game, ['human', 'guest']);
  room.join(1, 'Wilhelmina');
  const seen = room.sent.map(({ topic, bytes }) => topic + Buffer.from(bytes).toString('latin1'));
  expect(room.host.setup.seats[1]!.name).toBe('Wilhelmina');
  expect(seen.join()).not.toMatch(/Wilhelmina|release|chairs| {8}/);
  expect(seen.join()).not.toContain(makeInvite(room.end.invite).slice(0, 12));
});

describe('another guest, who has the same link,', () => {
  test('cannot open what is sent to a seat', () => {
    const { room, monster, kid } = seatedRoom();
    const theirs = room.sent.filter(({ topic }) => topic === monster.end.topic);
    expect(theirs.every(({ bytes }) => channelOf(monster).openFromHost(bytes))).toBe(true);
    expect(theirs.some(({ bytes }) => channelOf(kid).openFromHost(bytes))).toBe(false);
  });

  test('cannot move for a seat by claiming its key', () => {
    const { room, monster, kid } = seatedRoom();
    kid.move(monster.table!.legal[0]);
    const { topic, bytes } = room.queue.pop()!;
    const forged = Uint8Array.from(bytes);
    forged.set(Buffer.from(channelOf(monster).guest, 'hex'));
    room.deliver({ topic, bytes: forged });
    expect(room.queue).toEqual([]);
    room.deliver({ topic, bytes });
    room.flush();
    expect(room.host.step.moves).toBe(0);
    expect(kid.end.known!.denial!.rule).toBe('lane-setup-monster');
  });

  test('cannot pass for the host', () => {
    const { room, monster } = seatedRoom();
    const update = { ...openedBy(monster).at(-1), count: 1e6, release: 'other' };
    const pretender = Channel.forHost(room.end.invite, newSecret(), channelOf(monster).guest)!;
    monster.end.receive(pretender.sealForGuest(update));
    expect(monster.end.isStranger).toBe(false);
  });

  test('cannot take a seat that is held', () => {
    const { room, monster } = seatedRoom();
    const late = room.join(0);
    expect([late.end.known!.seat, late.table, monster.end.known!.seat]).toEqual([
      null,
      undefined,
      0,
    ]);
    expect(late.end.known!.denial!.reason).toMatch(/taken/);
  });
});

describe('an invitation', () => {
  const invite = inviteOf('ab'.repeat(32));
  const text = makeInvite(invite);

  test.each([text, `${text}).`, `${text.slice(0, 30)}%0A${text.slice(30)}`])(
    'opens: %s',
    (each) => {
      expect(parseInvite(each)).toEqual(invite);
    },
  );

  test('is refused if it is cut short, or any character is changed', () => {
    const changed = [...text].map(
      (c, at) => text.slice(0, at) + (c === 'A' ? 'B' : 'A') + text.slice(at + 1),
    );
    expect([text.slice(0, -1), '', ...changed].filter(parseInvite)).toEqual([]);
  });
});
