import type { Entry } from '#src/catalogue/entry.ts';
import type { Piece } from './highlight.ts';
import type { Page } from './index-format.ts';
import type { Correction } from './query.ts';

export const LONGEST_QUERY = 300;

export interface Hit {
  entry: Entry;
  title: Piece[];
  paragraphs: Piece[][];
}

/** What a search comes to. */
export interface Outcome {
  /** `vague` is a query with no subject yet, such as "can I". */
  kind: 'blank' | 'too-long' | 'vague' | 'answered' | 'unanswered';
  hits: Hit[];
  /** Whether the first two hits each settle a part of the question. */
  joined: boolean;
  /** The guides, aids and widgets that were asked for. */
  pages: (Page & { game: string })[];
  /** Where an owner finds the answer, when ours is a stand-in. */
  inYourBox?: string;
  /** Which parts of the searched game's box may settle a question that we cannot. */
  whereToLook?: string;
  /** What an unanswered question names that the game does not have, as it was typed. */
  unknown: string | undefined;
  /** The nearest entries to an unanswered question. */
  suggestions: Entry[];
  corrections: Correction[];
  /** The game searched: the one named in the query, else the one chosen. */
  game: string | undefined;
  /** The query without the game's name, if it held one. */
  unnamed: string | undefined;
  /** Another game, whose own words an unanswered question uses. */
  elsewhere: string | undefined;
}

export function emptyOutcome(kind: Outcome['kind'], game: string | undefined): Outcome {
  const nothing = { hits: [], pages: [], suggestions: [], corrections: [], joined: false };
  return { ...nothing, kind, game, unknown: undefined, unnamed: undefined, elsewhere: undefined };
}

/** The outcome of a query that needs no index to judge. */
export function screenQuery(text: string, game: string | undefined): Outcome | undefined {
  if ([...text].length > LONGEST_QUERY) return emptyOutcome('too-long', game);
  return text.trim() ? undefined : emptyOutcome('blank', game);
}
