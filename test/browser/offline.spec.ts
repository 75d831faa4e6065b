import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import { join } from 'node:path';
import { expect, type BrowserContext, type Page } from '@playwright/test';
import { writeServiceWorker } from '#src/offline/write-worker.ts';
import { buildSite } from '../../scripts/build-site.ts';
import { baseOf } from '../../scripts/site-server.ts';
import { catalogue } from './catalogue.ts';
import { host } from './servers.ts';
import { followCoach, movesMade, root, test } from './table.ts';

test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

const SITE = process.env.SITE!;

const scriptsOf = (page: Page) =>
  page.evaluate(() => [...document.scripts].map(({ src }) => src).join());

const ready = (page: Page) =>
  expect(page.getByText('Ready to use offline.')).toBeVisible({ timeout: 60_000 });

/** Turns a site into another build, in which every script has a new name and the old ones are gone. */
async function rename(site: string) {
  const scripts = readdirSync(join(site, '_astro')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.map((name) => name.replace(/\W/g, '\\$&')).join('|'), 'g');
  for (const path of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    // The browser may look for a new worker at any moment, so that changes only once, at the end.
    if (!/\.(html|js)$/.test(path) || path === 'sw.js') continue;
    const text = readFileSync(join(site, path), 'utf8').replace(names, 'next-$&');
    writeFileSync(join(site, path), text);
  }
  for (const name of scripts) {
    renameSync(join(site, '_astro', name), join(site, '_astro', `next-${name}`));
  }
  await writeServiceWorker(site);
}

test('after one visit, everything works with the server gone', async ({ page }) => {
  const { home, stop } = await host(SITE);
  await page.goto(home);
  await ready(page);
  stop();

  await page.goto(`${home}search?q=can+i+reroll&game=patatrap-quest`);
  await expect(page.locator('[data-rule-id="patatrap-reroll"]')).toBeVisible();

  await page.goto(`${home}patatrap-quest/rules/familiars?from=a-link#widget-reroll`);
  const widget = page.locator('astro-island:not([ssr]) [data-widget="reroll"]');
  await widget.getByText('Live statechart').tap();
  await expect(widget.locator('svg .now').last()).toBeVisible();

  for (const { slug } of catalogue.games) {
    if (!existsSync(`content/${slug}/play.mdx`)) continue;
    await page.goto(`${home}${slug}/play?seed=7&pace=instant`);
    await followCoach(page, 3);
    expect(await movesMade(page)).toBeGreaterThan(0);
    await page.goto(`${home}${slug}/companion/?players=3`);
    await expect(page.locator('[data-prompt]')).toBeVisible();
  }

  const pages = [
    ...readFileSync(join(SITE, 'sitemap-0.xml'), 'utf8').matchAll(/<loc>(.*?)<\/loc>/g),
  ];
  const paths = pages.map(([, url]) => new URL(url!).pathname);
  expect(paths.length).toBeGreaterThan(100);
  const answers = await page.evaluate(
    (all) => Promise.all(all.map(async (path) => (await fetch(path)).ok)),
    paths,
  );
  expect(answers).not.toContain(false);

  await page.goto(`${home}no-such-page/`);
  await expect(page).toHaveTitle(/not found/i);
});

/** Puts a host's habits in front of a server. `answer` returns true for a request that it has dealt with. */
function intercept(server: Server, answer: (...args: Parameters<RequestListener>) => unknown) {
  const [serve] = server.listeners('request');
  server.removeAllListeners('request');
  server.on('request', async (...args) => (await answer(...args)) || serve!(...args));
}

test('the open game and search are stored first, in parallel, and the rest after a break', async ({
  page,
}) => {
  const { home, server, stop } = await host(SITE);
  const counts = new Map<string, number>();
  const link = { isUp: false, open: 0, mostOpen: 0 };
  const order: string[] = [];
  intercept(server, async ({ url = '', headers }, response) => {
    if (url.endsWith('/404.html')) response.statusCode = 404;
    if (url.endsWith('/404.html')) return response.end(readFileSync(join(SITE, '404.html')));
    if (!headers.referer?.endsWith('sw.js')) return false;
    order.push(url);
    if (!link.isUp && url.includes('/avel/')) return response.destroy();
    counts.set(url, (counts.get(url) ?? 0) + 1);
    link.mostOpen = Math.max(link.mostOpen, ++link.open);
    await new Promise((done) => setTimeout(done, 10));
    link.open--;
  });
  await page.goto(`${home}rush-out/`);
  const status = page.locator('[data-offline="failed"]');
  await expect(status).toContainText('This game and search work offline', { timeout: 60_000 });
  const last = (part: string) => order.findLastIndex((url) => url.includes(part));
  const firstOfAnother = order.findIndex((url) => url.includes('/avel/rules/'));
  expect(Math.max(last('/rush-out/'), last('/search/'))).toBeLessThan(firstOfAnother);
  expect(link.mostOpen).toBeGreaterThan(2);

  link.isUp = true;
  await status.getByRole('button', { name: 'Try again' }).tap();
  await ready(page);
  expect([...counts].filter(([, count]) => count > 1)).toEqual([]);
  stop();
});

test('under Save-Data, nothing is stored until it is asked for', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await page.goto('./');
  const save = page.getByRole('button', { name: /^Save [\d.]+ MB$/ });
  await save.waitFor();
  expect(
    await page.evaluate(async () => !!(await caches.match('rules.json', { ignoreSearch: true }))),
  ).toBe(false);
  await save.tap();
  await ready(page);
});

async function update(page: Page, context: BrowserContext, rebuild: (site: string) => unknown) {
  const site = test.info().outputPath('site');
  cpSync(SITE, site, { recursive: true });
  const { home, stop } = await host(site);
  const other = await context.newPage();
  await other.goto(`${home}patatrap-quest/`);
  await ready(other);
  const othersScripts = await scriptsOf(other);
  await page.goto(`${home}patatrap-quest/play/?seed=7&pace=instant`);
  await followCoach(page, 4);

  await rebuild(site);
  await page.reload();
  const accept = page.getByRole('button', { name: 'Update' });
  await expect(accept).toBeVisible({ timeout: 60_000 });
  stop();
  await followCoach(page, 2);
  await page.locator('[data-suggested]').waitFor();
  const moves = await movesMade(page);
  const old = await scriptsOf(page);

  await accept.tap();
  await expect.poll(() => scriptsOf(page).catch(() => old)).not.toBe(old);
  await expect(root(page)).toHaveAttribute('data-moves', String(moves));
  await followCoach(page, 1);

  // The other tab still runs the old build, and has not loaded its search scripts yet.
  await other.keyboard.press('/');
  await other.locator('dialog [data-search-input]').fill('reroll');
  await expect(other.locator('[data-rule-id="patatrap-reroll"]')).toBeVisible();
  expect(await scriptsOf(other)).toBe(othersScripts);
}

test('an update is offered, and a game and another tab survive it', ({ page, context }) =>
  update(page, context, rename));

test('the same, between two real builds', { tag: '@long' }, async ({ page, context }) => {
  test.setTimeout(600_000);
  // Unminified, every script has a new text and a new name.
  const next = buildSite('next', baseOf(SITE)!, '--config test/browser/unminified.config.mjs');
  await update(page, context, (site) => {
    rmSync(site, { recursive: true });
    cpSync(next, site, { recursive: true });
  });
});
