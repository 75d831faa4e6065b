import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from '@playwright/test';

/** The milliseconds without a request after which a page is taken to have all that it wants. */
const QUIET = 500;

/**
 * Starts following a page's requests. The result waits until none has been open for a while.
 * Playwright's `networkidle` fires once for a page at most, and on a busy machine sometimes never.
 */
export function watchNetwork(page: Page): () => Promise<void> {
  const open = new Set<Request>();
  let events = 0;
  const finish = (request: Request): void => void (open.delete(request), events++);
  page.on('request', (request) => void (open.add(request), events++));
  page.on('requestfinished', finish).on('requestfailed', finish);
  return async () => {
    for (let seen = -1; !page.isClosed() && (open.size > 0 || seen !== events);) {
      seen = events;
      await sleep(QUIET);
    }
  };
}

/** Opens a page, and waits for all that it fetches by itself. */
export async function loadWhole(page: Page, address: string): Promise<void> {
  const quiet = watchNetwork(page);
  await page.goto(address);
  await quiet();
}
