import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { releases } from '../released/releases.ts';
import { expectAccessible, followCoach, movesMade, press, root, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const { games } = releases[0];
const PLAY = 'patatrap-quest/play/';
const TWO_PEOPLE = `${PLAY}?seats=human,human&seed=7&pace=instant`;
const unfinished = games.find(
  ({ game, save }) => game === 'patatrap-quest' && !JSON.parse(save).over,
);

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const saveCount = async (page: Page) =>
  Object.keys(await stored(page)).filter((key) => key.includes(':save:')).length;

async function storeAll(page: Page, items: Record<string, string>) {
  await page.goto('about/');
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
}
const RELEASED = Object.fromEntries(
  games.map(({ game, save }, n) => [`tableside:save:${game}:s${n}`, save]),
);

async function downloaded(page: Page, name: string) {
  const saving = page.waitForEvent('download');
  await press(page, name);
  return readFileSync(await (await saving).path());
}

test('with storage full the warning is in sight, the menu agrees, and making room mends it', async ({
  page,
  context,
}) => {
  await storeAll(page, RELEASED);
  await page.evaluate(() => {
    for (let size = 2 ** 22, n = 0; size >= 1; n++) {
      try {
        localStorage[`filler${n}`] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 3);
  await page.evaluate(() => scrollTo(0, 500));
  const warning = page.getByRole('alert');
  await expect(warning).toContainText('not being saved: storage is full');
  await expect(warning).toBeInViewport({ ratio: 1 });
  expect(JSON.parse(String(await downloaded(page, 'Save as a file'))).moves).toHaveLength(3);

  await press(page, 'Game menu');
  await expect(page.getByRole('dialog')).toContainText('not being saved');
  await press(page, 'New game, or a saved one');
  await press(page, 'Cancel');
  await page.reload();
  await expect(root(page)).toHaveAttribute('data-moves', '3');

  const opening = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Make room' }).tap();
  const data = await opening;
  await press(data, 'Clear finished games');
  await press(data, 'Delete for good');
  await expect(warning).toHaveCount(0);
  await page.reload();
  await expect(root(page)).toHaveAttribute('data-moves', '3');
  await expect(warning).toHaveCount(0);
});

test('a game is one save, however often its link is opened', async ({ page }) => {
  for (const link of [unfinished.whole, unfinished.brief, unfinished.whole]) {
    await page.goto('about/');
    await page.goto(`${PLAY}?pace=instant#game=${link}`);
    await expect(page).toHaveURL(/save=/);
    await followCoach(page, 1);
    await page.locator('[data-suggested], [data-status="over"]').first().waitFor();
  }
  expect(await movesMade(page)).toBeGreaterThanOrEqual(unfinished.moves + 3);
  await expect(page.getByRole('alert')).toContainText('opens where you left it');
  expect(await saveCount(page)).toBe(1);
});

test('a replay stays a replay, and is saved only if someone plays on', async ({ page }) => {
  await page.goto(`${PLAY}?pace=instant#replay=${unfinished.whole}`);
  await press(page, 'Next move');
  await page.reload();
  await expect(page.getByText(`Replay: move 0 of ${unfinished.moves}`)).toBeVisible();
  expect(await saveCount(page)).toBe(0);
  await press(page, 'Close replay');
  await followCoach(page, 1);
  await expect.poll(() => saveCount(page)).toBe(1);
});

test('the browser is asked to keep a game once it has a move', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.asked = true);
  });
  await page.goto(TWO_PEOPLE);
  await followCoach(page, 1);
  await page.waitForFunction(() => window.asked);
  expect(await saveCount(page)).toBe(1);
});

test('the data page tells each save apart, and a backup brings everything back', async ({
  page,
}) => {
  const items = { ...RELEASED, 'tableside:lessons:avel': '["a","b"]' };
  await storeAll(page, items);
  await page.getByRole('link', { name: 'Your data' }).last().tap();
  await expect(page.locator('[data-save]')).toHaveCount(games.length);
  for (const [n, { save }] of games.entries()) {
    const standing = JSON.parse(save).over ? /wins?[! ]/ : /’s turn|Paused/;
    await expect(page.locator(`[data-save="s${n}"]`)).toContainText(standing);
  }
  await expectAccessible(page);

  const buffer = await downloaded(page, 'Back up everything');
  await press(page, 'Reset the course');
  await press(page, 'Reset it');
  await press(page, 'Clear finished games');
  await press(page, 'Delete for good');
  const left = games.filter(({ save }) => !JSON.parse(save).over).length;
  await expect(page.locator('[data-save]')).toHaveCount(left);
  expect(Object.keys(await stored(page))).toHaveLength(left);

  await page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(
    page.getByText(`Restored ${games.length - left} saved games and progress in 1 course`),
  ).toBeVisible();
  expect(Object.keys(await stored(page)).sort()).toEqual(Object.keys(items).sort());
  await page.getByRole('link', { name: 'Resume' }).first().tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});

test('a file of another game is refused by that game’s title', async ({ page }) => {
  const { save } = games.find(({ game }) => game === 'key-to-the-kingdom');
  await page.goto(PLAY);
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await page
    .getByLabel('Open a saved file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(save) });
  await expect(page.getByRole('alert')).toContainText('It is for Key to the Kingdom');
});

test('two players cannot have one name', async ({ page }) => {
  await page.goto(PLAY);
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await page.getByLabel('Name of seat 1').fill('owl');
  await press(page, 'Start the game');
  await expect(page.getByRole('alert')).toContainText('Two players are called Owl');
  await page.getByLabel('Name of seat 2').fill('Gran');
  await press(page, 'Start the game');
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});

test('the Instant pace leaves a race its clock', async ({ page }) => {
  await page.goto(`${PLAY}?seed=7`);
  await press(page, 'Game menu');
  await page.getByText('Instant').tap();
  await page.goto('rush-out/play/?variant=real-time&seed=7');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await press(page, 'Game menu');
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Instant' })).toHaveCount(0);
});
