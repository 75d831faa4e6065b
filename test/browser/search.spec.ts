import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { loadWhole, watchNetwork } from '../../scripts/quiet-network.ts';
import { catalogue } from './catalogue.ts';

const GAME_PAGE = 'key-to-the-kingdom/rules/all/';
const QUESTION = 'how do i get out of jail';
const ANSWER = 'key-dungeon-escape';

const field = (page: Page) => page.locator('[data-search-input]');
const hits = (page: Page) => page.locator('[data-search] [data-rule-id]');
const status = (page: Page) => page.locator('[data-search]').getByRole('status');
const done = (page: Page) =>
  expect(page.locator('[data-search]')).toHaveAttribute('data-search', 'done');

async function visit(page: Page, parameters: Record<string, string> = {}) {
  await page.goto(`search/?${new URLSearchParams(parameters)}`);
  await done(page);
}

test.describe('the dialog', () => {
  for (const way of ['the button', '/', 'Control+k']) {
    test(`opens by ${way}, on the game being read`, async ({ page }) => {
      await page.goto(GAME_PAGE);
      if (way === 'the button') await page.locator('a[data-search-games]').tap();
      else await page.keyboard.press(way);
      await expect(field(page)).toBeFocused();
      await expect(field(page)).toHaveValue('');
      await expect(page.getByRole('radio', { name: 'Key to the Kingdom' })).toBeChecked();
      await page.keyboard.type(QUESTION);
      await done(page);
      await expect(hits(page).first()).toHaveAttribute('data-rule-id', ANSWER);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    });
  }

  test('leads to the rule by keyboard alone', async ({ page, baseURL }) => {
    await page.goto('./');
    await page.keyboard.press('/');
    await field(page).fill(QUESTION);
    await done(page);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await expect(hits(page).nth(1).locator('h2 a')).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    await expect(field(page)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(hits(page).first().locator('h2 a')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(new RegExp(`^${baseURL}key-to-the-kingdom/rules/.+/#${ANSWER}$`));
    await expect(page.locator(`#${ANSWER}`)).toBeInViewport();
  });

  test("takes over what is typed into the home page's field", async ({ page }) => {
    await page.goto('./');
    await page.locator('[data-search-field]').fill(QUESTION);
    await expect(field(page)).toHaveValue(QUESTION);
    await expect(hits(page).first()).toHaveAttribute('data-rule-id', ANSWER);
  });

  test('costs a rule page under 10 kB of script until it opens', async ({ page }) => {
    const scripts: Promise<Buffer>[] = [];
    const addresses: string[] = [];
    page.on('response', (response) => {
      addresses.push(response.url());
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await loadWhole(page, GAME_PAGE);
    const inline = await page.locator('script:not([src])').allTextContents();
    const sizes = [...(await Promise.all(scripts)), inline.join('')].map((s) => gzipSync(s).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(10_000);
    expect(addresses.filter((address) => address.includes('/pagefind/'))).toEqual([]);
  });
});

test.describe('the search page', () => {
  test('is busy until the index arrives, then shows whole entries', async ({ page, request }) => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.context().route('**/lexicon.json', (route) => held.then(() => route.continue()));
    await page.goto(`search/?q=${QUESTION}`);
    await expect(page.getByText('Searching…')).toBeVisible();
    await expect(page.locator('[data-search]')).toHaveAttribute('data-search', 'busy');
    release();
    await done(page);

    const rule = (await (await request.get('rules.json')).json()).find(({ id }) => id === ANSWER);
    const hit = hits(page).first();
    await expect(hit).toHaveAttribute('data-game', rule.game);
    for (const text of [rule.title, rule.text, rule.source, 'Key to the Kingdom', 'Rulebook']) {
      await expect(hit).toContainText(text);
    }
    await expect(hit.locator('mark', { hasText: 'dungeon' }).first()).toBeVisible();
  });

  for (const { slug, rules } of catalogue.games) {
    test(`${slug}: a first answer costs at most 250 kB`, async ({ page }) => {
      const addresses = new Set<string>();
      page.context().on('request', (request) => addresses.add(request.url()));
      const quiet = watchNetwork(page);
      // Words from all through the alphabet, so that every part of the index is fetched.
      await visit(page, { game: slug, q: `${rules[0].title} after dice move play round turn win` });
      await quiet();
      let bytes = 0;
      for (const address of [...addresses].filter((each) => !each.endsWith('.woff2'))) {
        const body = Buffer.from(await (await fetch(address)).arrayBuffer());
        bytes += Math.min(body.length, gzipSync(body).length);
      }
      test.info().annotations.push({ type: 'kB', description: String(bytes / 1000) });
      expect([...addresses].filter((each) => each.endsWith('.pf_index'))).not.toEqual([]);
      expect(bytes).toBeLessThanOrEqual(250_000);
    });
  }

  test('finds the player aid', async ({ page }) => {
    await visit(page, { q: 'print player aid', game: 'avel' });
    await page.locator('[data-page] a').first().tap();
    await expect(page).toHaveURL(/avel\/aid\/$/);
  });

  test('keeps the query and the game in the address', async ({ page, baseURL }) => {
    await visit(page, { game: 'rush-out' });
    await field(page).fill('familiar & dice');
    await expect(page).toHaveURL(`${baseURL}search/?q=familiar+%26+dice&game=rush-out`);
    await page.reload();
    await expect(field(page)).toHaveValue('familiar & dice');
    await expect(hits(page).first()).toHaveAttribute('data-game', 'rush-out');
  });

  test('widens from a named game with one tap', async ({ page }) => {
    await visit(page, { q: 'rush out who goes first' });
    const others = page.locator('[data-rule-id]:not([data-game="rush-out"])');
    await expect(page.getByRole('radio', { name: 'Rush Out' })).toBeChecked();
    await expect(others).toHaveCount(0);
    await page.getByRole('radio', { name: 'All games' }).tap();
    await expect(field(page)).toHaveValue('who goes first');
    await expect(others.first()).toBeVisible();
  });

  test('shows a spelling correction', async ({ page }) => {
    await visit(page, { q: 'oberron trade' });
    await expect(status(page)).toContainText('Read “oberron” as oberon');
  });

  test('remembers searches, and forgets them on request', async ({ page }) => {
    await visit(page, { q: QUESTION });
    await visit(page);
    const recent = page.getByRole('region', { name: 'Recent searches' });
    await recent.getByRole('button', { name: QUESTION }).tap();
    await expect(hits(page).first()).toHaveAttribute('data-rule-id', ANSWER);
    await page.getByRole('button', { name: 'Clear the question' }).tap();
    await recent.getByRole('button', { name: 'Forget them' }).tap();
    await page.reload();
    await done(page);
    await expect(recent).toHaveCount(0);
  });

  test('says so when no rule answers, and marks no suggestion as a hit', async ({ page }) => {
    await visit(page, { q: 'how long to boil an egg' });
    await expect(page.getByRole('heading', { name: 'Our rules don’t cover that' })).toBeVisible();
    await expect(page.locator('[data-search] li a').first()).toBeVisible();
    await expect(page.locator('[data-rule-id]')).toHaveCount(0);
  });

  test('names an unknown game, and searches all games', async ({ page }) => {
    await visit(page, { q: QUESTION, game: 'ludo' });
    await expect(page.getByRole('alert')).toContainText('no game called “ludo”');
    await expect(hits(page).first()).toHaveAttribute('data-rule-id', ANSWER);
  });

  test('refuses more than 300 characters', async ({ page }) => {
    await visit(page, { q: 'reroll '.repeat(43) });
    await expect(status(page)).toContainText('up to 300 characters');
    await expect(hits(page)).toHaveCount(0);
  });

  test('shows markup as text', async ({ page }) => {
    const markup = '"><i id="made">reroll</i>';
    await visit(page, { q: markup, game: markup });
    await expect(field(page)).toHaveValue(markup);
    await expect(page.getByRole('alert')).toContainText(markup);
    await expect(page.locator('#made')).toHaveCount(0);
  });

  test('reports an index that did not load, and can try again', async ({ page }) => {
    await page.context().route('**/lexicon.json', (route) => route.fulfill({ status: 503 }));
    await visit(page, { q: QUESTION });
    await expect(status(page)).toContainText('lexicon.json answered 503');
    await page.context().unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).tap();
    await expect(hits(page).first()).toHaveAttribute('data-rule-id', ANSWER);
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`fits a phone and passes axe in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await visit(page, { q: 'who goes first' });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }
});
