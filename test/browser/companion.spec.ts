import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { catalogue } from './catalogue.ts';
import { wholeGame, type Tap } from './companion-walk.ts';
import { expectAccessible, test } from './table.ts';

const root = (page: Page) => page.locator('[data-companion]');
const next = (page: Page) => page.locator('[data-next]');
const prompt = (page: Page) => page.locator('[data-prompt]');

async function make(page: Page, { choice, happening }: Tap) {
  if (happening) await page.getByRole('button', { name: 'Something happened', exact: true }).tap();
  const name = happening ?? choice;
  const within = happening ? page.getByRole('dialog') : page;
  const named = within
    .getByRole('button', { name, exact: true })
    .and(page.locator('[data-choice]'));
  await (name ? named : next(page)).tap();
}

test.use({ viewport: { width: 390, height: 660 }, contextOptions: { reducedMotion: 'reduce' } });

for (const game of catalogue.games) {
  test(`${game.slug}: the companion leads a whole game`, async ({ page }) => {
    const { variant, taps } = await wholeGame(game);
    await page.goto(`${game.slug}/companion/?players=3&variant=${variant}&pace=instant`);
    for (const [index, tap] of taps.entries()) {
      await make(page, tap);
      if (index === taps.length - 4) {
        await page.reload();
        await expect(root(page)).toHaveAttribute('data-companion', tap.phase);
        // Axe takes what has yet to scroll out from under the bottom bar for a small target.
        await page.setViewportSize({ width: 390, height: 1400 });
        await expectAccessible(page);
        await page.setViewportSize({ width: 390, height: 660 });
      }
      await expect(prompt(page)).toContainText(tap.say);
      await expect(root(page)).toHaveAttribute('data-companion', tap.phase);
    }
    await expect(next(page)).toHaveCount(0);
    await page.getByRole('button', { name: 'Undo' }).tap();
    await expect(root(page)).not.toHaveAttribute('data-companion', taps.at(-1)!.phase);
  });
}

test('a family finds the companion, double-taps, corrects it, and comes back', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play Patatrap Quest' }).tap();
  await page.getByRole('link', { name: 'With your box', exact: true }).tap();
  await expect(root(page)).toHaveAttribute('data-companion', 'players');
  await page.getByLabel('Name of Player 1').fill('<b>Ada');
  await page.getByLabel('Name of Player 2').fill('<B>ada ');
  await next(page).tap();
  await expect(page.getByRole('alert')).toContainText('Two players are called');
  await page.getByLabel('Name of Player 2').fill('Bo');
  await next(page).tap();
  await page.getByRole('button', { name: 'It is all set up' }).tap();
  await page.getByRole('button', { name: '<b>Ada' }).tap();

  await next(page).dblclick();
  await expect(prompt(page)).toContainText('Bo');
  await page.locator('[data-counters]', { hasText: 'Cards won' }).first().tap();
  await page.getByRole('spinbutton', { name: 'Cards won' }).fill('2');
  await page.getByRole('button', { name: 'That is right now' }).tap();

  await page.goto('data/');
  await page.locator('[data-diary]').getByRole('link', { name: 'Continue' }).tap();
  await expect(prompt(page)).toContainText('Bo');
  await expect(page.locator('[data-counters]').first()).toContainText(/<b>Ada.*Cards won 2/);
});

test('a wrong address says what is wrong, and offers the form', async ({ page }) => {
  await page.goto('patatrap-quest/companion/?players=9');
  await expect(page.getByRole('alert')).toContainText('2 to 4');
  await expect(next(page)).toBeVisible();
});

test('"I own the box" hides stand-ins in search and on pages, but not from a link', async ({
  page,
}) => {
  const standIn = 'key-handbook-rat-pit';
  await page.goto('search/?game=key-to-the-kingdom&q=rat+pit');
  const hit = page.locator(`[data-rule-id="${standIn}"]`);
  await hit.getByRole('button', { name: 'I own the box' }).tap();
  await expect(hit).toHaveCount(0);

  await page.goto('key-to-the-kingdom/rules/handbook/');
  await expect(page.locator('[data-in-your-box]').first()).toBeVisible();
  await expect(page.locator('[data-rule]:visible [data-standing="stand-in"]')).toHaveCount(0);
  await page.goto(`key-to-the-kingdom/rules/all/#${standIn}`);
  await expect(page.locator(`#${standIn}`)).toBeVisible();

  await page.goto('key-to-the-kingdom/rules/handbook/');
  await page.getByRole('switch', { name: 'I own the box' }).uncheck();
  await expect(page.locator(`#${standIn}`)).toBeVisible();
  await expect(page.locator('[data-in-your-box]:visible')).toHaveCount(0);
});
