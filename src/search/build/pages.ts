import { AIDS, LEARNING, PLAYING } from '../../catalogue/pages.ts';
import { MAIN_GUIDE } from '../../catalogue/schema.ts';
import type { GameContent } from '../../catalogue/types.ts';
import type { Routes } from '../../site/routes.ts';
import type { Page } from '../index-format.ts';

interface PageRecord {
  page: Page;
  /** What people call this kind of page. A query must say one of these. */
  asks: string[];
  /** Other words that such a query may have. */
  about: string[];
}

const NAMES: Record<keyof (typeof AIDS & typeof LEARNING & typeof PLAYING), string> = {
  play: 'guided game, play online, play the computer, multiplayer, play on phones, join by phone',
  companion: 'companion, helper app, tracker, score keeper, score pad, round counter',
  setup: 'setup, set up, checklist, check list',
  mistakes: 'common mistakes, easy to get wrong, easily missed rules, faq',
  aid: 'player aid, print, printable, cheat sheet, crib sheet, reference card, summary, pdf, quick reference',
  glossary: 'glossary, dictionary, list of terms, vocabulary',
  gaps: 'gaps, what the rulebook leaves out, missing rules',
  box: 'own box, own values, real card values',
  all: 'all rules, full rules, whole rulebook, complete rules',
  'how-to-play': 'how to play, guide, learn, overview, introduction, basics',
  watch: 'watch, video, demo, demonstration, example round, playthrough',
  learn: 'lessons, tutorial, course, practice',
  teach: 'teach, teaching script, cue cards, quiz, explain the game',
  pieces: 'pieces, components, gallery, pictures, icons, symbols',
};
/** Words that may come with a page's name. */
const ALSO: Partial<typeof NAMES> = {
  play: 'two several own each separate room friends bots against',
};
const FILLER = 'show find see open page game rules list';

/** A game's guides, aids and widgets. */
export function pagesOf(game: GameContent, routes: Routes): PageRecord[] {
  const { slug, guides, topics, rules } = game;
  const fixed = Object.entries({ ...(guides.length > 0 && LEARNING), ...PLAYING, ...AIDS }).map(
    ([name, { title }]) => {
      const page = name as keyof typeof NAMES;
      const url = page === 'all' ? routes.topic(slug, page) : routes.game(slug, page);
      return {
        page: { title, url },
        asks: NAMES[page].split(', '),
        about: [FILLER, ALSO[page] ?? ''],
      };
    },
  );
  const further = guides
    .filter((guide) => guide.slug !== MAIN_GUIDE)
    .map(({ slug: guide, title }) => ({
      page: { title, url: routes.guide(slug, guide) },
      asks: ['how to play', 'guide', 'learn'].map((each) => `${each} ${guide}`),
      about: [title],
    }));
  const widgets = topics.flatMap((topic) =>
    topic.widgets.map((scene) => {
      const titles = rules.filter(({ widget }) => widget === scene).map(({ title }) => title);
      const url = routes.widget(slug, topic.slug, scene);
      return {
        page: { title: `Try it: ${titles[0] ?? topic.title}`, url },
        asks: ['widget', 'calculator', 'example', 'simulator'],
        about: [scene, topic.title, ...titles],
      };
    }),
  );
  const data = {
    page: { title: 'Your data', url: routes.data() },
    asks: ['backup', 'saved games', 'stored data'],
    about: [FILLER],
  };
  return [...fixed, ...further, ...widgets, data];
}
