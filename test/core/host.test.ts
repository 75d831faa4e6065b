import { describe, expect, test } from 'vitest';
import { Host } from '#machines/core/host/host.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { RewindingHost } from '#machines/core/host/rewinding-host.ts';
import { range } from '#machines/core/lists.ts';
import { visibleTo } from '#machines/core/log.ts';
import { history, startMatch } from '#machines/core/match.ts';
import { mixedLineup, playOut } from '#machines/core/simulation.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { game } from '#machines/patatrap-quest/index.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';

const [roll, draw] = [{ type: 'roll' }, { type: 'draw' }];
const seats = ['Ana', 'Bo'].map((name) => ({ name, kind: 'human' }));
const newMatch = () =>
  startMatch(game, { variant: 'shlob', seats, seed: 7, components: game.components });

test.each(playableSlugs())(
  '%s: a sight is plain data, with the log that its viewer may read',
  async (slug) => {
    const playable = await loadPlayable(slug);
    const match = playOut(playable, mixedLineup(playable.game, 3), 3, 80);
    const steps = history(match.last);
    const host = new Host(playable.game, steps[0]);
    // Back as well as forward, as an undo or a replay goes.
    for (const step of [steps[10], match.last, steps[4], steps[20]]) {
      host.goTo(step);
      for (const viewer of [null, ...range(match.setup.seats.length)]) {
        const sight = host.sight(viewer);
        const readable = history(step).flatMap(({ position }) =>
          visibleTo(position.state.log, viewer),
        );
        expect(sight.log.map(({ event }) => event)).toEqual(readable.map(({ event }) => event));
        expect(JSON.parse(JSON.stringify(sight))).toEqual(sight);
        expect(JSON.stringify(sight)).not.toContain('generator');
      }
    }
  },
);

test('a secret reaches only its seat, and so do the moves that go with it', () => {
  const sightsAfter = (card) => {
    const table = { at: 'draw', daredevils: [{ place: 'tower' }, {}], topCards: [card] };
    const host = new Host(game, { position: arrange(table), moves: 0 });
    host.attempt(0, draw);
    return { own: host.seatSight(0), others: [host.seatSight(1), host.seatSight(0, null)] };
  };
  const [bow, sword] = [sightsAfter('bow'), sightsAfter('sword')];
  expect(bow.own).toMatchObject({
    view: { topCard: 'bow' },
    legal: [{ type: 'putBack' }],
    isPrivate: true,
  });
  expect(bow.others).toEqual(sword.others);
  expect(bow.others.flatMap(({ legal }) => legal)).toEqual([]);
});

test.each([
  ['out of turn', 1, roll],
  ['at the wrong time', 0, draw],
  ['that is not a move', 0, { type: 'roll', seat: 1 }],
  ['that is nothing at all', 0, null],
])('a move %s changes nothing, and only its seat is told why', (_kind, seat, move) => {
  const host = new MatchHost(game, newMatch());
  const before = host.sight(null);
  const refusal = host.attempt(seat, move);
  expect(refusal.reason).toMatch(/\w\.$/);
  expect(host.sight(null)).toBe(before);
  expect([host.seatSight(seat).refusal, host.seatSight(1 - seat).refusal]).toEqual([
    refusal,
    undefined,
  ]);
  host.attempt(0, roll);
  expect(host.seatSight(seat).refusal).toBeUndefined();
});

test('undoing a roll makes a practice game, once', () => {
  const host = new MatchHost(game, newMatch());
  expect(host.undoing).toBe('impossible');
  host.attempt(0, roll);
  expect(host.undoing).toBe('makes-practice');
  host.undo();
  expect([host.sight(null).moves, host.match.practice]).toEqual([0, true]);
  host.attempt(0, roll);
  expect(host.undoing).toBe('free');
});

describe('a rewinding host', () => {
  const played = () => {
    const host = new RewindingHost(game, newMatch().last);
    host.attempt(0, roll);
    host.attempt(0, { type: 'reroll' });
    host.show(1);
    return host;
  };

  test('keeps the moves that lie ahead', () => {
    expect(played()).toMatchObject({ index: 1, lastIndex: 2, ahead: { move: { type: 'reroll' } } });
  });

  test('drops them for a new move, but not for a refused one', () => {
    const host = played();
    host.attempt(1, roll);
    expect(host.ahead).toBeDefined();
    host.attempt(0, host.seatSight(0).legal[0]);
    expect(host).toMatchObject({ index: 2, lastIndex: 2, ahead: undefined });
    expect(host.step.from.action.move.type).toBe('move');
  });
});
