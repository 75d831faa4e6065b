import { nth } from '#machines/core/lists.ts';
import type { Entry } from '#src/catalogue/entry.ts';
import type { GameIndex } from './game-index.ts';
import { FIELDS } from './index-format.ts';
import { wordsOf } from './language/words.ts';
import type { Query } from './query.ts';
import { matchIn, matchSignals, type Match } from './signals.ts';
import { WEIGHTS, type Signal } from './weights.ts';

/** How many entries, best by Pagefind's scores, are then read passage by passage. */
const SHORTLIST = 40;

export interface Ranked {
  entry: Entry;
  match: Match;
  signals: Record<Signal, number>;
  score: number;
}

/** The entries that score best with Pagefind, each word counting by its best reading. */
function shortlist({ concepts }: Query, index: GameIndex): [record: number, score: number][] {
  const scores = new Map<number, number>();
  for (const { readings, weight } of concepts.filter(({ finds }) => finds)) {
    const best = new Map<number, number>();
    for (const reading of readings) {
      // Pagefind's score grows with a word's rarity, which the word's weight already holds.
      const scale = reading.weight / index.rarity(reading.found.size - 1);
      for (const [record, { score }] of reading.found) {
        if (record >= index.entries.length) continue;
        best.set(record, Math.max(best.get(record) ?? 0, score * scale));
      }
    }
    for (const [record, score] of best)
      scores.set(record, (scores.get(record) ?? 0) + score * weight);
  }
  return [...scores].sort(([, a], [, b]) => b - a).slice(0, SHORTLIST);
}

/** How telling the most telling word of an entry's title is, of those that the query lacks. */
function missedInTitle({ title }: Entry, { concepts }: Query, { vocabulary }: GameIndex): number {
  const asked = new Set(concepts.flatMap(({ readings }) => readings.flatMap(({ terms }) => terms)));
  const missed = wordsOf(title).filter(({ content, term }) => content && !asked.has(term));
  return Math.max(0, ...missed.map(({ term }) => (vocabulary.worth(term) ?? 0) ** 4));
}

/** 0 for a query of one word, and nearly 1 for a long story. */
export const storyOf = ({ concepts }: Query): number =>
  1 - WEIGHTS.storyFrom / (concepts.length - 1 + WEIGHTS.storyFrom);

function scoreOf(signals: Ranked['signals'], story: number): number {
  let score = 0;
  for (const [name, [short, long]] of Object.entries(WEIGHTS.signals)) {
    score += signals[name as Signal] * (short + (long - short) * story);
  }
  return score;
}

/** Orders the entries that Pagefind found, best first. */
export function rank(query: Query, index: GameIndex): Ranked[] {
  const { concepts } = query;
  const found = shortlist(query, index).map(([record, score], _, [first]) => {
    const layout = index.passages[record] ?? [];
    const match = matchIn(record, layout, concepts);
    const pagefind = score / (first?.[1] || 1);
    return { record, match, own: { ...matchSignals(match, layout, concepts), pagefind } };
  });

  return found
    .map(({ record, match, own }): Ranked => {
      const entry = nth(index.entries, record);
      const { under, lengths } = nth(index.outlines, record);
      const signals = {
        ...own,
        titleMissed: missedInTitle(entry, query, index),
        popular: Math.log1p(lengths[FIELDS.indexOf('asks')]?.length ?? 0) / 3,
        subordinate: Number(under !== undefined),
        parent: found.find((other) => under && other.record === record - under)?.own.relevance ?? 0,
      };
      return { entry, match, signals, score: scoreOf(signals, storyOf(query)) };
    })
    .sort((a, b) => b.score - a.score);
}
