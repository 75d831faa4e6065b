import { cacheNames, copyResponse } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';
import type { Build, Progress } from './messages.ts';

const AT_ONCE = 6;
/** The seconds after which a file that has not arrived is given up, until the next try. */
const PATIENCE = 120;

export const NOT_FOUND_PAGE = '404.html';

/** One build's files in the browser's cache. Workbox names them, but would fetch them one at a time. */
export class Stock {
  readonly precache = new PrecacheController();
  #storing: Promise<void> | undefined;
  #game = '';

  constructor(readonly build: Build) {
    this.precache.addToCacheList(build.files);
  }

  async progress(game = ''): Promise<Progress> {
    const isStoring = !!this.#storing;
    const missing = await this.#missing();
    const { files, megabytes } = this.build;
    const hasGame = !!game && !this.#needs(game).some((url) => missing.has(url));
    return { share: 1 - missing.size / files.length, hasGame, isStoring, megabytes };
  }

  /** Tries once for each file that is missing. What has arrived is kept, whatever becomes of the rest. */
  store(game = ''): Promise<void> {
    this.#game = game;
    return (this.#storing ??= this.#storeMissing().finally(() => (this.#storing = undefined)));
  }

  #needs(game: string): string[] {
    const { files, needs } = this.build;
    return [...(needs[game] ?? []), ...(needs[''] ?? [])].flatMap((at) => files[at]?.url ?? []);
  }

  #keyOf(url: string): string {
    return this.precache.getCacheKeyForURL(url) ?? url;
  }

  async #missing(): Promise<Set<string>> {
    const cache = await caches.open(cacheNames.precache);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const urls = this.build.files.map(({ url }) => url);
    return new Set(urls.filter((url) => !held.has(this.#keyOf(url))));
  }

  async #storeMissing(): Promise<void> {
    const cache = await caches.open(cacheNames.precache);
    const queue = await this.#missing();
    const work = async (): Promise<void> => {
      while (queue.size > 0) {
        const [first = ''] = queue;
        // Another game may have been opened meanwhile.
        const url = this.#needs(this.#game).find((each) => queue.has(each)) ?? first;
        queue.delete(url);
        await fetchFile(url)
          .then((response) => cache.put(this.#keyOf(url), response))
          .catch(() => undefined);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }
}

async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url, {
    // A name with a hash always means the same file.
    cache: url.includes('/_astro/') ? 'default' : 'no-cache',
    priority: 'low',
    signal: AbortSignal.timeout(PATIENCE * 1000),
  });
  // Some hosts give that page its own status, even when it is asked for by name.
  const isExpected = response.status === 404 && url.endsWith(`/${NOT_FOUND_PAGE}`);
  if (!response.ok && !isExpected) throw new Error(`${url} answered ${response.status}`);
  // A browser refuses a redirected response as a page.
  return response.redirected ? copyResponse(response) : response;
}
