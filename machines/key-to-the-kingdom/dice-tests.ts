import { range } from '#machines/core/lists.ts';
import type { Challenge, Test } from './components.ts';
import { BRIDGE_SECTIONS, FACES } from './pieces.ts';
import type { Trial } from './state.ts';

type Progress = Trial['progress'];
type Outcome = Trial['outcome'];

export const WHOLE_BRIDGE = 2 ** BRIDGE_SECTIONS - 1;
const bit = (face: number): number => 1 << (face - 1);
export const isLaid = (bridge: number, section: number): boolean => (bridge & bit(section)) !== 0;

/** The test that applies, with or without the card that helps. A toll leaves it as it is. */
export function testFor({ test, aid }: Challenge, aided: boolean): Test {
  return aided && aid && aid.test !== 'toll' ? aid.test : test;
}

export function firstProgress(test: Test, bridge: number): Progress {
  return { count: 0, score: test.kind === 'build' ? bridge : 0, high: false };
}

/** The throws allowed, unless the test runs until its total decides it. */
export function mostThrows(test: Test): number | undefined {
  if (test.kind === 'land') return undefined;
  return 'throws' in test ? test.throws : 2;
}

/** Whether the next throw must be called high or low. */
export function needsCall({ kind }: Test, { count }: Progress): boolean {
  return kind === 'call' ? count === 0 : kind === 'guess' && count > 0;
}

/** A number above the last section's lays the lowest one that is missing. */
function withSection(bridge: number, face: number): number {
  if (face <= BRIDGE_SECTIONS) return bridge | bit(face);
  const missing = range(BRIDGE_SECTIONS).find((index) => !isLaid(bridge, index + 1)) ?? 0;
  return bridge | bit(missing + 1);
}

/** The test after one more throw, and its outcome if that settles it. */
export function afterThrow(test: Test, before: Progress, face: number): [Progress, Outcome] {
  const { score, high } = before;
  const count = before.count + 1;
  const [first, last] = [count === 1, count === mostThrows(test)];
  const total = score + face;
  const next = (score: number, won: boolean, lost: boolean): [Progress, Outcome] => [
    { count, score, high },
    won ? 'won' : lost ? 'lost' : null,
  ];
  const mustReach = (score: number, done: boolean): [Progress, Outcome] => next(score, done, last);
  const mustSurvive = (score: number, safe: boolean): [Progress, Outcome] =>
    next(score, safe && last, !safe);

  switch (test.kind) {
    case 'hit':
      return mustReach(0, test.faces.includes(face));
    case 'dodge':
      return mustSurvive(0, !test.faces.includes(face));
    case 'reach':
      return mustReach(total, total >= test.total);
    case 'sneak':
      return mustSurvive(total, total <= test.total);
    case 'call':
      return mustReach(total, last && (high ? total > test.total : total < test.total));
    case 'land':
      return next(total, total >= test.from && total <= test.to, total > test.to);
    case 'duel':
      return mustReach(face, last && face + test.bonus > score);
    case 'leap':
      return mustReach(face, last && Math.abs(face - score) >= test.gap);
    case 'climb':
      return mustSurvive(face, face >= score - test.slip);
    case 'guess':
      return mustSurvive(face, first || (high ? face >= score : face <= score));
    case 'match':
      return mustReach(score | bit(face), (score & bit(face)) !== 0);
    case 'differ':
      return mustSurvive(score | bit(face), (score & bit(face)) === 0);
    case 'build': {
      const bridge = withSection(score, face);
      return mustReach(bridge, bridge === WHOLE_BRIDGE);
    }
  }
}

const known = new WeakMap<Test, Map<number, number>>();

/** The chance of passing if the next throw is made under the latest call. */
export function oddsAsCalled(test: Test, progress: Progress): number {
  let total = 0;
  for (const face of FACES) {
    const [next, outcome] = afterThrow(test, progress, face);
    total += outcome ? Number(outcome === 'won') : odds(test, next);
  }
  return total / FACES.length;
}

/** The exact chance of passing from here, with the best calls. */
export function odds(test: Test, progress = firstProgress(test, 0)): number {
  const table = known.get(test) ?? new Map<number, number>();
  known.set(test, table);
  const key = (progress.score * 128 + progress.count) * 2 + Number(progress.high);
  const calls = needsCall(test, progress) ? [true, false] : [progress.high];
  const chance =
    table.get(key) ?? Math.max(...calls.map((high) => oddsAsCalled(test, { ...progress, high })));
  table.set(key, chance);
  return chance;
}
