import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { watchNetwork } from '../quiet-network.ts';

/** Starts counting a page's JavaScript, inline and workers included. The result gives gzipped kB. */
export function weighScripts(page: Page): () => Promise<number> {
  const quiet = watchNetwork(page);
  const bodies = new Map<string, Promise<Buffer>>();
  page.context().on('request', (request) => {
    const url = request.url();
    if (!new URL(url).pathname.endsWith('.js')) return;
    bodies.set(
      url,
      fetch(url).then(async (reply) => Buffer.from(await reply.arrayBuffer())),
    );
  });
  return async () => {
    await quiet();
    const inline = await page.locator('script:not([src], [type*="json"])').allTextContents();
    const scripts = [...(await Promise.all(bodies.values())), inline.join('')];
    return scripts.reduce((total, script) => total + gzipSync(script).length, 0) / 1000;
  };
}
