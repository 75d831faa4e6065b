import { ask, type Advice, type Bots, type Question } from '../bot.ts';
import { same } from '../canonical.ts';
import type { GameTypes } from '../game.ts';
import { nth } from '../lists.ts';
import type { RuleId } from '../rule-id.ts';
import type { Judge } from './judge.ts';

export interface Decision<T extends GameTypes> {
  readonly kind: 'mistake' | 'good';
  /** How many moves had been made before it. */
  readonly moves: number;
  readonly played: T['move'];
  /** The coach's move, and why. */
  readonly advice: Advice<T>;
  /** What it lost, or what it gained over a typical move. It is at least 1. */
  readonly weight: number;
  readonly rule: RuleId;
}

/**
 * Judges one move from its question, which holds only what the seat knew. The coach's own move is
 * never a mistake. Undefined if there was nothing to judge, and `fair` if it was neither good nor bad.
 */
export function judgeDecision<T extends GameTypes>(
  bots: Bots<T>,
  judge: Judge<T>,
  question: Question<T>,
  played: T['move'],
  moves: number,
): Decision<T> | 'fair' | undefined {
  const worth = question.legal.length > 1 ? judge.weigh(question) : undefined;
  if (!worth) return undefined;
  const advice = ask(bots, 'coach', question);
  const isGood = same(advice.move, played);
  const worse = isGood ? typicalOther(question.legal, played, worth) : played;
  const weight = worth(advice.move) - worth(worse);
  if (!(weight >= 1)) return 'fair';
  const rule = judge.rule(question, advice.move, worse);
  return { kind: isGood ? 'good' : 'mistake', moves, played, advice, weight, rule };
}

/** Of the other moves, the one of middling worth, or the better of the two in the middle. */
function typicalOther<Move>(
  legal: readonly Move[],
  played: Move,
  worth: (move: Move) => number,
): Move {
  const others = legal
    .filter((move) => !same(move, played))
    .map((move) => ({ move, worth: worth(move) }))
    .sort((a, b) => a.worth - b.worth);
  return nth(others, Math.floor(others.length / 2)).move;
}
