import type { Routes } from '#src/site/routes.ts';
import type { GameContent, Provenance, Rule } from './types.ts';

/** A rule as the browser gets it, for search results and for reading inside a game. */
export interface Entry {
  id: string;
  game: string;
  title: string;
  text: string;
  /** Only if the text holds a list. */
  marks?: string[];
  url: string;
  provenance: Provenance;
  widgetUrl?: string;
  /** Where a piece that it describes is pictured. */
  pieceUrl?: string;
  /** The page and the name of a figure that shows it. */
  figureUrl?: string;
}

export function widgetUrl(rule: Rule, game: GameContent, routes: Routes): string | undefined {
  const { widget } = rule;
  const topic = game.topics.find(({ widgets }) => widget && widgets.includes(widget));
  return widget && topic && routes.widget(game.slug, topic.slug, widget);
}

function pieceUrl({ id }: Rule, game: GameContent, routes: Routes): string | undefined {
  const piece = game.pieces.flatMap(({ pieces }) => pieces).find(({ rule }) => rule === id);
  return piece && routes.piece(game.slug, piece.id);
}

/** The figure that follows a mention of the entry, or of the one that it is under, among the fewest others. */
function figureUrl(
  rule: Rule,
  { slug, topics, guides }: GameContent,
  routes: Routes,
): string | undefined {
  const figures = [
    ...topics.map((page) => ({ page, url: routes.topic(slug, page.slug) })),
    ...guides.map((page) => ({ page, url: routes.guide(slug, page.slug) })),
  ]
    .flatMap(({ page, url }) => page.pictured.map((each) => ({ ...each, url })))
    .sort((a, b) => a.rules.length - b.rules.length);
  const of = (id = ''): (typeof figures)[number] | undefined =>
    figures.find(({ rules }) => rules.includes(id));
  const found = of(rule.id) ?? of(rule.under);
  return found && `${found.url}#${found.figure}`;
}

export function entriesOf(game: GameContent, routes: Routes): Entry[] {
  return game.rules.map((rule) => ({
    id: rule.id,
    game: rule.game,
    title: rule.title,
    text: rule.text,
    marks: rule.marks.some(Boolean) ? rule.marks : undefined,
    url: routes.rule(rule),
    provenance: rule.provenance,
    widgetUrl: widgetUrl(rule, game, routes),
    pieceUrl: pieceUrl(rule, game, routes),
    figureUrl: figureUrl(rule, game, routes),
  }));
}

/** The `source` field of rules.json. */
export function sourceLine(provenance: Provenance): string {
  switch (provenance.standing) {
    case 'rulebook':
      return provenance.section;
    case 'reported':
      return provenance.sources.map(({ title, url }) => `${title} (${url})`).join('; ');
    case 'ruling':
      return `Other reading: ${provenance.other} Our reason: ${provenance.why}`;
    case 'stand-in':
      return `In your box: ${provenance.real}`;
  }
}
