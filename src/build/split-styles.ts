// Astro gives a page the styles of everything that its route could import, which is all the games'.
// A component's rules carry its scope, so the page's markup and scripts tell which of them it uses.
import { difference, groupBy, uniq } from 'es-toolkit';
import type { Assets } from './assets.ts';
import { parseRules, printRules, usedBy, type CssRule } from './css-rules.ts';

const STYLE = /<style>(.*?)<\/style>/gs;
const DRAWING = /<(figure|astro-island)\b.*?<\/\1>/gs;

/** The most bytes of CSS that a page may hold. */
const MOST_INLINE = 30_000;

interface Page {
  readonly path: string;
  readonly folder: string;
  readonly isOfGame: boolean;
  readonly markup: string;
  /** The rules for all that it may ever show. */
  readonly rules: readonly CssRule[];
  /** Those for what it shows outside its figures and islands. */
  readonly textRules: readonly CssRule[];
}

function readPage(path: string, html: string, assets: Assets): Page {
  const given = [...html.matchAll(STYLE)].flatMap(([, css = '']) => parseRules(css));
  const markup = html.replace(STYLE, '');
  const rulesOf = (part: string): CssRule[] =>
    usedBy(given, [part, ...assets.reachedFrom(part).map((name) => assets.texts.get(name) ?? '')]);
  return {
    path,
    folder: path.split(/[/.]/)[0] ?? '',
    isOfGame: /<html [^>]*data-of=/.test(markup),
    markup,
    rules: rulesOf(markup),
    textRules: rulesOf(markup.replace(DRAWING, '')),
  };
}

/** For each of these rules, the folders whose pages use it. */
function usersOf(
  pages: readonly Page[],
  rulesOf: (page: Page) => readonly CssRule[],
): Map<CssRule, Set<string>> {
  const users = new Map<CssRule, Set<string>>();
  for (const page of pages) {
    for (const rule of rulesOf(page)) {
      users.set(rule, (users.get(rule) ?? new Set<string>()).add(page.folder));
    }
  }
  return users;
}

/** The rules of the text in more than one folder. One with no scope must be on every page. */
function commonRules(pages: readonly Page[]): CssRule[] {
  return [...usersOf(pages, ({ textRules }) => textRules)].flatMap(([rule, folders]) => {
    const isCommon =
      rule.scopes.length > 0 ? folders.size > 1 : pages.every(({ rules }) => rules.includes(rule));
    return isCommon ? rule : [];
  });
}

const link = (href: string): string => `<link rel="stylesheet" href="${href}">`;

/**
 * Moves the pages' styles into one sheet for the text of all the games, and one for each folder's drawings.
 * A page, keyed by its path, keeps only the rules of its own text that are in neither.
 */
export async function splitStyles(
  built: ReadonlyMap<string, string>,
  assets: Assets,
): Promise<Map<string, string>> {
  const pages = [...built].map(([path, html]) => readPage(path, html, assets));
  const gamePages = pages.filter(({ isOfGame }) => isOfGame);
  const common = commonRules(gamePages);
  const commonSheet = await assets.add('common.css', printRules(common));
  const games = usersOf(gamePages, ({ rules }) => rules);
  // The few other pages, such as search, would use less than half of it.
  const sharedBy = ({ isOfGame }: Page): CssRule[] => (isOfGame ? common : []);

  const split = new Map<string, string>();
  for (const [folder, own] of Object.entries(groupBy(pages, ({ folder }) => folder))) {
    // The data page loads each game's code to read its saves, and draws none of them.
    const isAnothers = (rule: CssRule): boolean =>
      games.get(rule)?.size === 1 && !games.get(rule)?.has(folder);
    const drawingRules = (page: Page): CssRule[] =>
      difference(page.rules, [...sharedBy(page), ...page.textRules]).filter(
        (rule) => !isAnothers(rule),
      );
    const needs = new Map(own.map((page) => [page, drawingRules(page)]));
    const drawn = uniq([...needs.values()].flat());
    const sheet = drawn.length > 0 && (await assets.add(`${folder}.css`, printRules(drawn)));

    for (const [page, needed] of needs) {
      const css = printRules(difference(page.textRules, sharedBy(page)));
      if (css.length > MOST_INLINE) {
        throw new Error(`${page.path} needs over ${MOST_INLINE} bytes of CSS`);
      }
      // The sheet holds up only what comes after the first drawing.
      const isDrawn = sheet && needed.length > 0;
      const cut = isDrawn ? page.markup.search(DRAWING) : 0;
      const html =
        page.markup.slice(0, cut) + (isDrawn ? link(sheet) : '') + page.markup.slice(cut);
      const head = (page.isOfGame ? link(commonSheet) : '') + (css && `<style>${css}</style>`);
      split.set(
        page.path,
        html.replace('</head>', () => `${head}</head>`),
      );
    }
  }
  return split;
}
