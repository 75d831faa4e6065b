import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, followCoach, movesMade, root, test } from './table.ts';

const link = (page: Page) => page.getByRole('textbox', { name: 'Link' });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

async function shareGame(page: Page) {
  await page.goto('patatrap-quest/play/?seed=7&pace=instant');
  await followCoach(page, 5);
  await page.locator('[data-suggested]').waitFor();
  await page.getByRole('button', { name: 'Game menu' }).tap();
  await page.getByRole('button', { name: /^Share/ }).tap();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  return String(await movesMade(page));
}

test('a game goes to another device by link, to carry on or to replay', async ({
  page,
  browser,
}) => {
  const moves = await shareGame(page);
  await expect(page.getByRole('dialog')).toContainText('secrets');
  await expectAccessible(page);
  const other = await browser.newPage({ serviceWorkers: 'block', hasTouch: true });
  await other.goto(await link(page).inputValue());
  await expect(root(other)).toHaveAttribute('data-moves', moves);
  await other.reload();
  await followCoach(other, 1);
  await expect(root(other)).not.toHaveAttribute('data-moves', moves);

  await page.getByText('Watch a replay').tap();
  await other.goto(await link(page).inputValue());
  await expect(other.getByText(`Replay: move 0 of ${moves}`)).toBeVisible();
});

test('a link that was cut short says so and changes nothing', async ({ page }) => {
  await shareGame(page);
  const before = await stored(page);
  await page.goto((await link(page).inputValue()).slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short');
  expect(await stored(page)).toBe(before);
});

test('a save is exported and imported, and an edited one is refused', async ({ page }) => {
  const moves = await shareGame(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).tap();
  const text = readFileSync(await (await saving).path(), 'utf8');
  const open = (contents: string) =>
    page.getByLabel('Open a saved file').setInputFiles({
      name: '<b>game.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\uFEFF${contents}`, 'utf16le'),
    });

  await page.goto('patatrap-quest/play/');
  await expect(page.locator('[data-save]')).toHaveCount(1);
  await open(text.replace('"seed":7', '"seed":8'));
  await expect(page.getByRole('alert')).toContainText(
    '<b>game.json cannot be opened. It was damaged',
  );
  await open(text);
  await expect(root(page)).toHaveAttribute('data-moves', moves);
});

test('a widget opens where it was shared', async ({ page }) => {
  await page.goto('patatrap-quest/rules/familiars/#widget-reroll');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="reroll"]');
  await widget.getByText('Match your table').tap();
  await widget.getByRole('combobox', { name: 'White die' }).first().selectOption('3');
  await widget.getByRole('button', { name: 'Next', exact: true }).tap();
  await widget.getByRole('button', { name: 'Share this position' }).tap();
  await page.goto(await link(page).inputValue());
  await expect(widget.getByText('Fox rolled 3 and 1.').first()).toBeVisible();
  await expect(widget.getByRole('button', { name: 'Back', exact: true })).toBeEnabled();
});

test('a link to a widget opens there with punctuation after it', async ({ page }) => {
  await page.goto('patatrap-quest/rules/familiars/#widget-reroll%22]');
  await expect(page.locator('[data-widget="reroll"] h3')).toBeInViewport();
});
