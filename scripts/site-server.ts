import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';
import { RELAY_FILE, type RelayFile } from '#src/room/relay-file.ts';
import { refuseUpgrade, type Relay } from './relay.ts';

type Middleware = (...args: [unknown, unknown, () => void]) => void;

/** The base path that a site was built for, or undefined if the folder holds no site. */
export function baseOf(site: string): string | undefined {
  const manifest = join(site, 'manifest.webmanifest');
  if (!existsSync(manifest)) return undefined;
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { scope: string }).scope;
}

/** The outside relay that a site was built for, if any. */
export function outsideRelayOf(site: string): string | undefined {
  const file = join(site, RELAY_FILE);
  if (!existsSync(file)) return undefined;
  return (JSON.parse(readFileSync(file, 'utf8')) as RelayFile).url ?? undefined;
}

const RELAY_PATH = 'relay';

export interface Rooms {
  /** The relay to run on the site's own port. */
  readonly relay?: Relay;
  /** Where phones can reach this server. */
  origin?(): string | undefined;
}

/** Serves a built site as a static host would: compressed, under its base path, with its 404 page. */
export function siteServer(site: string, base: string, { relay, origin }: Rooms = {}): Server {
  const notFoundPage = join(site, '404.html');
  const files = sirv(site, { dev: true, etag: true });
  // Its types are Express's, but it needs only Node's request and response.
  const compress = compression() as Middleware;

  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(existsSync(notFoundPage) ? readFileSync(notFoundPage) : 'Not found');
    };
    const url = request.url ?? '/';
    if (url === base + RELAY_FILE) {
      const relayUrl = relay ? RELAY_PATH : (outsideRelayOf(site) ?? null);
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(JSON.stringify({ url: relayUrl, origin: origin?.() } satisfies RelayFile));
    } else if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      compress(request, response, () => files(request, response, notFound));
    } else if (url === '/' || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      notFound();
    }
  });
  return server.on('upgrade', (request, socket, head) => {
    if (relay && request.url === base + RELAY_PATH) relay.upgrade(request, socket, head);
    else refuseUpgrade(socket, '404 Not Found');
  });
}
