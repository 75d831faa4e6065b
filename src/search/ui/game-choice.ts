import type { GameContent } from '#src/catalogue/types.ts';
import { accentStyle } from '#src/site/accent.ts';

/** A game as the search screen shows it. */
export interface GameChoice {
  slug: string;
  title: string;
  style: string;
  /** A question to offer before anything is typed. */
  example: string | undefined;
}

export function gameChoices(games: GameContent[]): GameChoice[] {
  return games.map(({ slug, facts, rules, mistakes }) => ({
    slug,
    title: facts.shortTitle,
    style: accentStyle(facts.accent),
    example: rules.find(({ id }) => id === mistakes[0]?.rule)?.asks[0],
  }));
}
