import { memoize } from 'es-toolkit/function';
import { mapValues } from 'es-toolkit/object';
import type { GameContent, Rule } from '../../catalogue/types.ts';
import type { Routes } from '../../site/routes.ts';
import type { Field, Page } from '../index-format.ts';
import { indexed, wordsOf, type Word } from '../language/words.ts';
import { pagesOf } from './pages.ts';

/** Everything that an entry or a page can be found by. */
export interface SearchRecord {
  texts: Record<Field, string[]>;
  /** The place of the entry that it sits under. */
  under?: number;
}

export interface GameRecords {
  slug: string;
  names: string[];
  inTheBox: string;
  terms: string[][];
  pages: Page[];
  /** The entries, then the pages. */
  records: SearchRecord[];
}

export function recordOf(texts: Partial<SearchRecord['texts']>, under?: number): SearchRecord {
  const none = { title: [], lead: [], text: [], asks: [], notes: [], headings: [], defines: [] };
  return { texts: { ...none, ...texts }, under };
}

/** Cut into words by us, so that Pagefind and the ranking agree on each word's place. */
export const passagesOf = memoize(({ texts }: SearchRecord): Record<Field, Word[][]> =>
  mapValues(texts, (each) =>
    each.map((text) => indexed(wordsOf(text))).filter(({ length }) => length > 0),
  ),
);

function notesOn({ id, provenance }: Rule, game: GameContent): string[] {
  const citing = <T extends { rule: string }>(list: T[]): T[] =>
    list.filter(({ rule }) => rule === id);
  return [
    ...citing(game.pieces.flatMap(({ pieces }) => pieces)).map(({ name }) => name),
    ...citing(game.mistakes).map(({ wrong }) => wrong),
    ...(provenance.standing === 'ruling' ? [provenance.other] : []),
  ];
}

function entryRecord(rule: Rule, game: GameContent): SearchRecord {
  const [lead = '', ...text] = rule.text.split(/\n|(?<=\w{4}[.!?]|\d[.!?]) /);
  const under = game.rules.findIndex(({ id }) => id === rule.under);
  return recordOf(
    {
      title: [rule.title],
      lead: [lead],
      text,
      asks: rule.asks,
      notes: notesOn(rule, game),
      headings: game.topics.filter(({ slug }) => slug === rule.topic).map(({ title }) => title),
      defines: game.glossary.filter((term) => term.rule === rule.id).map(({ term }) => term),
    },
    under < 0 ? undefined : under,
  );
}

export function recordsOf(game: GameContent, routes: Routes): GameRecords {
  const { slug, facts, glossary, rules } = game;
  const pages = pagesOf(game, routes);
  return {
    slug,
    inTheBox: game.facts.inTheBox,
    names: [...new Set([facts.title, facts.shortTitle, ...facts.names])],
    terms: glossary.map(({ term, synonyms }) => [term, ...synonyms]),
    pages: pages.map(({ page }) => page),
    records: [
      ...rules.map((rule) => entryRecord(rule, game)),
      ...pages.map(({ asks, about }) => recordOf({ asks, notes: about })),
    ],
  };
}
