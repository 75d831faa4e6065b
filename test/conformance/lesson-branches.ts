import { expect, test } from 'vitest';
import { canonical } from '#machines/core/canonical.ts';
import { learnerToAct } from '#machines/core/guided.ts';
import { actionsOf, history, stepOn } from '#machines/core/match.ts';
import { replied } from './guided.ts';

const MOST_STEPS = 30_000;
/** The moves that a learner may still make, to finish a turn, once the goal is out of reach. */
const GRACE = 3;

/** Every step that a lesson can reach, each with the steps that it leads to. */
function branchesOf(game, lesson) {
  const nodes = new Map();
  const visit = (step) => {
    const { at, state } = step.position;
    // A judge may look back, so two ways to one position count as one only if they made the same moves.
    const made = new Set(actionsOf(step).map(canonical));
    const key = canonical([at, { ...state, components: 0, log: 0 }, [...made].sort()]);
    if (!nodes.has(key)) nodes.set(key, { step, verdict: lesson.judge(step), next: [] });
    return nodes.get(key);
  };
  visit(replied(game, lesson, { position: lesson.position, moves: 0 }));
  for (const node of nodes.values()) {
    if (nodes.size > MOST_STEPS) throw new Error(`It goes on with no verdict: ${wayTo(node.step)}`);
    const seat = node.verdict ? undefined : learnerToAct(game, lesson, node.step);
    for (const move of seat === undefined ? [] : game.legalMoves(node.step.position, seat)) {
      node.next.push(visit(replied(game, lesson, stepOn(game, node.step, { seat, move }))));
    }
  }
  return [...nodes.values()];
}

const wayTo = (step) => JSON.stringify(actionsOf(step).map(({ move }) => move));

function thoseThatCanPass(nodes) {
  const can = new Set(nodes.filter(({ verdict }) => verdict?.passed));
  for (let size = -1; size < can.size;) {
    size = can.size;
    for (const node of nodes.toReversed())
      if (node.next.some((each) => can.has(each))) can.add(node);
  }
  return can;
}

const isJudgedWithin = ({ verdict, next }, moves) =>
  !!verdict ||
  (moves > 0 && next.length > 0 && next.every((each) => isJudgedWithin(each, moves - 1)));

/** What a claim is checked against: the last state, and all that happened on the way to it. */
function factsOf(step) {
  const steps = history(step);
  return {
    step,
    state: step.position.state,
    moves: actionsOf(step).map(({ move }) => move),
    events: steps.slice(1).flatMap(({ position }) => position.state.log.map(({ event }) => event)),
  };
}

/**
 * Walks every branch of every lesson. `claims` gives, for each lesson's id, pairs of a pattern and
 * what must be true whenever a verdict matches it. Each sentence of a verdict must match a pattern.
 * For a sentence that only states a rule or gives advice, that is `ALWAYS`.
 */
export function verdictsHold(game, lessons, claims) {
  test.each(lessons)(
    'every way through "$title" ends soon, in a verdict that is true',
    (lesson) => {
      const nodes = branchesOf(game, lesson);
      const canPass = thoseThatCanPass(nodes);
      expect(canPass.has(nodes[0])).toBe(true);
      const stuck = nodes.find((node) => !canPass.has(node) && !isJudgedWithin(node, GRACE));
      expect(
        stuck && wayTo(stuck.step),
        'the goal is out of reach, with no verdict',
      ).toBeUndefined();

      const own = claims[lesson.id] ?? [];
      const unused = new Set(own.map(([pattern]) => pattern));
      for (const { step, verdict } of nodes.filter(({ verdict }) => verdict)) {
        for (const sentence of verdict.text.split(/(?<=[.!?]) /)) {
          const matching = own.filter(([pattern]) => pattern.test(sentence));
          if (matching.length === 0) expect.fail(`No claim covers "${sentence}"`);
          for (const [pattern, holds] of matching) {
            unused.delete(pattern);
            if (!holds(factsOf(step), pattern.exec(sentence)))
              expect.fail(`"${sentence}" is false after ${wayTo(step)}`);
          }
        }
      }
      expect([...unused], 'claims that no verdict makes').toEqual([]);
    },
  );
}

export const ALWAYS = () => true;
