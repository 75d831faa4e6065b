import type { GameContent } from '#src/catalogue/types.ts';
import type { PageLink } from '#src/reference/sections.ts';
import { routes } from '#src/site/site.ts';

/** The ways to learn a game, in the order that a newcomer wants them. */
export const LEARNING = {
  'how-to-play': {
    title: 'How to play',
    short: 'Read',
    summary: 'The whole game on one illustrated page.',
    icon: 'book-open',
  },
  watch: {
    title: 'Watch a round',
    short: 'Watch',
    summary: 'A round that plays itself, step by step.',
    icon: 'circle-play',
  },
  learn: {
    title: 'Lessons',
    short: 'Try',
    summary: 'Make the moves yourself, one idea at a time.',
    icon: 'graduation-cap',
  },
  teach: {
    title: 'Teach it',
    short: 'Teach',
    summary: 'Two minutes to say aloud, and a quiz.',
    icon: 'megaphone',
  },
  pieces: {
    title: 'Pieces',
    short: 'Pieces',
    summary: 'What each thing in the box is for.',
    icon: 'shapes',
  },
} as const;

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
