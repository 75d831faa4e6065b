import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { loadWhole } from '../../scripts/quiet-network.ts';
import { catalogue } from './catalogue.ts';
import { expectAccessible, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const pageOf = ({ game, topic, id }, query = '') => `${game}/rules/${topic}/${query}#${id}`;
const shown = (page: Page) => page.locator('dialog[data-shown]');
const isAbove = async (upper, lower) =>
  (await upper.boundingBox()).y < (await lower.boundingBox()).y;

async function choose(page: Page, within, reading: string | RegExp, words?: string) {
  await within.getByRole('button', { name: 'Choose for your table' }).tap();
  await page.getByRole('radio', { name: reading }).check();
  if (words) await page.getByRole('textbox', { name: 'Our own ruling' }).fill(words);
  await page.getByRole('button', { name: 'Keep this for our table' }).tap();
}

for (const { slug, rules } of catalogue.games) {
  test(`${slug}: one tap on a hit shows the table its verdict, source, widget and QR code`, async ({
    page,
  }) => {
    const rule = rules.find(({ widget }) => widget);
    await page.goto(`search/?game=${slug}&q=${encodeURIComponent(rule.title)}`);
    const hit = page.locator(`[data-rule-id="${rule.id}"]`);
    await hit.waitFor();
    expect(await isAbove(hit.locator('[data-standing]'), hit.locator('.text'))).toBe(true);
    await hit.getByRole('link', { name: 'Show the table' }).tap();

    await expect(shown(page)).toContainText(rule.text.slice(0, 20));
    expect(await shown(page).boundingBox()).toMatchObject(page.viewportSize());
    await expect(shown(page).locator('.provenance')).toBeVisible();
    await expect(shown(page).getByRole('img', { name: /^QR code/ })).toBeVisible();
    await expect(shown(page).locator('[data-widget], figure').first()).toBeVisible();
    await shown(page).getByRole('button', { name: 'Close' }).first().tap();
    await expect(page.locator('[data-search-input]')).toHaveValue(rule.title);
  });

  test(`${slug}: a table’s own ruling shows with the entry, in search and on the printed aid`, async ({
    page,
  }) => {
    const rule = rules.find(({ provenance }) => provenance.standing === 'ruling');
    test.skip(!rule, 'This game has no rulings.');
    const words = '<b id="made">Gran decides</b>';
    await page.goto(pageOf(rule));
    const entry = page.locator(`#${rule.id}`);
    await choose(page, entry, /^The other reading/);
    await expect(entry.locator('table-ruling')).toHaveText(
      `Your table’s ruling${rule.provenance.other}`,
    );
    await choose(page, entry, 'In our own words', words);
    await expect(entry.locator('table-ruling')).toContainText(words);

    await page.goto(`search/?game=${slug}&q=${encodeURIComponent(rule.title)}`);
    await expect(page.locator(`[data-rule-id="${rule.id}"] table-ruling`)).toContainText(words);
    await page.emulateMedia({ media: 'print' });
    await page.goto(`${slug}/aid/`);
    await expect(page.locator('table-ruling p')).toBeVisible();
    await expect(page.locator('table-ruling p')).toContainText(rule.title + words);
    await expect(page.locator('#made')).toHaveCount(0);
  });
}

test('a verdict on a rule page brings its figure from the guide, and Back closes it', async ({
  page,
}) => {
  await page.goto('patatrap-quest/rules/final-clash/#patatrap-attack');
  await page.locator('#patatrap-attack').getByRole('button', { name: 'Show the table' }).tap();
  await expect(shown(page).locator('[data-widget], figure').first()).toBeVisible();
  await page.goBack();
  await expect(shown(page)).toHaveCount(0);

  await page.goto(pageOf(catalogue.rules.get('patatrap-goal'), '?show'));
  await expect(shown(page).locator('figure [role="img"]').first()).toBeVisible();
  await expectAccessible(page);
});

test('a ruling is in the backup, can be withdrawn, and is never lost in silence', async ({
  page,
  browser,
  baseURL,
}) => {
  const rule = catalogue.rules.get('patatrap-trapdoors-close');
  await page.goto(pageOf(rule));
  const entry = page.locator(`#${rule.id}`);
  await choose(page, entry, 'In our own words');
  await expect(page.getByRole('alert')).toContainText('Write your ruling first');
  await page.getByRole('textbox', { name: 'Our own ruling' }).fill('They stay open');
  await page.getByRole('button', { name: 'Keep this for our table' }).tap();

  await page.goto('data/');
  await expect(page.getByText('1 ruling by your table')).toBeVisible();
  const saving = page.waitForEvent('download');
  await page
    .getByRole('button', { name: /back ?up/i })
    .first()
    .tap();
  const buffer = await readFile(await (await saving).path());
  const other = await browser.newPage({ baseURL, hasTouch: true, serviceWorkers: 'block' });
  await loadWhole(other, 'data/');
  await other
    .locator('[type=file]')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await expect(other.getByText('Restored 1 ruling')).toBeVisible();
  await other.goto(`patatrap-quest/rules/${rule.topic}/`);
  const theirs = other.locator(`#${rule.id}`);
  await expect(theirs.locator('table-ruling p')).toBeVisible();
  await choose(other, theirs, /^Tableside’s reading/);
  await expect(theirs.locator('table-ruling p')).toHaveCount(0);

  await other.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await choose(other, theirs, /^The other reading/);
  await expect(other.getByRole('alert')).toContainText('cannot be kept');
  await other.close();
});

test('neither the log nor the setup screen badges our values as the rulebook’s', async ({
  page,
}) => {
  await page.goto('key-to-the-kingdom/play/');
  await expect(page.locator('form [data-standing]').first()).toBeAttached();
  await expect(page.locator('form [data-standing="rulebook"]')).toHaveCount(0);
  await page.goto('misfortune-lane/play/?seats=easy,easy,easy&seed=1&pace=instant');
  await expect(page.locator('[data-status="over"] li [data-rule]').first()).toBeVisible();
  await page.locator('li [data-rule]').first().tap();
  await expect(page.getByRole('dialog').locator('[data-standing]')).toBeVisible();
  await expect(page.locator('[data-rule] [data-standing="rulebook"]')).toHaveCount(0);
});
