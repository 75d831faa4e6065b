import { afterAll } from 'vitest';
import { host } from '../browser/servers.ts';

/** The address of the built site, which is served with its relay until the file's tests are over. */
export async function serveSite() {
  const { home, stop } = await host(process.env.SITE!, { hasRelay: true });
  afterAll(stop);
  return new URL(home.replace('localhost', '127.0.0.1'));
}
