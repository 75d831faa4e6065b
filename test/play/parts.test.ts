import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ask } from '#machines/core/bot.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { startMatch } from '#machines/core/match.ts';
import { bots, game } from '#machines/rush-out/index.ts';
import { botMove } from '#src/play/game/bot-move.ts';
import { Curtain } from '#src/play/game/curtain.ts';
import { RaceClock } from '#src/play/game/race-clock.ts';
import { peopleToServe } from '#src/play/game/serving.ts';

describe('the curtain', () => {
  const secret = (seat) => ({ awaited: [seat], isPrivate: true });
  const open = (seat) => ({ awaited: [seat], isPrivate: false });

  test('is not needed by a lone person, who always sees their own secrets', () => {
    const curtain = new Curtain([1]);
    expect([curtain.viewer, curtain.waitsFor(secret(1))]).toEqual([1, undefined]);
  });

  test('never shows a bot’s secrets', () => {
    const curtain = new Curtain([0, 1]);
    curtain.lift(secret(2));
    expect([curtain.viewer, curtain.waitsFor(secret(2))]).toEqual([null, undefined]);
  });

  test.each([
    ['goes on in private', secret(0), 0, undefined],
    ['goes on in the open', open(0), null, undefined],
    ['hands over to another private seat', secret(1), null, 1],
  ])('once lifted, when its seat %s', (_what, next, viewer, waitsFor) => {
    const curtain = new Curtain([0, 1]);
    expect([curtain.viewer, curtain.waitsFor(secret(0))]).toEqual([null, 0]);
    curtain.lift(secret(0));
    curtain.afterMove(next);
    expect([curtain.viewer, curtain.waitsFor(next)]).toEqual([viewer, waitsFor]);
  });
});

test.each([
  ['a person may interrupt another', { awaited: [1, 2] }, [1, 2]],
  ['a person may interrupt a bot', { awaited: [3, 2] }, [2]],
  ['a race with no clock waits for the seat that is due', { awaited: [3, 2], timing: {} }, []],
])('%s', (_rule, sight, served) => {
  expect(peopleToServe(sight, [1, 2])).toEqual(served);
});

describe('a bot’s move', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  const think = async (level, question) => ask(bots, level, question);
  function hostOf(variant, kinds) {
    const seats = kinds.map((kind) => ({ kind, name: kind }));
    return new MatchHost(
      game,
      startMatch(game, { variant, seats, seed: 1, components: game.components }),
    );
  }
  async function expectAfter(milliseconds, move, seat) {
    const made = vi.fn();
    void move.then(made);
    await vi.advanceTimersByTimeAsync(milliseconds - 1);
    expect(made).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(made).toHaveBeenCalledWith(expect.objectContaining({ seat }));
  }

  test('waits for a person whose turn it is', () => {
    expect(botMove(hostOf('relaxed', ['human', 'easy', 'easy']), think, 0)).toBeUndefined();
  });

  test('comes after the pause', async () => {
    await expectAfter(700, botMove(hostOf('relaxed', ['easy', 'human', 'easy']), think, 700), 0);
  });

  test('in a race comes when it falls due by a slowed clock, whoever else is waiting', async () => {
    const host = hostOf('real-time', ['human', 'human', 'easy']);
    host.attempt(0, host.seatSight(0).legal[0], 0);
    const { due } = host.sight(null).timing;
    await expectAfter(2 * due[2], botMove(host, think, 0, new RaceClock(0, 2)), 2);
  });
});
