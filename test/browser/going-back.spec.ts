import { expect, type Page } from '@playwright/test';
import { expectAccessible, followCoach, press, root, test } from './table.ts';

const GAME = 'patatrap-quest/play/?seats=human,human&seed=7&pace=instant';

async function sitDown(page: Page) {
  await page.goto('about/');
  await page.goto(GAME);
  await followCoach(page, 2);
}

test('Back closes a sheet, and only then leaves the game', async ({ page }) => {
  await sitDown(page);
  const address = page.url();
  await press(page, 'Game menu');
  await press(page, /^Share/);
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(root(page)).toHaveAttribute('data-moves', '2');
  expect(page.url()).toBe(address);
  await page.goBack();
  await expect(page).toHaveURL(/about/);
});

test('sheets that were closed by hand cost no extra press of Back', async ({ page }) => {
  await sitDown(page);
  for (let times = 0; times < 3; times++) {
    await press(page, 'Game menu');
    await press(page, /^Close$/);
    // A sheet hears that it was closed a frame later, and only then lets go of Back.
    await expect(root(page).locator('dialog')).toHaveCount(0);
  }
  await page.goBack();
  await expect(page).toHaveURL(/about/);
});

test('Back from a sheet keeps the game and the scroll that came since an earlier sheet', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await sitDown(page);
  await press(page, 'Game menu');
  await press(page, 'New game, or a saved one');
  await press(page, 'Start the game');
  await followCoach(page, 1);
  const address = page.url();
  await page.locator('[aria-labelledby="log-title"] [data-rule]').last().tap();
  const scroll = await page.evaluate(() => scrollY);
  expect(scroll).toBeGreaterThan(0);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect([page.url(), await page.evaluate(() => scrollY)]).toEqual([address, scroll]);
});

test('the rules, looked up from a game, lead back to it from any page', async ({ page }) => {
  await sitDown(page);
  await press(page, 'Game menu');
  await page.getByRole('link', { name: 'Look up the rules' }).tap();
  await page.locator('main a[href*="/rules/moving/"]:visible').first().tap();
  await expect(page.getByRole('link', { name: 'Back to game' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to game' }).tap();
  await expect(root(page)).toHaveAttribute('data-moves', '2');
  await expect(page.getByRole('link', { name: 'Back to game' })).toHaveCount(0);
});

for (const [where, address] of [
  ['the search page', 'search/?game=patatrap-quest'],
  ['the dialog', 'patatrap-quest/'],
  ['the dialog on the hit’s own page', 'patatrap-quest/rules/familiars/'],
]) {
  test(`Back from a hit returns to the same place in ${where}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 500 });
    await page.goto(address);
    if (where !== 'the search page') await page.getByRole('link', { name: 'Search' }).tap();
    await page.locator('[data-search-input]:visible').fill('familiar');
    const hit = page.locator('[data-rule-id] h2 a[href*="/familiars/"]').nth(1);
    await expect(hit).toBeAttached();
    await expect(hit).not.toBeInViewport();
    await hit.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    const [id, { y }] = [await hit.getAttribute('href'), await hit.boundingBox()];
    await hit.tap();
    await expect(page).toHaveURL(new RegExp(`${id}$`));
    await expect(page.locator('[data-search-input]:visible')).toHaveCount(0);
    await page.goBack();
    await expect(page.locator('[data-search-input]:visible')).toHaveValue('familiar');
    await expect.poll(async () => Math.abs((await hit.boundingBox()).y - y)).toBeLessThan(3);
  });
}

test('the screen is kept awake during a game, also after the tab was hidden', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    const request = async () => {
      const lock = { held: true, release: async () => void (lock.held = false) };
      window.locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const locks = () => page.evaluate(() => window.locks.map(({ held }) => held));
  await sitDown(page);
  expect(await locks()).toEqual([true]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(locks).toEqual([false, true]);
  await press(page, 'Game menu');
  await press(page, 'New game, or a saved one');
  await expect.poll(locks).toEqual([false, false]);
});
