import { sum } from '#machines/core/lists.ts';
import type { GameIndex } from './game-index.ts';
import { likenessToUncovered } from './other-records.ts';
import type { Query } from './query.ts';
import { storyOf, type Ranked } from './rank.ts';
import { shareOfQuery } from './signals.ts';
import { unknownThing } from './unknown-thing.ts';
import { WEIGHTS } from './weights.ts';

export type Evidence = typeof WEIGHTS.evidence;

/** The signs that the best entry answers the question, or merely shares words with it. */
export function evidenceFor(text: string, query: Query, [best, next]: [Ranked, ...Ranked[]], index: GameIndex): Evidence {
  const { concepts } = query;
  const { score, signals, match } = best;
  const story = storyOf(query);
  const subjects = concepts.flatMap(({ finds, weight }, at) =>
    finds ? { weight, strength: match.strengths[at] ?? 0 } : [],
  );
  const uncovered = likenessToUncovered(query, index);
  return {
    always: 1,
    story,
    score,
    storyScore: story * score,
    margin: Math.min(4, score - (next?.score ?? 0)),
    ask: signals.ask,
    inAsk: signals.inAsk,
    coverage: signals.coverage,
    shown: signals.shown,
    wording: signals.wording,
    matched: Math.log1p(sum(subjects.map(({ weight, strength }) => weight * strength))),
    missed: (1 - story) * Math.max(0, ...subjects.map(({ weight, strength }) => weight * (1 - strength))),
    unknown: shareOfQuery(concepts.map(({ finds, readings }) => Number(finds && !readings.length)), concepts),
    unknownThing: unknownThing(text, query) ? 1 - story : 0,
    uncovered: uncovered.share,
    uncoveredPhrase: (1 - story) * uncovered.phrase,
  };
}

/** Above 0, the question counts as answered. */
export function confidenceIn(evidence: Evidence): number {
  const names = Object.keys(evidence) as (keyof Evidence)[];
  return sum(names.map((name) => evidence[name] * WEIGHTS.evidence[name]));
}
