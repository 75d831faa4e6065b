import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import * as avel from '#machines/avel/index.ts';
import { storeBefore } from './stored-game.ts';
import { expectNoSidewaysScroll, followCoach, movesMade, root, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Presses the suggested control from inside the page, which is quicker than tapping, until this shows. */
const followUntil = (page: Page, selector = '[data-status="over"]') =>
  page.waitForFunction(
    (goal) => {
      if (document.querySelector(`${goal}, [data-status="over"]`)) return true;
      document.querySelector<HTMLElement>('[data-suggested]')?.click();
      return false;
    },
    selector,
    { polling: 4, timeout: 110_000 },
  );

const start = (page: Page, variant: string, seats = 'human') =>
  page.goto(`avel/play/?variant=${variant}&seats=${seats}&seed=7&pace=instant`);

test('a whole game against the Moon Monster is played with all three modes', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await start(page, 'moon-monster+oberon+titania+cruel-hunters', 'human,coach');
  await followCoach(page, 8);
  await followUntil(page, '[aria-label="Battle"] .cancelled');
  await expectNoSidewaysScroll(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await followUntil(page);
  await expect(page.getByText(/Avel is safe|got into the castle/).first()).toBeVisible();
  expect(await movesMade(page)).toBeGreaterThan(100);
});

for (const [variant, ending] of [
  ['jump-the-castle', /Avel is safe|reached its lair|got into the castle/],
  ['precious-transport', /The wizard has his shards|ran out/],
  ['moon-machines', /Avel is safe|until it broke|got into the castle/],
] as const) {
  test(`${variant} is played to its end`, { tag: '@long' }, async ({ page }) => {
    await start(page, variant);
    await expect(page.getByRole('list', { name: 'Goals' })).toBeVisible();
    await page.getByRole('button', { name: 'Map key' }).tap();
    await expect(page.getByRole('dialog')).toContainText('buy a wall for 3 coins');
    await page.keyboard.press('Escape');
    await followUntil(page);
    await expect(page.getByText(ending).first()).toBeVisible();
  });
}

test('a campaign is chosen with its difficulty and map, and is saved', async ({ page }) => {
  await page.goto('avel/play/?pace=instant');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  for (const name of [/^Campaign/, /^Moderate/, /^Second map/])
    await page.getByRole('radio', { name }).check();
  await page.getByRole('button', { name: 'Start the game' }).tap();
  await expect(page.getByText('Chapter 1 of 3')).toBeVisible();
  await page.getByRole('button', { name: 'Begin' }).press('Enter');
  await page.reload();
  await expect(root(page)).toHaveAttribute('data-moves', '1');
  await expect(
    page.getByRole('heading', { name: 'Campaign + Moderate + Second map' }),
  ).toBeAttached();
});

test('a newcomer is shown how to move, what the dice hold, and the bag', async ({ page }) => {
  await start(page, 'beast', 'human,coach');
  const hint = page.getByText('Tap an outlined tile');
  await expect(hint).toBeVisible();
  await page.getByRole('button', { name: /^Glade/ }).tap();
  await expect(hint).toBeHidden();
  await page.getByRole('button', { name: /^Battle the Goblin/ }).tap();
  await expect(page.locator('.faces small')).toHaveText(['green', 'black']);
  for (const name of ['Roll', 'Deal 2, take 2']) await page.getByRole('button', { name }).tap();
  await expect(page.getByText('Rowan has no weapon or shield.')).toBeVisible();
});

test.describe('at the normal pace', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  /** Wins an item. The monster is tapped on the map, and the clash settles itself. */
  async function reachTheBag(page: Page) {
    await page.goto('avel/play/?seats=human,human&seed=7');
    for (const name of [/^Glade/, /^Glade/, /^Roll/])
      await page.getByRole('button', { name }).tap();
    await expect(page.getByRole('button', { name: /^Reach in/ })).toBeVisible({ timeout: 15_000 });
    expect(await movesMade(page)).toBe(4);
  }

  test('a hand lets go on a shape in the bag, and the hero wears what it drew', async ({
    page,
  }) => {
    await reachTheBag(page);
    await page.getByRole('button', { name: /^Reach in/ }).tap();
    // Playwright scrolls the page while it waits to tap, and the bag moves as it opens.
    await page.evaluate(() => scrollTo(0, 0));
    await expect(async () => {
      const lump = page.locator('[data-shape="shield"]').first();
      const { x, y, width, height } = await lump.boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await expect(page.getByText('Flat and round')).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0], timeout: 15_000 });
    await page.mouse.down();
    await page.mouse.up();
    await expect(page.getByRole('timer')).toHaveCount(0, { timeout: 2500 });
    expect(await movesMade(page)).toBe(5);
    const shield = page
      .locator('.heroes > :first-child')
      .locator('[data-worn=kite], [data-worn=buckler]');
    await expect(shield).toHaveCount(1);
  });

  test('a hand that is still in the bag after the count takes something', async ({ page }) => {
    await reachTheBag(page);
    await page.getByRole('button', { name: /^Reach in/ }).tap();
    await expect(root(page)).toHaveAttribute('data-moves', '5', { timeout: 15_000 });
  });

  test('a keyboard is given the four shapes, with no count', async ({ page }) => {
    await reachTheBag(page);
    const reach = page.getByRole('button', { name: /^Reach in/ });
    await expect(reach).toBeEnabled();
    await reach.press('Enter');
    await expect(page.locator('[data-move*="feel"]')).toHaveCount(4);
    await expect(page.getByRole('timer')).toHaveCount(0);
  });
});

test('on a phone the map’s words can be read, and no badge hides another', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await start(page, 'moon-machines');
  await followUntil(page, '[data-scene="map"] .night');
  const { smallest, badges, overlaps } = await page.locator('.land .stage').evaluate((map) => {
    const sizes = [...map.querySelectorAll('small, b')].map((each) =>
      parseFloat(getComputedStyle(each).fontSize),
    );
    const boxes = [...map.querySelectorAll('b')].map((each) => each.getBoundingClientRect());
    const overlaps = boxes.filter((a, place) =>
      boxes
        .slice(place + 1)
        .some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    );
    return { smallest: Math.min(...sizes), badges: boxes.length, overlaps: overlaps.length };
  });
  expect(badges).toBeGreaterThan(5);
  expect(overlaps).toBe(0);
  expect(smallest).toBeGreaterThanOrEqual(12);
});

test('the suggested button is scrolled to, even if it comes after the advice', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  const isLastOfMany = ({ from: { step, action } }) =>
    action.move.type === 'dropCoin' && avel.game.legalMoves(step.position, action.seat).length > 4;
  const lineup = { variant: 'moon-machines+oberon+titania', seats: ['coach', 'coach'] };
  const { address } = await storeBefore(page, avel, lineup, isLastOfMany);
  const adviceShown = page.locator('.advice').waitFor();
  await page.route('**/Choices.*.js', (route) => adviceShown.then(() => route.continue()));
  await page.goto(address);
  await expect(page.locator('[data-suggested]')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.tray').evaluate((tray) => tray.scrollTop)).toBeGreaterThan(0);
});

test('a hired spirit takes a name, as plain text, and says when it may be called', async ({
  page,
}) => {
  await page.goto('avel/rules/titania/#widget-spirits');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="spirits"]');
  await widget.getByRole('button', { name: /^Hire a spirit/ }).tap();
  await widget.getByRole('button', { name: /^Agatha 3 of 5/ }).tap();
  await widget.getByLabel('A new name for Bramble').fill('<b>Puff</b>');
  await widget.getByRole('button', { name: 'Name it' }).tap();
  await page.keyboard.press('Escape');
  await widget.getByRole('button', { name: /^Aid me, <b>Puff<\/b>!/ }).tap();
  await expect(widget.locator('[data-refusal="avel-spirit-symbols"]')).toContainText(
    'after the dice are rolled',
  );
});

test('the map does not jump as a game opens', async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 823 });
  await page.goto('avel/play/?seed=7');
  await page.locator('[data-suggested]').waitFor();

  const shifted = await page.getByRole('group', { name: 'Map of Avel' }).evaluate((map) => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const sources = observer.takeRecords().flatMap((shift) => Reflect.get(shift, 'sources'));
    return sources.filter(({ node }) => map.contains(node)).length;
  });
  expect(shifted).toBe(0);
});

test('a lesson’s buttons are on screen with its words, through a battle', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto('avel/learn/');
  const course = page.locator('astro-island:not([ssr]) [data-lesson]');
  await course.getByRole('button', { name: /Oberon’s trophies/ }).tap();
  for (const name of [/^Battle the Spider/, /^Roll/, /^Deal 1/, /^Trade with Oberon/]) {
    const button = course.getByRole('button', { name });
    await expect(course.getByRole('heading', { level: 1 })).toBeInViewport();
    await expect(button).toBeInViewport({ ratio: 1 });
    if (name.test('Roll')) await expect(course.getByLabel('Battle', { exact: true })).toBeVisible();
    // A locator's own tap may scroll the page, as a finger does not.
    await expect(button).toBeEnabled();
    const { x, y } = await button.boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
  }
  await expect(course.locator('[data-passed="true"]')).toBeInViewport();
});
