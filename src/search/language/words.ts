import { stem } from 'porter2';
import { BASE_FORMS } from './base-forms.ts';
import { DETERMINERS, FUNCTION_WORDS, TELLING } from './function-words.ts';

export interface Word {
  /** In lower case, without accents or apostrophes. */
  text: string;
  /** What all forms of the word share: "threw" and "throwing" are both "throw". */
  term: string;
  /** False for a word that only holds the question together. */
  content: boolean;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['‘’ʼ`´][\p{L}\p{M}]+)*/gu;

const terms = new Map<string, string>();

export function termOf(text: string): string {
  let term = terms.get(text);
  if (term === undefined) {
    term = stem(BASE_FORMS.get(text) ?? text);
    terms.set(text, term);
  }
  return term;
}

function fold(written: string): string {
  const lower = written.toLowerCase();
  if (/^[a-z0-9]+$/.test(lower)) return lower;
  return lower
    .replace(/['‘’ʼ`´](s|ll|re|ve|d|m)$/, '')
    .normalize('NFKD')
    .replace(/['‘’ʼ`´\p{M} ]/gu, '');
}

export function makeWord(text: string, start: number, end: number): Word {
  return { text, term: termOf(text), content: !FUNCTION_WORDS.has(text), start, end };
}

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: written, index }) =>
    makeWord(fold(written), index, index + written.length),
  ).filter((word) => word.text);
}

/** "Skip a turn" and "skip my turn" are one phrase. */
export function withoutDeterminers(words: Word[]): Word[] {
  return words.filter(({ text }) => !DETERMINERS.has(text));
}

/** The words that are put in the index. */
export function indexed(words: Word[]): Word[] {
  return words.filter(({ text, content }) => content || TELLING.has(text));
}

/** A word's term, or a phrase's terms with spaces between them. */
export function keyOf(words: Word[]): string {
  return words.map(({ term }) => term).join(' ');
}
