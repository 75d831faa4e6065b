import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect } from '@playwright/test';
import { loadWhole } from '../../scripts/quiet-network.ts';
import { expectAccessible, followCoach, test } from './table.ts';

const GAME_PAGES = [
  '',
  'rules/',
  'rules/familiars/',
  'glossary/',
  'setup/',
  'mistakes/',
  'aid/',
  'gaps/',
  'play/',
];
const PAGES = [
  './',
  'about/',
  'no-such-page/',
  'search/?q=reroll',
  ...GAME_PAGES.map((page) => `patatrap-quest/${page}`),
];

for (const address of PAGES) {
  test(`${address} is accessible and has a description`, async ({ page }) => {
    await loadWhole(page, address);
    await expect(page.locator('meta[name="description"]')).toHaveAttribute('content', /\w+ \w+/);
    await expectAccessible(page);
  });
}

test('the security policy stops a script that a page did not ship', async ({ context }) => {
  const page = await context.newPage();
  await page.goto('./');
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
    'Content Security Policy',
  );
});

test('every link and file that a page names is in the site, under its base path', ({ baseURL }) => {
  const site = process.env.SITE!;
  const base = new URL(baseURL!).pathname;
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll(sep, '/'),
  );
  const addresses = new Set(files.map((path) => base + path.replace(/index\.html$/, '')));
  const named = files
    .filter((path) => path.endsWith('.html'))
    .flatMap((page) => [
      ...readFileSync(join(site, page), 'utf8').matchAll(/(?:href|src|action|-url)="(\/[^"#?]*)/g),
    ])
    .map(([, address]) => address!);
  expect(named.length).toBeGreaterThan(1000);
  expect([...new Set(named)].filter((address) => !addresses.has(address))).toEqual([]);
});

test('the keyboard keeps its place when the control that it was on goes', async ({ page }) => {
  const enter = (name) => page.getByRole('button', { name }).press('Enter');
  await page.goto('patatrap-quest/play/?pace=instant');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await enter('Start the game');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await followCoach(page, 1);

  await enter('Game menu');
  await enter(/^Share/);
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Game menu' })).toBeFocused();

  await enter('Game menu');
  await enter(/^Replay/);
  await expect(page.getByRole('slider', { name: 'Move' })).toBeFocused();
  await enter('Close replay');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('the Start bar never covers the control that the keyboard is on', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto('avel/play/');
  const start = page.getByRole('button', { name: 'Start the game' });
  await expect(start).toBeEnabled();
  await page.locator('main input').first().focus();
  while (!(await start.evaluate((button) => button.matches(':focus')))) {
    const [focused, bar] = [await page.locator(':focus').boundingBox(), await start.boundingBox()];
    expect(focused.y + focused.height).toBeLessThanOrEqual(bar.y);
    await page.keyboard.press('Tab');
  }
});

test('the checklist has no picture until a step lays something out', async ({ page }) => {
  await page.goto('patatrap-quest/setup/');
  await expect(page.locator('[data-setup-table]')).toBeHidden();
  await page.locator('[aria-current="step"] input').check();
  await expect(page.locator('[data-setup-table] [data-laid="now"]').first()).toBeVisible();
});

test('a guide lays out all its pictures without being scrolled', async ({ page }) => {
  await page.goto('avel/how-to-play/');
  await expect(page.locator('figure .frames').last()).toHaveCSS('content-visibility', 'visible');
});
