import { expect, type Page } from '@playwright/test';
import { followCoach, movesMade, press, root, test } from './table.ts';

const GAME = 'patatrap-quest/play/?seats=human,human&seed=7&pace=instant';

/** Fails every script from now on, and gives a way to mend that by the page's own retry. */
async function failScripts(page: Page, scripts = '**/*.js') {
  await page.context().route(scripts, (route) => route.abort());
  return async () => {
    await expect(page.locator('[data-load-failure]').first()).toContainText('could not be loaded');
    await page.context().unrouteAll();
    await press(page, 'Try again');
    await expect(page.locator('[data-load-failure]')).toHaveCount(0);
  };
}

test('with storage blocked and no network, Share fails in place and the game goes on', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(GAME);
  await followCoach(page, 3);
  const retry = await failScripts(page);
  await press(page, 'Game menu');
  await press(page, /^Share/);
  await retry();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await press(page, /^Close$/);
  await followCoach(page, 1);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(history.state.unsaved.text).moves.length))
    .toBe(4);
  await page.reload();
  await expect(root(page)).toHaveAttribute('data-moves', '4');
});

test('a game whose script is missing says so, and opens on a retry', async ({ page }) => {
  const retry = await failScripts(page, '**/Play.*.js');
  await page.goto(GAME);
  await retry();
  await followCoach(page, 2);
  expect(await movesMade(page)).toBe(2);
});

test('a game says so even if no script at all has come', async ({ page }) => {
  await failScripts(page);
  await page.goto(GAME);
  await expect(page.locator('[data-load-failure]')).toContainText('could not be loaded');
  await expect(page.getByText('Laying out the table')).toBeHidden();
});

test('a link to a table shows the game’s cover until its script has come', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/Play.*.js', (route) => held.then(() => route.continue()));
  await page.goto(GAME, { waitUntil: 'commit' });
  await expect(page.getByText('Laying out the table')).toBeVisible();
  await expect(page.locator('[data-part="cover"] img')).toBeInViewport();
  release();
  await followCoach(page, 1);
  await expect(page.locator('[data-part="cover"]')).toHaveCount(0);
});

test('a widget whose script is missing says so, and works after a retry', async ({ page }) => {
  const retry = await failScripts(page, '**/Widget.*.js');
  await page.goto('rush-out/rules/using-familiars/');
  await page.locator('[data-widget]').first().scrollIntoViewIfNeeded();
  await retry();
  await expect(page.locator('astro-island:not([ssr]) [data-widget]').first()).toBeVisible();
});

for (const [what, control, shown] of [
  ['Avel’s map key', (page) => page.getByRole('button', { name: 'Map key' }), 'heading'],
  ['search', (page) => page.getByRole('link', { name: 'Search' }), 'searchbox'],
]) {
  test(`${what} fails in place at a table, and opens on a retry`, async ({ page }) => {
    await page.goto('avel/play/?seats=human&seed=7&pace=instant');
    await followCoach(page, 1);
    await page.locator('[data-suggested]').waitFor();
    const retry = await failScripts(page);
    await control(page).tap();
    await retry();
    await expect(page.getByRole('dialog').getByRole(shown).first()).toBeVisible();
    expect(await movesMade(page)).toBe(1);
  });
}

test('a hung worker is given up, and the bots go on after a retry', async ({ page }) => {
  await page.clock.install();
  await page
    .context()
    .route('**/worker-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
  await page.goto('patatrap-quest/play/?seats=easy,human&seed=7');
  await expect(page.getByText('Fox is playing…')).toBeVisible();
  await page.clock.fastForward(11_000);
  await expect(page.getByRole('alert')).toContainText('took too long');
  await expect(page.getByText('Fox is playing…')).toHaveCount(0);
  await page.context().unrouteAll();
  await press(page, 'Try again');
  await expect(root(page)).not.toHaveAttribute('data-moves', '0');
});
