import * as v from 'valibot';
import { routes } from '#src/site/site.ts';
import { RELAY_FILE, RelayFile } from './relay-file.ts';

export interface Relay {
  /** The WebSocket address of the broker. */
  readonly url: string;
  /** The origin at which other devices can open this site, if there is one. */
  readonly origin: string | undefined;
}

export const NO_RELAY = {
  none: 'Playing on several phones is off, because this copy of Tableside has no relay to pass their messages. To turn it on, run “tableside --host 0.0.0.0” on a computer on your Wi-Fi, or ask whoever runs this site to build it with RELAY_URL.',
  offline: 'Playing on several phones needs a connection, and this site cannot be reached now.',
} as const;

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
/** The seconds to wait for the site to say where its relay is. */
const PATIENCE = 8;

/** Asks the site where its relay is. Otherwise it gives the reason why there is none. */
export async function findRelay(): Promise<Relay | keyof typeof NO_RELAY> {
  const file = new URL(routes.file(RELAY_FILE), location.href);
  const options = { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE * 1000) } as const;
  const response = await fetch(file, options).catch(() => undefined);
  if (!response || response.status >= 500) return 'offline';
  const data: unknown = await response.json().catch(() => undefined);
  if (!v.is(RelayFile, data) || !data.url) return 'none';
  return {
    url: new URL(data.url, file).href.replace(/^http/, 'ws'),
    origin: LOOPBACK.test(location.hostname) ? data.origin : location.origin,
  };
}
