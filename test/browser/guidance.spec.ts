import { expect, type Page } from '@playwright/test';
import { playableSlugs } from '../../scripts/machines.ts';
import { followCoach, movesMade, root, test } from './table.ts';

const PLAY = 'patatrap-quest/play/';

async function choose(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name: 'Game menu' }).tap();
  await page.getByRole('dialog').getByLabel(name).click();
  await page.keyboard.press('Escape');
}

for (const slug of playableSlugs()) {
  test(`${slug}: one rule at a time is taught, on the screen`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 660 });
    await page.goto(`${slug}/play/?seed=7&pace=instant`);
    const tip = page.locator('[data-tip]');
    await expect(async () => {
      await followCoach(page, 1);
      await expect(tip).toHaveCount(1, { timeout: 700 });
    }).toPass({ intervals: [0], timeout: 60_000 });
    await expect(tip).toBeInViewport({ ratio: 1 });
    await tip.tap();
    await expect(page.getByRole('dialog').locator('[data-standing]').first()).toBeVisible();
  });
}

test('a hint comes when it is asked for, and lasts one move', async ({ page }) => {
  await page.goto(`${PLAY}?seats=human,human&seed=7&pace=instant`);
  await choose(page, 'When I ask');
  await expect(page.locator('[data-suggested]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Hint' }).tap();
  await followCoach(page, 1);
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
  await expect(page.locator('[data-suggested]')).toHaveCount(0);
});

test('trapdoors that were seen are marked only by choice', async ({ page }) => {
  await page.goto(`${PLAY}?seats=human,human&seed=7&pace=instant`);
  await followCoach(page, 9);
  const marked = page.getByRole('button', { name: /closed, [A-Z]/ });
  await expect(marked).toHaveCount(0);
  await choose(page, /Mark the trapdoors/);
  await expect(marked.first()).toBeVisible();
});

for (const slug of ['patatrap-quest', 'avel']) {
  test(`${slug}: a child is coached in short words, with no percentages`, async ({ page }) => {
    await page.goto(`${slug}/play/?seed=7&pace=instant`);
    await choose(page, /For a child/);
    for (let move = 0; move < 12; move++) {
      const words = await page.locator('[data-child-advice]').innerText();
      expect(words.split(' ').length, words).toBeLessThanOrEqual(10);
      expect(await root(page).innerText()).not.toContain('%');
      await followCoach(page, 1);
    }
  });
}

test('the bots’ turns can be skipped to a summary', async ({ page }) => {
  await page.goto(`${PLAY}?seats=easy,easy,easy,human&seed=7&pace=slow`);
  await page.getByRole('button', { name: 'Skip' }).tap();
  await expect(page.locator('[data-news]')).toContainText('opened');
  await expect(page.locator('[data-prompt]')).toContainText('Your turn');
  expect(await movesMade(page)).toBeGreaterThanOrEqual(6);
});

test('one switch stops both sound and vibration', async ({ page }) => {
  await page.addInitScript(() => {
    const noises = Object.assign(window, { noises: 0 });
    navigator.vibrate = () => !!++noises.noises;
    AudioScheduledSourceNode.prototype.stop = () => void noises.noises++;
  });
  const noises = () => page.evaluate(() => (window as unknown as { noises: number }).noises);
  await page.goto(`${PLAY}?seats=human,human&seed=7`);
  await followCoach(page, 3);
  await expect.poll(noises).toBeGreaterThan(0);
  await choose(page, 'Sound and vibration');
  await page.reload();
  await followCoach(page, 4);
  expect(await noises()).toBe(0);
});
