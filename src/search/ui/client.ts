import { wrap, type Remote } from 'comlink';
import { withDeadline } from '#src/site/deadline.ts';
import { ownsBox } from '#src/site/owner.ts';
import { routes } from '#src/site/site.ts';
import { INDEX_FOLDER } from '../index-format.ts';
import type { Outcome } from '../outcome.ts';
import type { SearchWorker } from '../worker.ts';
import { gamesOnSite } from './games-on-site.ts';

/** The seconds after which the worker counts as hung. They include fetching the index. */
const PATIENCE = 30;

let worker: Worker | undefined;
let ready: Promise<Remote<SearchWorker>> | undefined;

async function start(game: string | undefined): Promise<Remote<SearchWorker>> {
  const started = new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });
  worker = started;
  const failed = new Promise<never>((_, reject) => {
    started.addEventListener('error', () => reject(new Error('its script did not load')));
  });
  const remote = wrap<SearchWorker>(started);
  await Promise.race([
    remote.load(new URL(routes.file(INDEX_FOLDER), location.href).href, game),
    failed,
  ]);
  return remote;
}

/** After a failure the next call starts a new worker, since Pagefind remembers failed requests. */
async function withWorker<T>(
  game: string | undefined,
  use: (remote: Remote<SearchWorker>) => Promise<T>,
): Promise<T> {
  const attempt = (ready ??= start(game));
  try {
    return await withDeadline(attempt.then(use), PATIENCE, 'it took too long');
  } catch (error) {
    if (ready === attempt) {
      worker?.terminate();
      ready = undefined;
    }
    throw error;
  }
}

/** Loads the index ahead of the first query, which will report any failure. */
export function warmUp(game: string | undefined): void {
  withWorker(game, async () => {}).catch(() => {});
}

export function search(text: string, game: string | undefined): Promise<Outcome> {
  const owned = gamesOnSite().flatMap(({ slug }) => (ownsBox(slug) ? slug : []));
  return withWorker(game, (remote) => remote.search(text, game, owned));
}
