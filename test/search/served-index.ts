import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { entriesOf } from '#src/catalogue/entry.ts';
import type { Catalogue } from '#src/catalogue/types.ts';
import { buildIndexFiles, type IndexFiles } from '#src/search/build/index-files.ts';
import { recordsOf } from '#src/search/build/records.ts';
import { Engine } from '#src/search/engine.ts';
import { Library } from '#src/search/library.ts';
import { loadPagefind, type Pagefind } from '#src/search/pagefind.ts';
import { Routes } from '#src/site/routes.ts';
import type { Find } from './rates.ts';

export const routes = new Routes('/');

export interface ServedIndex {
  library: Library;
  engine: Engine;
  find: Find;
  close(): void;
}

/** The index folder, and each game's entries. */
export async function filesOf({ games }: Pick<Catalogue, 'games'>): Promise<IndexFiles> {
  const files = await buildIndexFiles(
    games.map((game) => recordsOf(game, routes)),
    routes,
  );
  for (const game of games) {
    files.set(
      routes.entries(game.slug).slice(1),
      Buffer.from(JSON.stringify(entriesOf(game, routes))),
    );
  }
  return files;
}

/** Serves an index on this machine, and searches it with Pagefind's own browser script. */
export async function serveIndex(
  files: IndexFiles,
  alter = (pagefind: Pagefind): Pagefind => pagefind,
): Promise<ServedIndex> {
  const server = createServer(({ url = '' }, response) => {
    const content = files.get(url.slice(1).replace(/\?.*/, ''));
    // Searching holds this thread for seconds, and a kept connection would time out as it is reused.
    response.writeHead(content ? 200 : 404, { Connection: 'close' }).end(content);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const script = `data:text/javascript;base64,${Buffer.from(files.get('pagefind.js') ?? []).toString('base64')}`;
  const library = await Library.open(folder, loadPagefind(script, folder).then(alter));
  const engine = new Engine(library);
  return {
    library,
    engine,
    find: async (text, game) => (await engine.search(text, game)).hits.map(({ entry }) => entry.id),
    close: () => server.close().closeAllConnections(),
  };
}
