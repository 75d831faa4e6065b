import { entriesOf } from '../../catalogue/entry.ts';
import type { GameContent, Rule } from '../../catalogue/types.ts';
import type { Routes } from '../../site/routes.ts';
import type { SearchGame, SearchRecord } from '../corpus.ts';

function notesOn({ id, provenance }: Rule, game: GameContent): string[] {
  const citing = <T extends { rule: string }>(list: T[]): T[] =>
    list.filter(({ rule }) => rule === id);
  return [
    ...citing(game.glossary).map(({ term, definition }) => `${term}: ${definition}`),
    ...citing(game.pieces.flatMap(({ pieces }) => pieces)).map(
      ({ name, line }) => `${name}: ${line}`,
    ),
    ...citing(game.mistakes).flatMap(({ wrong, right }) => [wrong, right]),
    ...citing(game.checklist).map(({ text }) => text),
    ...citing(game.aid.flatMap(({ lines }) => lines)).map(
      ({ label = '', text }) => `${label} ${text}`,
    ),
    ...(provenance.standing === 'ruling' ? [provenance.other] : []),
  ];
}

function headingsOver({ topic, under, provenance }: Rule, game: GameContent): string[] {
  return [
    game.topics.find(({ slug }) => slug === topic)?.title,
    game.rules.find(({ id }) => id === under)?.title,
    provenance.standing === 'rulebook' ? provenance.section : undefined,
  ].filter((heading) => heading !== undefined);
}

export function recordsOf(game: GameContent, routes: Routes): SearchRecord[] {
  const entries = entriesOf(game, routes);
  return game.rules.flatMap((rule, index) => {
    const entry = entries[index];
    if (!entry) return [];
    return {
      entry,
      asks: rule.asks,
      notes: notesOn(rule, game),
      headings: headingsOver(rule, game),
      defines: game.glossary.filter((term) => term.rule === rule.id).map(({ term }) => term),
      under: rule.under,
    };
  });
}

export function searchGameOf({ slug, facts, glossary }: GameContent): SearchGame {
  return {
    slug,
    names: [...new Set([facts.title, facts.shortTitle, ...facts.names])],
    terms: glossary.map(({ term, synonyms }) => [term, ...synonyms]),
  };
}
