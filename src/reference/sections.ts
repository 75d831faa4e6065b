import { AIDS, PLAYING } from '#src/catalogue/pages.ts';
import type { GameContent } from '#src/catalogue/types.ts';
import { routes } from '#src/site/site.ts';

export interface PageLink {
  title: string;
  summary: string;
  href: string;
  icon?: string;
}

export function topicLinks({ slug, topics }: GameContent): PageLink[] {
  return topics.map((topic) => ({ ...topic, href: routes.topic(slug, topic.slug) }));
}

export function aidLinks({ slug }: GameContent): PageLink[] {
  return (Object.keys(AIDS) as (keyof typeof AIDS)[]).map((page) => ({
    ...AIDS[page],
    href: page === 'all' ? routes.topic(slug, page) : routes.game(slug, page),
  }));
}

export function playingLinks({ slug }: GameContent): (PageLink & { short: string })[] {
  return (Object.keys(PLAYING) as (keyof typeof PLAYING)[]).map((page) => ({
    ...PLAYING[page],
    href: routes.game(slug, page),
  }));
}
