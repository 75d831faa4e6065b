import type { GameIndex } from './game-index.ts';
import type { Page } from './index-format.ts';
import type { Query } from './query.ts';
import { matchIn, matchSignals, type Match } from './signals.ts';

const MOST_PAGES = 3;
/** The share of a query that a page must account for. */
const MOSTLY = 0.8;

/** Whether the query holds every word of one of the page's names, and not only loose synonyms. */
const isNamed = ({ passages }: Match): boolean =>
  [...passages].some(
    ([{ field, length }, strengths]) =>
      field === 'asks' && strengths.filter((strength) => strength >= 0.9).length >= length,
  );

/** The pages that a query calls by name, and is about little else. */
export function pagesAskedFor(
  { concepts }: Query,
  { entries, lexicon, passages }: GameIndex,
): Page[] {
  return lexicon.pages
    .map((page, at) => {
      const layout = passages[entries.length + at] ?? [];
      const match = matchIn(entries.length + at, layout, concepts);
      return { page, match, ...matchSignals(match, layout, concepts) };
    })
    .filter(({ match, coverage }) => isNamed(match) && coverage >= MOSTLY)
    .sort((a, b) => b.coverage + b.inAsk - a.coverage - a.inAsk)
    .slice(0, MOST_PAGES)
    .map(({ page }) => page);
}
