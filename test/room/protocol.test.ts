import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game as avel } from '#machines/avel/index.ts';
import { foresee } from '#machines/core/foresee.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { readSave } from '#machines/core/save-format.ts';
import { fromSave } from '#machines/core/save.ts';
import { game as lane } from '#machines/misfortune-lane/index.ts';
import { game as patatrap } from '#machines/patatrap-quest/index.ts';
import { game as rush } from '#machines/rush-out/index.ts';
import { Countdown } from '#src/room/protocol/countdown.ts';
import { MOST_VISITORS } from '#src/room/protocol/host-end.ts';
import { Channel } from '#src/room/protocol/keys.ts';
import { unchanged } from '#src/room/unchanged.ts';
import { LIMITS } from '../../scripts/relay.ts';
import { Phone, plain, randomFrom, TestRoom } from './network.ts';

/** The guest in seat 0 is to move, with the host in seat 1 and another guest in seat 2. */
function table(game = patatrap, variant?: string) {
  const room = new TestRoom(game, ['guest', 'human', 'guest'], 7, variant);
  return { room, ann: room.join(0, 'Ann'), cy: room.join(2, 'Cy') };
}
function move(phone) {
  phone.move(phone.table.legal[0]);
  phone.room.flush();
}
const everything = (room) => plain([room.host.step.moves, room.table.record, room.end.room]);

describe('joining', () => {
  test('nobody may move until every seat is taken', () => {
    const room = new TestRoom(patatrap, ['guest', 'guest']);
    const first = room.join(0);
    expect(first.table!.legal).toEqual([]);
    first.move(room.host.seatSight(0).legal[0]);
    room.join(1);
    expect([room.host.step.moves, first.table!.legal.length > 0]).toEqual([0, true]);
  });

  test.each([
    ['  Bea \n Two ', 'Bea Two'],
    ['<b>Bea</b>', '<b>Bea</b>'],
    ['\u202eaeB', 'aeB'],
    ['\u200b', 'Seat 1'],
    ['x'.repeat(500), 'x'.repeat(20)],
  ])('a guest who types %j is called %j', (typed, name) => {
    const room = new TestRoom(patatrap, ['human', 'guest']);
    room.join(1, typed);
    expect(room.host.setup.seats[1]!.name).toBe(name);
  });

  test('a name that is in use is refused, and the seat stays free', () => {
    const room = new TestRoom(patatrap, ['human', 'guest']);
    const { known } = room.join(1, 'seat  0').end;
    expect([known!.denial!.reason, known!.room.chairs[1]!.taker]).toEqual([
      expect.stringContaining('Another player is called'),
      'free',
    ]);
  });

  test('a crowd of visitors pushes nobody out of a seat', () => {
    const { room, ann } = table();
    for (let count = 0; count < 2 * MOST_VISITORS; count++) room.join().end.watch(true);
    room.flush();
    move(ann);
    expect(room.host.step.moves).toBe(1);
    expect(room.end.room.watchers).toBe(MOST_VISITORS);
  });

  test('both ends notice another release, and it gets no table', () => {
    const { room } = table();
    const old = new Phone(room, 'older');
    room.phones.push(old);
    room.settle(1);
    expect([old.end.isStranger, old.end.known]).toEqual([true, undefined]);
    expect(room.end.strangerAt).toBeDefined();
  });
});

describe('changes nothing:', () => {
  test('any message that was ever sent, even after the host has reloaded', () => {
    const { room, ann } = table();
    move(ann);
    for (const reloads of [false, true]) {
      if (reloads) room.reload();
      room.settle();
      const before = [everything(room), plain(ann.end.known)];
      for (const message of [...room.sent]) room.deliver(message);
      room.flush();
      expect([everything(room), plain(ann.end.known)]).toEqual(before);
    }
  });

  test('a replayed request for a seat that has since been freed', () => {
    const { room } = table();
    const earlier = [...room.sent];
    room.table.handOver(0, 'guest');
    room.changed();
    for (let count = 0; count < 2 * MOST_VISITORS; count++) {
      room.now++;
      room.join();
    }
    for (const message of earlier) room.deliver(message);
    expect(room.end.room.chairs[0]!.taker).toBe('free');
  });

  test('any bytes, and any JSON from a seat’s own key', () => {
    const { room, ann } = table();
    const channel = Channel.forGuest(room.end.invite, ann.record.secret);
    const report = { release: 'this', visit: ann.record.visit };
    const before = everything(room);
    const property = fc.property(
      fc.uint8Array({ maxLength: 200 }),
      fc.jsonValue(),
      (bytes, json) => {
        room.end.receive(bytes);
        ann.end.receive(bytes);
        room.end.receive(channel.sealForHost(json));
        room.end.receive(channel.sealForHost({ ...report, requests: json }));
        ann.move({ type: 'roll', extra: json });
        room.flush();
        expect(everything(room)[0]).toBe(before[0]);
      },
    );
    fc.assert(property, { seed: 19, numRuns: 60 });
    expect(everything(room)[2]).toEqual(before[2]);
  });

  test('a move out of turn, which is refused by its rule to that guest alone', () => {
    const { room, ann, cy } = table();
    const seen = ann.end.known;
    cy.move(ann.table!.legal[0]);
    room.flush();
    expect([room.host.step.moves, cy.end.known!.denial!.rule]).toEqual([0, expect.any(String)]);
    expect(ann.end.known).toBe(seen);
  });

  test('a second tap that was made on the table before the first', () => {
    const { room, ann } = table(rush, 'relaxed');
    move(ann);
    ann.move({ type: 'wait' });
    ann.move({ type: 'wait' });
    room.flush();
    expect(room.host.step.moves).toBe(2);
    expect(ann.end.known!.denial!.reason).toMatch(/table changed/);
  });
});

describe('phones sleep:', () => {
  test('a move made with no connection is made once, though both pages reload', () => {
    const { room, ann } = table();
    ann.move(ann.table!.legal[0]);
    room.queue = [];
    ann.reload();
    room.reload();
    room.settle();
    expect([room.host.step.moves, ann.table!.sight.moves]).toEqual([1, 1]);
  });

  test('a silent guest is shown as away, and then as back', () => {
    const { room, ann, cy } = table();
    const away = () => ann.end.known!.room.chairs.map((chair) => chair.away);
    room.settle(8, [ann]);
    expect([away(), cy.end.hearsHost]).toEqual([[false, false, true], false]);
    room.settle();
    expect([away(), cy.end.hearsHost]).toEqual([[false, false, false], true]);
  });

  test('a race is held when a racer drops, and takes no move', () => {
    const { room, ann } = table(rush, 'real-time');
    room.hasClock = true;
    room.settle(1);
    expect(ann.end.known!.room.race).toBe('running');
    room.settle(3.5, [ann]);
    ann.move({ type: 'roll', keep: [] });
    ann.end.ask({ type: 'hold', held: false });
    room.flush();
    expect([ann.end.known!.room.race, room.host.step.moves]).toEqual(['held', 0]);
  });

  test('a seat handed to a new phone takes its secrets with it, and the old phone can do nothing', () => {
    const { room, ann } = table(lane);
    move(ann);
    const place = ann.place;
    room.table.handOver(0, 'guest');
    room.changed();
    const next = room.join(0, 'Dee');
    ann.end.ask({ type: 'undo', ...place });
    room.settle();
    expect(next.table!.sight.view.monster).toEqual(expect.any(String));
    expect([ann.end.known!.seat, ann.table, room.table.proposal]).toEqual([
      null,
      undefined,
      undefined,
    ]);
  });

  test('a seat handed to a bot is a bot’s in the save', () => {
    const { room, cy } = table();
    room.table.handOver(0, 'easy');
    room.changed();
    room.flush();
    expect(room.host.match.setup.seats[0]).toEqual({ name: 'Ann', kind: 'easy' });
    expect(cy.end.known!.room.chairs[0]!.taker).toBe('easy');
  });
});

describe('undo', () => {
  function asked() {
    const { room, ann, cy } = table();
    move(ann);
    ann.end.ask({ type: 'undo', ...ann.place });
    room.flush();
    const answer = (agrees) => {
      cy.end.ask({ type: 'answer', proposal: cy.end.known!.room.proposal!.id, agrees });
      room.flush();
    };
    return { room, ann, cy, answer };
  }

  test('waits for every other device, and holds play meanwhile', () => {
    const { room, ann, answer } = asked();
    answer(true);
    expect([room.host.step.moves, ann.table!.legal]).toEqual([1, []]);
    room.table.answer('host', room.table.proposal!.id, true);
    room.changed();
    room.flush();
    expect(plain(ann.table!.sight)).toEqual(plain(room.host.sight(0)));
    expect([room.host.step.moves, ann.end.known!.room.practice]).toEqual([0, true]);
  });

  test('is ended by one no', () => {
    const { room, ann, answer } = asked();
    answer(false);
    expect([room.host.step.moves, ann.end.known!.room.unmet!.refusedBy]).toEqual([1, 'Cy']);
    expect(ann.table!.legal).not.toEqual([]);
  });

  test('that was refused is told to its asker, even after a reload, until she has read it', () => {
    const { room, ann, cy, answer } = asked();
    const { id } = room.table.proposal!;
    answer(false);
    cy.end.ask({ type: 'answer', proposal: id, agrees: false });
    ann.reload();
    room.settle();
    expect(ann.end.known!.room.unmet).toMatchObject({ proposal: { id }, refusedBy: 'Cy' });
    ann.end.ask({ type: 'answer', proposal: id, agrees: false });
    room.flush();
    expect(ann.end.known!.room.unmet).toBeUndefined();
  });

  test.each([
    ['the host reloads', (room) => room.reload()],
    ['a seat is freed for a new phone', (room) => room.table.handOver(2, 'guest')],
  ])('lapses if %s, and its asker is told', (_when, happen) => {
    const { room, ann } = asked();
    const { proposal } = room.table;
    happen(room);
    room.settle();
    const told = ann.end.known!.room;
    expect([room.host.step.moves, told.proposal, told.unmet]).toEqual([1, undefined, { proposal }]);
  });

  test.each([
    [
      [1, 2],
      [1, 0],
    ],
    [
      [2, 1],
      [1, 0],
    ],
    [
      [0, 1, 2],
      [1, 1, 1],
    ],
  ])('as the seats %j go to bots, leaves %j moves', (seats, moves) => {
    const { room } = asked();
    const left = seats.map((seat) => (room.table.handOver(seat, 'easy'), room.host.step.moves));
    expect([left, room.table.proposal, room.table.unmet]).toEqual([moves, undefined, undefined]);
  });

  test('is not offered for another’s move', () => {
    const { room, ann, cy } = table();
    move(ann);
    cy.end.ask({ type: 'undo', ...cy.place });
    room.flush();
    expect([cy.table!.undoing, room.table.proposal]).toEqual(['impossible', undefined]);
  });
});

describe('a hero’s things (avel-trading)', () => {
  /** Everyone starts in the castle with one coin, and seat 0 is to move. */
  function castle(...kinds: string[]) {
    const room = new TestRoom(avel, kinds);
    const phones = kinds.map((kind, seat) => (kind === 'guest' ? room.join(seat) : undefined));
    const coins = () => room.host.sight(null).view.heroes.map((hero) => hero.coins);
    const answer = (seat, agrees) => {
      phones[seat]!.end.ask({ type: 'answer', proposal: room.table.proposal!.id, agrees });
      room.flush();
    };
    const gift = (from, to) => {
      phones[0]!.move({ type: 'giveCoin', from, to });
      room.flush();
    };
    return { room, coins, answer, gift };
  }

  test('are taken only when their owner’s phone says yes', () => {
    const { room, coins, answer, gift } = castle('guest', 'guest', 'guest');
    gift(1, 0);
    expect(room.table.proposal).toMatchObject({ type: 'favour', from: 1, thing: 'a coin' });
    answer(0, true);
    answer(2, true);
    expect(coins()).toEqual([1, 1, 1]);
    answer(1, true);
    expect([coins(), room.table.proposal]).toEqual([[2, 0, 1], undefined]);
  });

  test('stay after a no, which nobody else can give', () => {
    const { room, coins, answer, gift } = castle('guest', 'guest', 'guest');
    gift(1, 0);
    answer(2, false);
    expect(room.table.proposal).toBeDefined();
    answer(1, false);
    expect([coins(), room.table.unmet!.refusedBy]).toEqual([[1, 1, 1], 'Seat 1']);
  });

  test('are asked of the host’s device, if their owner is there', () => {
    const { room, coins, gift } = castle('guest', 'human');
    gift(1, 0);
    expect(coins()).toEqual([1, 1]);
    room.table.answer('host', room.table.proposal!.id, true);
    expect(coins()).toEqual([2, 0]);
  });

  test.each([
    ['easy', [2, 0]],
    ['guest', [1, 1]],
  ] as const)('that are being asked for as their seat goes to “%s” end as %j', (to, after) => {
    const { room, coins, gift } = castle('guest', 'guest');
    gift(1, 0);
    room.table.handOver(1, to);
    expect([coins(), room.table.proposal]).toEqual([after, undefined]);
  });

  test('need no asking to give, to take from a bot, or between two people at one device', () => {
    const { coins, gift } = castle('guest', 'guest', 'easy');
    gift(2, 0);
    gift(0, 1);
    expect(coins()).toEqual([1, 2, 0]);
    const { table } = castle('human', 'human', 'guest').room;
    const take = (from) =>
      table.proposeFavour({ seat: 0, move: { type: 'giveCoin', from, to: 0 } });
    expect([take(1), take(9), take(2)]).toEqual([false, false, true]);
  });
});

test('a race’s countdown begins when the race may run, and starts again after any stop', () => {
  let now = 0;
  const countdown = new Countdown(() => now);
  const after = (milliseconds, mayRun) => {
    now += milliseconds;
    countdown.follow(mayRun);
    return countdown.left;
  };
  expect([after(9000, false), after(0, true), after(1000, true)]).toEqual([3, 3, 2]);
  expect([after(0, false), after(9000, true), after(2999, true)]).toEqual([3, 3, 1]);
  expect([after(1, true), after(9000, true)]).toEqual([0, 0]);
});

test('a long game reaches a late phone in parts that the relay takes, with its save and then its rematch', () => {
  const room = new TestRoom(patatrap, ['guest', 'human', 'human'], 3, patatrap.variants.at(-1));
  const random = randomFrom(3);
  for (let seat; (seat = room.host.sight(null).awaited[0]) !== undefined;) {
    room.host.attempt(seat, random.pick(room.host.seatSight(seat).legal));
  }
  const late = room.join(0);
  const sizes = room.sent.map(({ bytes }) => bytes.length);
  expect(sizes.filter((size) => size > 30_000).length).toBeGreaterThan(1);
  expect(Math.max(...sizes)).toBeLessThan(LIMITS.packet / 2);
  expect(fromSave(patatrap, readSave(late.table!.save!)).match.last.position).toEqual(
    room.host.step.position,
  );
  expect(late.table!.undoing).toBe('impossible');

  late.end.ask({ type: 'rematch', ...late.place });
  room.flush();
  room.table.answer('host', room.table.proposal!.id, true);
  room.changed();
  room.flush();
  expect([late.end.known!.seat, late.table!.sight.moves, late.table!.save]).toEqual([
    0,
    0,
    undefined,
  ]);
});

test('what a racer foresees is what the host then shows, and never a roll or a card', () => {
  const { host } = new TestRoom(rush, ['guest', 'guest', 'guest'], 5, 'real-time');
  const random = randomFrom(5);
  const counts = { sure: 0, rolls: 0, cards: 0 };
  for (let step = 0; step < 450 && !host.sight(null).result; step++) {
    const seat = random.pick(host.sight(null).awaited);
    const { legal, ...sight } = plain(host.seatSight(seat));
    const placings = legal.filter(({ type }) => type === 'place');
    const move = random.pick(placings.length > 0 && random.below(5) ? placings : legal);
    const foreseen = foresee(rush, sight, seat, [move]);
    if (foreseen) expect(foresee(rush, sight, seat, [])!.legal).toEqual(legal);
    const before = new MatchHost(rush, host.match).sight(seat).view;
    host.attempt(seat, move);
    if (foreseen?.isSure) {
      const after = host.seatSight(seat);
      expect([foreseen.sight.view, foreseen.sight.latest, foreseen.legal]).toEqual([
        after.view,
        after.latest,
        after.legal,
      ]);
      counts.sure++;
    } else if (foreseen) {
      const { rows, players } = foreseen.sight.view;
      expect(rows).toEqual(before.rows);
      if (move.type === 'place') expect(players[seat].pieces[move.piece].space).not.toBeNull();
      else
        expect(
          host.sight(seat).latest[0].dice.filter((die) => players[seat].pieces[die].face),
        ).toEqual([]);
      counts[move.type === 'place' ? 'cards' : 'rolls']++;
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(3);
});

test('parts of a view that have not changed stay the same objects', () => {
  const last = { a: [{ x: 1 }, { x: 2 }], b: { y: [] } };
  const next = unchanged(last, { a: [{ x: 1 }, { x: 3 }], b: { y: [] } });
  expect([next.a[0] === last.a[0], next.b === last.b]).toEqual([true, true]);
  fc.assert(
    fc.property(
      fc.jsonValue(),
      fc.jsonValue(),
      (a, b) => void expect(plain([unchanged(a, b)])).toEqual(plain([b])),
    ),
    { seed: 19 },
  );
});
