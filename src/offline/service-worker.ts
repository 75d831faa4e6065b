// Answers every request from one build's files. The first build takes over at once, and is stored
// bit by bit. A newer one is stored whole, and then waits until someone accepts it.
import { NavigationRoute, registerRoute } from 'workbox-routing';
import type { Build, Progress, Request as Asked } from './messages.ts';
import { NOT_FOUND_PAGE, Stock } from './stock.ts';

/** Filled in by `write-worker.ts`. */
declare const BUILD: Build;

type WorkerEvent = Parameters<Stock['precache']['activate']>[0] & MessageEvent<Asked | undefined>;
/** The parts of a service worker's scope that are used here. Its own types clash with the DOM's. */
declare const self: {
  registration: { scope: string; active: unknown };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message',
    listener: (event: WorkerEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const { scope } = self.registration;
const RETIRED = `tableside-retired-${scope}`;
/** An empty cache, which exists until a whole build has been stored. */
const PARTIAL = `tableside-partial-${scope}`;
const stock = new Stock(BUILD);

/** A tab that is still running the last build may yet ask for scripts that this one has dropped. */
async function keepRetiredFiles(): Promise<void> {
  const current = new Set(BUILD.files.map(({ url }) => new URL(url, scope).pathname));
  await caches.delete(RETIRED);
  const names = (await caches.keys()).filter((name) => name.endsWith(scope));
  const retired = await caches.open(RETIRED);
  for (const name of names) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const { pathname } = new URL(request.url);
      const response = current.has(pathname) ? undefined : await cache.match(request);
      if (response) await retired.put(pathname, response);
    }
  }
}

async function install(): Promise<void> {
  if (!self.registration.active) await caches.open(PARTIAL);
  if (await caches.has(PARTIAL)) void self.skipWaiting();
  else {
    await stock.store();
    // The browser will install this worker again, and it will go on from here.
    if ((await stock.progress()).share < 1) throw new Error('Some files could not be stored');
  }
  await keepRetiredFiles();
}

async function progressOf(game: string | undefined): Promise<Progress> {
  const progress = await stock.progress(game);
  if (progress.share === 1) await caches.delete(PARTIAL);
  return progress;
}

async function answer({ data, ports: [port] }: WorkerEvent): Promise<void> {
  if (!data) return;
  if (data.type === 'SKIP_WAITING') return self.skipWaiting();
  const storing = data.type === 'STORE' && stock.store(data.game);
  port?.postMessage(await progressOf(data.game));
  if (storing) await storing.then(() => progressOf(data.game));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([stock.precache.activate(event), self.clients.claim()]));
});
self.addEventListener('message', (event) => event.waitUntil(answer(event)));

/** Pages read their own queries, and Pagefind adds one to defeat caches. */
async function stored({ pathname }: URL): Promise<Response | undefined> {
  const names = [pathname, `${pathname}/`, pathname.replace(/index\.html$/, '')];
  const name = names.find((each) => stock.precache.getCacheKeyForURL(each));
  const response = name ? await stock.precache.matchPrecache(name) : undefined;
  return response ?? caches.match(pathname, { cacheName: RETIRED });
}

/** A stored page may be of an older build than the server's, so it is used only if its scripts are stored too. */
async function page(request: Request, url: URL): Promise<Response> {
  const own = await stored(url);
  if (own && !(await caches.has(PARTIAL))) return own;
  return fetch(request).catch(
    async () => own ?? (await stock.precache.matchPrecache(NOT_FOUND_PAGE)) ?? Response.error(),
  );
}

registerRoute(new NavigationRoute(({ request, url }) => page(request, url)));
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request, url }) => {
    const own = await stored(url);
    if (!own) return fetch(request);
    const mayBeStale = !url.pathname.includes('/_astro/') && (await caches.has(PARTIAL));
    return mayBeStale ? fetch(request).catch(() => own) : own;
  },
);
