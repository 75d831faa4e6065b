import { range } from '#machines/core/lists.ts';
import type { GameIndex } from './game-index.ts';
import type { Page } from './index-format.ts';
import type { Query } from './query.ts';
import { matchIn, matchSignals, type Match } from './signals.ts';

const MOST_PAGES = 3;
/** The share of a query that a page must account for. */
const MOSTLY = 0.8;

function matches(from: number, to: number, { concepts }: Query, index: GameIndex) {
  return range(from, to).map((record) => {
    const layout = index.passages[record] ?? [];
    const match = matchIn(record, layout, concepts);
    return { match, ...matchSignals(match, layout, concepts) };
  });
}

/** The words of the longest ask that the query holds whole, and as it was written. */
function wholeAsk({ passages }: Match): number {
  const whole = [...passages].filter(
    ([{ field, length }, strengths]) =>
      field === 'asks' && strengths.filter((strength) => strength >= 0.9).length >= length,
  );
  return Math.max(0, ...whole.map(([{ length }]) => length));
}

/** The pages that a query calls by name, and is about little else. */
export function pagesAskedFor(query: Query, index: GameIndex): Page[] {
  const { entries, lexicon } = index;
  return matches(entries.length, entries.length + lexicon.pages.length, query, index)
    .map((each, at) => ({ ...each, page: lexicon.pages[at] }))
    .filter(({ match, coverage }) => wholeAsk(match) > 0 && coverage >= MOSTLY)
    .sort((a, b) => b.coverage + b.inAsk - a.coverage - a.inAsk)
    .slice(0, MOST_PAGES)
    .flatMap(({ page }) => page ?? []);
}

/** How like the query is to a subject that rules do not cover, such as a lost piece. */
export function likenessToUncovered(query: Query, index: GameIndex): { share: number; phrase: number } {
  const { entries, lexicon, passages } = index;
  const all = matches(entries.length + lexicon.pages.length, passages.length, query, index);
  return {
    share: Math.max(0, ...all.map(({ ask }) => ask)),
    phrase: Math.max(0, ...all.map(({ match }) => Math.min(1, wholeAsk(match)))),
  };
}
