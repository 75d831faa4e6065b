import { store } from '#src/site/store.ts';
import { LONGEST_QUERY } from '../outcome.ts';

const KEY = 'recent-searches';
const KEPT = 6;

export interface Recent {
  text: string;
  game?: string;
}

function isRecent(value: unknown): value is Recent {
  const { text, game } = Object(value) as Record<string, unknown>;
  const fits = typeof text === 'string' && [...text].length <= LONGEST_QUERY;
  return fits && (game === undefined || typeof game === 'string');
}

/** Newest first. Storage that is blocked or damaged counts as empty. */
export function recentSearches(): Recent[] {
  const stored = store.readJson(KEY);
  return Array.isArray(stored) ? stored.filter(isRecent).slice(0, KEPT) : [];
}

function keep(searches: Recent[]): Recent[] {
  store.write(KEY, JSON.stringify(searches));
  return searches;
}

/** Adds a search, in place of any earlier one that it merely continues. */
export function rememberSearch(search: Recent): Recent[] {
  const text = search.text.trim();
  const others = recentSearches().filter(
    (each) => !text.toLowerCase().startsWith(each.text.toLowerCase()),
  );
  return keep([{ ...search, text }, ...others].slice(0, KEPT));
}

export function forgetSearches(): Recent[] {
  return keep([]);
}
