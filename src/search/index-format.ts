/** The folder of the built site that holds Pagefind's files. Each game has a folder within it. */
export const INDEX_FOLDER = 'pagefind/';
export const GAMES_FILE = 'games.json';
export const LEXICON_FILE = 'lexicon.json';
/** The sort key that lists an index's records in the order of its lexicon. */
export const ORDER = 'order';

/** The parts of a record, in the order in which Pagefind is given them. `lead` is the first sentence. */
export const FIELDS = ['title', 'lead', 'text', 'asks', 'notes', 'headings', 'defines'] as const;
export type Field = (typeof FIELDS)[number];

/** Pagefind also finds the words that begin with the one asked for, so each term is given an ending. */
export const tokenOf = (term: string): string => `${term}q`;

export interface SearchGame {
  slug: string;
  names: string[];
  inTheBox: string;
  /** The address of its entries, which the table reads too. */
  entries: string;
  /** The terms that its glossary and no other game uses. */
  ownTerms: string[];
}

/** A guide, aid or widget. */
export interface Page {
  title: string;
  url: string;
}

/** What the ranking knows of a record. Its words are only in Pagefind's index. */
export interface Outline {
  /** For each field, the number of words in each of its passages. */
  lengths: number[][];
  /** How many entries back is the one that it sits under. */
  under?: number;
}

/** What search needs for one game, besides Pagefind's index and the entries. */
export interface Lexicon {
  /** The entries' outlines, then the pages', from `makeOutlines`. */
  outlines: string;
  pages: Page[];
  /** Each glossary term, followed by players' words for it. */
  terms: string[][];
  /** The words that the records use, as a word list. */
  words: string;
  /** For each of them, a digit for how many records use it, and one for how much it says. */
  uses: string;
  worths: string;
  /** The terms of English words that would be taken for slips, as a word list. */
  english: string;
}
