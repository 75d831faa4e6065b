import { LEARNING } from '#src/catalogue/pages.ts';
import type { GameContent } from '#src/catalogue/types.ts';
import type { PageLink } from '#src/reference/sections.ts';
import { routes } from '#src/site/site.ts';

export type LearningPage = keyof typeof LEARNING;

/** A game without a guide has only its lessons. */
export function learningLinks({ slug, guides }: GameContent): (PageLink & { short: string })[] {
  const pages =
    guides.length > 0 ? (Object.keys(LEARNING) as LearningPage[]) : (['learn'] as const);
  return pages.map((page) => ({ ...LEARNING[page], href: routes.game(slug, page) }));
}

export function whereLearningBegins({ slug, guides }: GameContent): string {
  return routes.game(slug, guides.length > 0 ? 'how-to-play' : 'learn');
}
