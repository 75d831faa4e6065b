import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { chromium, type Page } from '@playwright/test';
import { buildSite } from '../build-site.ts';
import { CHROMIUM_ARGS, findChromium } from '../chromium.ts';
import { fail } from '../command-line.ts';
import { createRelay } from '../relay.ts';
import { baseOf, siteServer } from '../site-server.ts';

let built: string | undefined;

/** The folder of a fresh build, made once a run. `SITE` names a build to use instead. */
export const builtSite = (): string => (built ??= process.env.SITE || buildSite('benchmark', '/'));

export async function serving<Result>(
  site: string,
  use: (home: string) => Promise<Result>,
): Promise<Result> {
  const base = baseOf(site) ?? fail(`There is no site in ${site}.`);
  const relay = await createRelay();
  const server = siteServer(site, base, { relay }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await use(`http://localhost:${(server.address() as AddressInfo).port}${base}`);
  } finally {
    relay.close();
    server.close().closeAllConnections();
  }
}

/** Each call of `phone` opens a page that shares no storage with the others. */
export function onPhones<Result>(
  site: string,
  use: (phone: () => Promise<Page>) => Promise<Result>,
): Promise<Result> {
  return serving(site, async (baseURL) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGS });
    try {
      const viewport = { width: 390, height: 844 };
      const options = { baseURL, viewport, hasTouch: true, bypassCSP: true };
      return await use(() => browser.newPage({ ...options, serviceWorkers: 'block' }));
    } finally {
      await browser.close();
    }
  });
}

export function onPhone<Result>(
  site: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  return onPhones(site, async (phone) => use(await phone()));
}
