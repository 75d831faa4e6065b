// Astro gives a page the styles of everything that its route could import, which is all the games'.
// A component's rules carry its scope, so the page's markup and scripts tell which of them it uses.
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy, memoize, uniqBy } from 'es-toolkit';
import postcss, { type ChildNode } from 'postcss';
import { ASSETS, type Assets } from './assets.ts';

const STYLE = /<style>(.*?)<\/style>/gs;
const ISLAND = /<astro-island [^>]*>/g;
const DRAWING = /<(figure|astro-island)\b/g;
/** A game's plain stylesheet marks its rules with a class of its own, `scope-<name>`. */
const SCOPE = /\bscope-[a-z]+|svelte-[\da-z]+|data-astro-cid-[\da-z]+/g;

/** The most bytes of CSS that a page may hold. */
const MOST_INLINE = 30_000;
/** Fewer bytes than this are not worth a request. */
const LEAST_SHEET = 4000;

/** One rule, inside any queries that hold it. It applies only where all its scopes are. */
interface Piece {
  readonly css: string;
  readonly queries: readonly string[];
  readonly scopes: readonly string[];
}

function piecesIn(nodes: readonly ChildNode[], queries: readonly string[] = []): Piece[] {
  return nodes.flatMap((node): Piece[] => {
    if (node.type === 'atrule' && /^(media|supports|container)$/.test(node.name)) {
      return piecesIn(node.nodes ?? [], [...queries, `@${node.name} ${node.params}`]);
    }
    const heads = node.type === 'rule' ? node.selectors : ['params' in node ? node.params : ''];
    const [first = [], ...others] = heads.map((head): string[] => head.match(SCOPE) ?? []);
    const scopes = first.filter((scope) => others.every((each) => each.includes(scope)));
    return [{ css: node.toString(), queries, scopes }];
  });
}

const parse = memoize((css: string) => piecesIn(postcss.parse(css).nodes));

const piecesOf = (html: string): Piece[] =>
  [...html.matchAll(STYLE)].flatMap(([, css = '']) => parse(css));

function print(pieces: readonly Piece[]): string {
  const isRun = (a?: Piece, b?: Piece): boolean => a?.queries.join() === b?.queries.join();
  return pieces
    .map((piece, at) => {
      const { css, queries } = piece;
      const opening = isRun(pieces[at - 1], piece) ? [] : queries.map((query) => `${query}{`);
      const closing = isRun(piece, pieces[at + 1]) ? '' : '}'.repeat(queries.length);
      return opening.join('') + css + closing;
    })
    .join('');
}

function usedBy(texts: readonly string[]): (piece: Piece) => boolean {
  const present = new Set(texts.flatMap((text) => text.match(SCOPE) ?? []));
  return ({ scopes }) => scopes.every((scope) => present.has(scope));
}

const isSvelte = ({ scopes }: Piece): boolean => scopes.some((each) => !each.includes('astro'));

/** The scripts that this markup can load. */
const codeOf = (markup: string, assets: Assets): string[] =>
  assets.reachedFrom(markup).map((name) => assets.texts.get(name) ?? '');

/** All that the Svelte components of these pages may ever show. */
function sheetFor(pages: readonly string[], assets: Assets): string {
  const rules = pages.flatMap((html) => {
    const markup = html.replace(STYLE, '');
    const isUsed = usedBy([markup, ...codeOf(markup, assets)]);
    return piecesOf(html).filter((piece) => isSvelte(piece) && isUsed(piece));
  });
  return print(uniqBy(rules, (piece) => print([piece])));
}

/**
 * A page with only the styles of what it shows. If even those are too many, it keeps as many
 * drawings' as fit, and the rest of the page waits for the sheet.
 */
function trimmed(html: string, sheet: string | undefined, assets: Assets): string {
  const pieces = piecesOf(html);
  const markup = html.replace(STYLE, '');
  const scripts = codeOf(sheet ? markup.replace(ISLAND, '') : markup, assets);
  const isOnPage = usedBy([markup, ...scripts]);
  const cuts = sheet ? [...markup.matchAll(DRAWING)].map(({ index }) => index) : [];
  for (const cut of [markup.length, ...cuts.reverse()]) {
    const isEarly = usedBy([markup.slice(0, cut), ...scripts]);
    const css = print(pieces.filter((piece) => (isSvelte(piece) ? isEarly : isOnPage)(piece)));
    if (css.length > MOST_INLINE) continue;
    const link = cut < markup.length ? `<link rel="stylesheet" href="${sheet}">` : '';
    return (markup.slice(0, cut) + link + markup.slice(cut))
      .replace('</head>', () => `<style>${css}</style></head>`)
      .replaceAll('<astro-island ', sheet ? `$&data-styles="${sheet}" ` : '$&');
  }
  throw new Error(`A page needs over ${MOST_INLINE} bytes of CSS: ${/<title>[^<]*/.exec(html)}`);
}

/** Trims each page, keyed by its path, and writes a sheet for each folder, which `client:start` loads. */
export async function splitStyles(
  site: string,
  base: string,
  pages: ReadonlyMap<string, string>,
  assets: Assets,
): Promise<Map<string, string>> {
  const split = new Map<string, string>();
  const folders = groupBy([...pages], ([path]) => path.split('/')[0] ?? '');
  for (const [folder, own] of Object.entries(folders)) {
    const css = sheetFor(
      own.map(([, html]) => html),
      assets,
    );
    const file = `${ASSETS}/${folder}.${createHash('sha256').update(css).digest('hex').slice(0, 8)}.css`;
    const sheet = css.length < LEAST_SHEET ? undefined : base + file;
    for (const [path, html] of own) split.set(path, trimmed(html, sheet, assets));
    if (sheet) await writeFile(join(site, file), css);
  }
  return split;
}
