import { beforeAll, expect, test } from 'vitest';
import type { Browser } from './browser.ts';
import { click } from './click.ts';
import { openFirefox } from './firefox.ts';
import { serveSite } from './serve.ts';
import { openWebKit } from './webkit.ts';

const site = await serveSite();
const browsers: Record<string, Browser> = {};

beforeAll(async () => {
  browsers.Firefox = await openFirefox(site);
  browsers.WebKit = await openWebKit();
  return () => Promise.all(Object.values(browsers).map((each) => each.close()));
});

const mark = (browser: Browser, name: string) =>
  browser.evaluate(`document.querySelector('[data-${name}]')?.dataset.${name} ?? null`);

test.each([
  ['WebKit', 'Firefox'],
  ['Firefox', 'WebKit'],
])('%s joins a room that %s hosts, and they play on after both reload', async (...names) => {
  const [guest, host] = names.map((name) => browsers[name]!) as [Browser, Browser];
  const expectMoves = async (count: number) => {
    for (const each of [host, guest]) await expect.poll(() => mark(each, 'moves')).toBe(`${count}`);
  };
  await host.goto(new URL('patatrap-quest/play/?seats=guest,human&seed=7&pace=instant', site).href);
  await expect.poll(() => mark(host, 'invite')).not.toBeNull();
  await guest.goto((await mark(host, 'invite')) as string);
  await click(guest, '[data-join]');
  await click(guest, '[data-suggested]');
  await expectMoves(1);

  await host.reload();
  await guest.reload();
  await click(guest, '[data-suggested]');
  await expectMoves(2);
});
