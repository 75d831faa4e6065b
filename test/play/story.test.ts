import { expect, test } from 'vitest';
import { Host } from '#machines/core/host/host.ts';
import { playOut } from '#machines/core/simulation.ts';
import * as playable from '#machines/patatrap-quest/index.ts';
import { passagesOf } from '#src/play/table/story.ts';

const { last } = playOut(playable, { variant: 'shlob', seats: ['easy', 'easy'] }, 7);
const { log } = new Host(playable.game, last).sight(1);

test('the passages hold every line once', () => {
  const lines = passagesOf(log, Infinity)
    .flatMap(({ lines }) => lines)
    .reverse();
  expect(lines.map(({ event }) => event)).toEqual(log.map(({ event }) => event));
});

test('each passage is one seat’s whole run of moves, and the latest come first', () => {
  const all = passagesOf(log, Infinity);
  expect(all.length).toBeGreaterThan(6);
  for (const [index, { seat, lines }] of all.entries()) {
    expect(new Set(lines.map((line) => line.seat))).toEqual(new Set([seat]));
    expect(all[index + 1]?.seat).not.toBe(seat);
  }
  expect(passagesOf(log, 3)).toEqual(all.slice(0, 3));
});
