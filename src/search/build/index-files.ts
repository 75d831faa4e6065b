import * as pagefind from 'pagefind';
import { minify } from 'terser';
import type { Routes } from '../../site/routes.ts';
import { FIELDS, GAMES_FILE, LEXICON_FILE, ORDER, tokenOf } from '../index-format.ts';
import { gamesFile, lexiconOf } from './lexicon.ts';
import { passagesOf, type GameRecords } from './records.ts';

/** The files of the index folder, by their paths within it. */
export type IndexFiles = Map<string, Uint8Array>;

/** Our terms are already stems, and Pagefind has no stemmer for an undetermined language. */
const LANGUAGE = 'und';
/** The rest are Pagefind's screens, its worker, and fragments, which would repeat the entries. */
const [ENGINE_SCRIPT, ENGINE_WASM] = ['pagefind.js', 'wasm.unknown.pagefind'];
const INDEX_FILES = /^pagefind-entry\.json$|\.pf_(meta|index)$/;

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0)
    throw new Error(`Pagefind could not build the index: ${errors.join('; ')}`);
}

async function minified(script: Uint8Array): Promise<Uint8Array> {
  const { code = '' } = await minify(Buffer.from(script).toString(), { module: true });
  return Buffer.from(code);
}

async function pagefindFiles(
  records: Omit<pagefind.CustomRecord, 'language'>[],
): Promise<IndexFiles> {
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(`Pagefind could not start: ${errors.join('; ')}`);
  const add = (record: (typeof records)[number]): Promise<pagefind.NewFileResponse> =>
    index.addCustomRecord({ ...record, language: LANGUAGE });
  (await Promise.all(records.map(add))).forEach(check);
  const built = await index.getFiles();
  check(built);
  return new Map(built.files.map(({ path, content }) => [path.replace(/\\/g, '/'), content]));
}

/** Builds a Pagefind index for each game, with its lexicon, so that a chosen game loads no other's. */
export async function buildIndexFiles(games: GameRecords[], routes: Routes): Promise<IndexFiles> {
  const files: IndexFiles = new Map();
  const addJson = (path: string, data: unknown): unknown =>
    files.set(path, Buffer.from(JSON.stringify(data)));
  try {
    // The games' indexes are merged into this one, which brings the engine.
    for (const [path, content] of await pagefindFiles([{ url: '/', content: 'tableside' }])) {
      if (path === ENGINE_SCRIPT) files.set(path, await minified(content));
      else if (path === ENGINE_WASM || INDEX_FILES.test(path)) files.set(path, content);
    }
    for (const game of games) {
      const records = game.records.map((record, order) => {
        const passages = passagesOf(record);
        const words = FIELDS.flatMap((field) => passages[field].flat());
        const content = words.map(({ term }) => tokenOf(term)).join(' ');
        return { url: `/${game.slug}/${order}`, content, sort: { [ORDER]: String(order) } };
      });
      for (const [path, content] of await pagefindFiles(records)) {
        if (INDEX_FILES.test(path)) files.set(`${game.slug}/${path}`, content);
      }
      addJson(`${game.slug}/${LEXICON_FILE}`, lexiconOf(game, games));
    }
  } finally {
    await pagefind.close();
  }
  addJson(GAMES_FILE, gamesFile(games, routes));
  return files;
}
