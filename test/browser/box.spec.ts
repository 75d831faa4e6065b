import { expect, type Page } from '@playwright/test';
import { pack } from '#src/share/pack.ts';
import { catalogue } from './catalogue.ts';
import { expectAccessible, followCoach, test } from './table.ts';

async function openBox(page: Page, slug = 'patatrap-quest') {
  await page.goto(`${slug}/box/`);
  await page.locator('[data-box="ready"]').waitFor();
}

async function choose(page: Page, group: string, value: string) {
  await page.locator(`[data-group="${group}"] > summary`).tap();
  await page.locator(`[data-group="${group}"] select`).selectOption({ label: value });
  await page.getByRole('button', { name: 'Save my values' }).tap();
}

const status = (page: Page) => page.locator('[data-box]').getByRole('status');

test('games and widgets use an owner’s values, and a save keeps them after a reset', async ({
  page,
}) => {
  await openBox(page);
  await choose(page, 'capacity', '6');
  await expect(status(page)).toContainText('Saved.');

  await page.goto('patatrap-quest/rules/final-clash/#widget-clash');
  const widget = page.locator('[data-widget="clash"]');
  await expect(widget.getByText('From your box')).toBeVisible();
  await expect(widget.getByLabel('Bows held').locator('option').last()).toHaveText('6');

  await page.goto('patatrap-quest/play/?seed=7&pace=instant');
  await followCoach(page, 2);
  const game = page.url();
  await openBox(page);
  await page.getByRole('button', { name: 'Reset to ours' }).tap();
  await page.getByRole('button', { name: 'Reset them all' }).tap();
  await expect(status(page)).toContainText('use our values');

  await page.goto(game);
  await expect(page.getByText('From your box')).toBeVisible();
  await page.goto('patatrap-quest/play/?seed=7&pace=instant');
  await followCoach(page, 1);
  await expect(page.getByText('From your box')).toHaveCount(0);
});

test('values that would stop a game are refused with the reason', async ({ page }) => {
  await openBox(page);
  await choose(page, 'goldFrom', '6');
  await expect(status(page)).toContainText('none of its trapdoors can give a gold');
  const field = page.locator('[data-group="goldFrom"] select');
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(field).toHaveAccessibleDescription(/can give a gold/);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([
    'tableside:box-draft:patatrap-quest',
  ]);
});

test('a change made during the trial games stays, and outlasts a reload', async ({ page }) => {
  await openBox(page);
  const gold = page.locator('[data-group="goldFrom"]');
  await gold.locator('> summary').tap();
  let startTrial = () => {};
  const held = new Promise<void>((resolve) => (startTrial = resolve));
  await page.route(/trial-worker/, (route) => held.then(() => route.continue()));
  await choose(page, 'capacity', '6');
  await gold.locator('select').selectOption({ label: '3' });
  await expect(status(page)).toContainText('trial games');
  startTrial();
  await expect(status(page)).toContainText('Your later changes are not saved yet.');

  await openBox(page);
  await expect(page.locator('[data-group="capacity"] > summary')).toContainText('From your box');
  await gold.getByText('Not saved yet').tap();
  await expect(gold.locator('option:checked')).toHaveText('3');
});

test('a widget keeps its entries through Back', async ({ page }) => {
  await page.goto('avel/rules/oberon/#widget-oberon');
  const coins = page.locator('astro-island:not([ssr]) [data-widget="oberon"]').getByLabel('Coins');
  await coins.selectOption('11');
  await page.goto('avel/');
  await page.goBack();
  await expect(coins).toHaveValue('11');
  await expect(page.locator('[data-widget="oberon"]').getByRole('alert')).toHaveCount(0);
});

test('a friend’s widget link says whose values it holds', async ({ page }) => {
  const link = { format: 'tableside-widget', version: 1, choices: {}, moves: [] };
  const packed = await pack(JSON.stringify({ ...link, components: { capacity: 6 } }));
  await page.goto(`patatrap-quest/rules/final-clash/?widget-clash=${packed}#widget-clash`);
  await expect(page.getByText('from the box of whoever shared it')).toBeVisible();
  await expect(page.getByText('From your box')).toHaveCount(0);
});

test('one tab does not silently overwrite the box of another', async ({ page, context }) => {
  const other = await context.newPage();
  await openBox(other);
  await openBox(page);
  await choose(page, 'capacity', '6');
  await expect(status(page)).toContainText('Saved.');
  await choose(other, 'capacity', '5');
  await expect(status(other)).toContainText('changed in another tab');
});

for (const { slug } of catalogue.games.filter(({ box }) => box.length > 0)) {
  test(`${slug}: every form opens on our values, unchanged`, async ({ page }) => {
    await openBox(page, slug);
    for (const group of await page.locator('[data-group]').all()) {
      await group.locator('> summary').tap();
      // A form is drawn a moment after it is opened.
      await group.locator('select, input, details').first().waitFor();
      const inner = group.locator('details').first();
      if (!(await inner.count())) continue;
      await inner.locator('> summary').tap();
      await inner.locator('select, input, details').first().waitFor();
    }
    const unset = (all: HTMLSelectElement[]) => all.filter((it) => it.selectedIndex < 0).length;
    expect(await page.locator('[data-group] :is(select, input)').count()).toBeGreaterThan(5);
    expect(await page.locator('[data-group] select').evaluateAll(unset)).toBe(0);
    await expect(page.getByRole('button', { name: 'Save my values' })).toBeDisabled();
    // The taps end at no fixed scroll, and axe measures a row that is half under the header as too small.
    await page.evaluate(() => scrollTo(0, 0));
    await expectAccessible(page);
  });
}
