import { loadCatalogue } from './load.ts';
import { MAIN_GUIDE } from './schema.ts';
import type { Catalogue, GameContent, Rule } from './types.ts';

/** The development server rereads the content, but not for every entry on a page. */
const KEEP_MS = import.meta.env.DEV ? 500 : Infinity;

let cached: Catalogue | undefined;
let usedAt = 0;

/** The catalogue, for pages as they are built. */
export function catalogue(): Catalogue {
  if (!cached || Date.now() - usedAt > KEEP_MS) cached = loadCatalogue();
  usedAt = Date.now();
  return cached;
}

export function gameContent(slug: string | undefined): GameContent {
  const game = catalogue().games.find((each) => each.slug === slug);
  if (!game) throw new Error(`There is no game in content/${slug}/`);
  return game;
}

export function ruleById(id: string): Rule {
  const rule = catalogue().rules.get(id);
  if (!rule) throw new Error(`No page defines the rule "${id}"`);
  return rule;
}

/** `getStaticPaths` for a page that every game has. */
export function eachGame(): { params: { game: string } }[] {
  return catalogue().games.map(({ slug }) => ({ params: { game: slug } }));
}

/** For the pages that come with a guide. */
export function eachTaughtGame(): { params: { game: string } }[] {
  return eachGame().filter(({ params }) => gameContent(params.game).guides.length > 0);
}

export function eachTopic(): { params: { game: string; topic: string } }[] {
  return catalogue().games.flatMap((game) =>
    game.topics.map((topic) => ({ params: { game: game.slug, topic: topic.slug } })),
  );
}

export function eachGuide(): { params: { game: string; guide: string | undefined } }[] {
  return catalogue().games.flatMap(({ slug: game, guides }) =>
    guides.map(({ slug }) => ({ params: { game, guide: slug === MAIN_GUIDE ? undefined : slug } })),
  );
}
