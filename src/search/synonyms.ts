import { THESAURUS } from './language/thesaurus.ts';
import { indexed, keyOf, withoutDeterminers, wordsOf, type Word } from './language/words.ts';
import { WEIGHTS } from './weights.ts';

/** A word or phrase that can stand for one that was typed. */
export interface Reading {
  key: string;
  /** The terms by which it is found in the index. */
  terms: string[];
  /** 1 for the word itself, less for a looser match. */
  weight: number;
}

/** A run of words, and its key. */
export interface Span {
  key: string;
  from: number;
  to: number;
}

const LONGEST_PHRASE = 4;

export function readingOf(words: Word[], weight: number): Reading {
  const terms = indexed(words).map(({ term }) => term);
  // "Go on" without its "on" would be any "go".
  return { key: keyOf(words), terms: words.length > 1 && terms.length < 2 ? [] : terms, weight };
}

/** The general thesaurus and a game's glossary, as one table. */
export class Synonyms {
  /** Every word that the table holds, for the speller. */
  readonly words = new Set<string>();
  private readonly readings = new Map<string, Reading[]>();
  private readonly phraseStarts = new Set<string>();

  constructor(glossary: string[][]) {
    for (const group of THESAURUS) this.link(group, WEIGHTS.thesaurus);
    for (const group of glossary) this.link(group, WEIGHTS.glossary);
  }

  private link(group: string[], weight: number): void {
    const phrases = group.map((phrase) => withoutDeterminers(wordsOf(phrase)));
    for (const { text } of phrases.flat()) this.words.add(text);
    for (const [first, second] of phrases) if (first && second) this.phraseStarts.add(first.term);
    const all = phrases.map((words) => readingOf(words, weight));
    for (const { key } of all) {
      this.readings.set(key, [...this.of(key), ...all.filter((other) => other.key !== key)]);
    }
  }

  of(key: string): Reading[] {
    return this.readings.get(key) ?? [];
  }

  /** The phrases of the table that occur among some words. */
  phrasesIn(words: Word[]): Span[] {
    const spans: Span[] = [];
    for (const [from, { term }] of words.entries()) {
      if (!this.phraseStarts.has(term)) continue;
      for (let to = from + 2; to <= Math.min(words.length, from + LONGEST_PHRASE); to++) {
        const key = keyOf(words.slice(from, to));
        if (this.readings.has(key)) spans.push({ key, from, to });
      }
    }
    return spans;
  }
}
