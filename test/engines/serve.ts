import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll } from 'vitest';
import { createRelay } from '../../scripts/relay.ts';
import { baseOf, siteServer } from '../../scripts/site-server.ts';

/** The address of the built site, which is served with its relay until the file's tests are over. */
export async function serveSite() {
  const folder = process.env.SITE!;
  const base = baseOf(folder)!;
  const relay = await createRelay();
  const server = siteServer(folder, base, { relay });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => {
    relay.close();
    server.close().closeAllConnections();
  });
  return new URL(base, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}
