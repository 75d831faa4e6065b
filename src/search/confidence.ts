import { sum } from '#machines/core/lists.ts';
import { RULE_TALK } from './language/function-words.ts';
import { uncoveredIn } from './language/uncovered.ts';
import type { Query } from './query.ts';
import { storyOf, type Ranked } from './rank.ts';
import { shareOfQuery } from './signals.ts';
import { unknownThing } from './unknown-thing.ts';
import { WEIGHTS } from './weights.ts';

export type Evidence = typeof WEIGHTS.evidence;

/** The signs that the best entry answers the question, or merely shares words with it. */
export function evidenceFor(text: string, query: Query, best: Ranked, next?: Ranked): Evidence {
  const { concepts } = query;
  const { score, signals, match } = best;
  const story = storyOf(query);
  const subjects = concepts.flatMap((concept, at) =>
    concept.finds && !RULE_TALK.has(concept.word.text)
      ? { ...concept, strength: match.strengths[at] ?? 0 }
      : [],
  );
  const missed = (isKnown: boolean): number[] =>
    subjects
      .filter(({ readings }) => readings.length > 0 === isKnown)
      .map(({ weight, strength }) => (1 - story) * weight * (1 - strength));
  const signs = uncoveredIn(query.words);
  const isUnmet = signs.some((run) =>
    subjects.some(({ word, strength }) => run.includes(word) && strength < 1),
  );
  return {
    always: 1,
    story,
    score,
    margin: Math.min(4, score - (next?.score ?? 0)),
    ask: signals.ask,
    situation: signals.situation,
    coverage: signals.coverage,
    shown: shareOfQuery(match.shown, concepts),
    matched: Math.log1p(sum(subjects.map(({ weight, strength }) => weight * strength))),
    missed: Math.max(0, ...missed(true)),
    unknownWords: sum(missed(false)),
    unknownThing: unknownThing(text, query) ? 1 - story : 0,
    uncovered: signs.length > 0 ? (1 - story) ** 2 : 0,
    uncoveredUnmet: isUnmet ? (1 - story) ** 2 : 0,
  };
}

/** A word or two that these entries hold is a request for a subject, however little it says. */
export function isKeywords({ concepts }: Query, entries: Ranked[]): boolean {
  const subjects = concepts.flatMap(({ finds, word }, at) =>
    finds && !RULE_TALK.has(word.text)
      ? Math.max(...entries.map(({ match }) => match.strengths[at] ?? 0))
      : [],
  );
  return (
    concepts.length <= 3 && subjects.length > 0 && subjects.every((strength) => strength > 0.6)
  );
}

/** Above 0, the question counts as answered. */
export function confidenceIn(evidence: Evidence): number {
  const names = Object.keys(evidence) as (keyof Evidence)[];
  return sum(names.map((name) => evidence[name] * WEIGHTS.evidence[name]));
}
