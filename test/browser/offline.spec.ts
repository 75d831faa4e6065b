import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { writeServiceWorker } from '#src/offline/write-worker.ts';
import { catalogue } from './catalogue.ts';
import { host } from './servers.ts';
import { followCoach, movesMade, root, test } from './table.ts';

test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

const SITE = process.env.SITE!;

const ready = (page: Page) =>
  expect(page.getByText('Ready to use offline.')).toBeVisible({ timeout: 60_000 });

/** Turns a site into another build, in which every script has a new name and the old ones are gone. */
async function rebuild(site: string) {
  const scripts = readdirSync(join(site, '_astro')).filter((name) => name.endsWith('.js'));
  const names = new RegExp(scripts.map((name) => name.replace(/\W/g, '\\$&')).join('|'), 'g');
  for (const path of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
    // The browser may look for a new worker at any moment, so that changes only once, at the end.
    if (!/\.(html|js)$/.test(path) || path === 'sw.js') continue;
    const text = readFileSync(join(site, path), 'utf8').replace(names, 'next-$&');
    writeFileSync(join(site, path), text.replace('<body', '<body data-build="next"'));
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

test('an update is offered, and a game and another tab survive it', async ({ page, context }) => {
  const site = test.info().outputPath('site');
  cpSync(SITE, site, { recursive: true });
  const { home, stop } = await host(site);
  const other = await context.newPage();
  await other.goto(`${home}patatrap-quest/`);
  await ready(other);
  await page.goto(`${home}patatrap-quest/play/?seed=7&pace=instant`);
  await followCoach(page, 4);

  await rebuild(site);
  await page.reload();
  const update = page.getByRole('button', { name: 'Update' });
  await expect(update).toBeVisible({ timeout: 60_000 });
  stop();
  await followCoach(page, 2);
  await page.locator('[data-suggested]').waitFor();
  const moves = await movesMade(page);
  await expect(page.locator('[data-build]')).toHaveCount(0);

  await update.tap();
  await expect(page.locator('[data-build="next"]')).toBeVisible();
  await expect(root(page)).toHaveAttribute('data-moves', String(moves));
  await followCoach(page, 1);

  // The other tab still runs the old build, and has not loaded its search scripts yet.
  await other.keyboard.press('/');
  await other.locator('dialog [data-search-input]').fill('reroll');
  await expect(other.locator('[data-rule-id="patatrap-reroll"]')).toBeVisible();
  await expect(other.locator('[data-build]')).toHaveCount(0);
});
