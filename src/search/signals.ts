import { SHOWN, type Passage } from './layout.ts';
import type { Concept } from './query.ts';
import { WEIGHTS } from './weights.ts';

/** How one record matches a query. */
export interface Match {
  /** For each word of the query, from 0 to 1: its best reading anywhere, and in what a reader sees. */
  strengths: number[];
  shown: number[];
  /** For each word, BM25F without the word's weight. */
  relevances: number[];
  /** The passages with a match, and in each the strength of every word. */
  passages: Map<Passage, number[]>;
  /** For each word, its strength at each place. */
  places: Map<number, number>[];
}

const NEARBY = 3;

export function matchIn(record: number, layout: Passage[], concepts: Concept[]): Match {
  const zeros = (): number[] => concepts.map(() => 0);
  const match: Match = {
    strengths: zeros(),
    shown: zeros(),
    relevances: zeros(),
    passages: new Map(),
    places: concepts.map(() => new Map()),
  };
  const raise = (values: number[], at: number, to: number): number =>
    (values[at] = Math.max(values[at] ?? 0, to));

  for (const [at, { readings }] of concepts.entries()) {
    for (const { found, weight } of readings) {
      let frequency = 0;
      for (const place of found.get(record)?.places ?? []) {
        const passage = layout[place];
        if (!passage) continue;
        const { field, crowding } = passage;
        frequency += WEIGHTS.fields[field] / (1 + WEIGHTS.lengthPenalty * (crowding - 1));
        const inPassage = match.passages.get(passage) ?? zeros();
        match.passages.set(passage, inPassage);
        raise(inPassage, at, weight);
        raise(match.strengths, at, weight);
        if (SHOWN.includes(field)) raise(match.shown, at, weight);
        match.places[at]?.set(place, Math.max(weight, match.places[at].get(place) ?? 0));
      }
      raise(match.relevances, at, (weight * frequency) / (frequency + WEIGHTS.saturation));
    }
  }
  return match;
}

/** The share of a query's weight that these strengths account for. */
export function shareOfQuery(strengths: number[], concepts: Concept[]): number {
  let [matched, total] = [0, 0];
  concepts.forEach(({ weight }, at) => {
    matched += weight * (strengths[at] ?? 0);
    total += weight;
  });
  return total > 0 ? matched / total : 0;
}

/** The share of a passage that the query accounts for: "Rerolling" is all about "reroll". */
function shareOfPassage({ length }: Passage, strengths: number[], concepts: Concept[]): number {
  const terms = new Map<string, number>();
  concepts.forEach(({ word }, at) => strengths[at] && terms.set(word.term, strengths[at]));
  return Math.min(1, [...terms.values()].reduce((sum, each) => sum + each, 0) / length);
}

/** For each word, how nearly it is followed in the record by what follows it in the query. */
function closeness({ places }: Match, layout: Passage[]): number[] {
  return places.map((own, at) => {
    let best = 0;
    for (const [a, first] of own) {
      for (const skip of [1, 2]) {
        for (const [b, second] of places[at + skip] ?? []) {
          if (a === b || Math.abs(b - a) > NEARBY || layout[a] !== layout[b]) continue;
          const order = b - a === 1 ? 1 : b > a ? WEIGHTS.nearby : WEIGHTS.reversed;
          best = Math.max(best, order * Math.min(first, second) * (skip > 1 ? WEIGHTS.nearby : 1));
        }
      }
    }
    return best;
  });
}

export type MatchSignals = Record<
  'relevance' | 'coverage' | 'wording' | 'titleShare' | 'ask' | 'asks' | 'inAsk' | 'situation',
  number
>;

/** Measures a record one passage at a time, to find the words of a query that occur together. */
export function matchSignals(match: Match, layout: Passage[], concepts: Concept[]): MatchSignals {
  const best = { titleShare: 0, ask: 0, asks: 0, inAsk: 0, situation: 0 };
  for (const [passage, strengths] of match.passages) {
    const { field, length } = passage;
    if (field === 'title') best.titleShare = shareOfPassage(passage, strengths, concepts);
    if (field !== 'asks') continue;
    const covered = shareOfQuery(strengths, concepts);
    const share = shareOfPassage(passage, strengths, concepts);
    best.ask = Math.max(best.ask, covered * share);
    best.asks += (covered * share) / 3;
    best.inAsk = Math.max(best.inAsk, covered);
    best.situation = Math.max(best.situation, (share ** 2 * length) / (length + 3));
  }
  return {
    ...best,
    relevance: shareOfQuery(match.relevances, concepts),
    coverage: shareOfQuery(match.strengths, concepts),
    wording: shareOfQuery(closeness(match, layout), concepts),
  };
}
