import { expect, type Page } from '@playwright/test';
import { followCoach, movesMade, root, test } from './table.ts';

const PLAY = 'patatrap-quest/play/';
const TWO_PEOPLE = `${PLAY}?seats=human,human&seed=7&pace=instant`;

const saves = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes(':save:'))
      .sort(),
  );

const savedMoves = async (page: Page) =>
  (await saves(page)).map(([, text]) => JSON.parse(text).moves.length).sort();

test('a name stays text', async ({ page }) => {
  await page.goto(PLAY);
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await page.getByLabel('Name of seat 1').fill('<img src=x> & Zoë');
  await page.getByRole('button', { name: 'Start the game' }).tap();
  await followCoach(page, 1);
  await expect(page.getByRole('button', { name: /<img src=x> & Zoë rolled/ })).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a log line opens its rule over the game', async ({ page }) => {
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 1);
  await page.getByRole('button', { name: /Fox rolled/ }).tap();
  await expect(page.getByRole('dialog').locator('[data-standing]')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(root(page)).toHaveAttribute('data-moves', '1');
});

test('undoing a roll asks first, and marks the game as practice', async ({ page }) => {
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 1);
  await page.getByRole('button', { name: 'Undo' }).tap();
  expect(await movesMade(page)).toBe(1);
  await page.getByRole('button', { name: 'Undo, and mark as practice' }).tap();
  await expect(root(page)).toHaveAttribute('data-moves', '0');
  await expect(page.getByRole('heading', { name: /practice game/ })).toBeVisible();
});

test('with the coach off, nothing is suggested', async ({ page }) => {
  await page.goto(TWO_PEOPLE);
  await page.getByRole('button', { name: 'Game menu' }).tap();
  await page.getByRole('radio', { name: 'Off' }).check();
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-move]')).toHaveCount(1);
  await expect(page.locator('[data-suggested]')).toHaveCount(0);
});

test('a bad parameter is named, and starts nothing', async ({ page }) => {
  await page.goto(`${PLAY}?variant=<b>nope</b>`);
  await expect(page.getByRole('alert')).toContainText('no variant "<b>nope</b>"');
  await expect(root(page)).toHaveAttribute('data-status', 'setup');
  expect(await saves(page)).toEqual([]);
});

test('a damaged save is explained and kept, and the others still open', async ({ page }) => {
  for (const taps of [2, 1]) {
    await page.goto(TWO_PEOPLE);
    await followCoach(page, taps);
  }
  // A move is saved only after it has been painted.
  await expect.poll(() => savedMoves(page)).toEqual([1, 2]);
  await page.evaluate(() => {
    const key = `tableside:save:patatrap-quest:${new URLSearchParams(location.search).get('save')}`;
    localStorage.setItem(key, localStorage.getItem(key)!.slice(0, 200));
  });
  const before = await saves(page);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.getByRole('button', { name: 'Resume' }).tap();
  await expect(root(page)).toHaveAttribute('data-moves', '2');
  expect(await saves(page)).toEqual(before);
});

test('two tabs that play the same game keep a save each', async ({ page, context }) => {
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await followCoach(other, 2);
  await expect.poll(() => savedMoves(page)).toEqual([3]);
  await followCoach(page, 1);
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect(await savedMoves(page)).toEqual([2, 3]);
});

test('with storage blocked, play goes on and says that it is not saving', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 3);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  expect(await movesMade(page)).toBe(3);
});
