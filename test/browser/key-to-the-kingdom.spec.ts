import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectNoSidewaysScroll, followCoach, movesMade, root, stopClock, test } from './table.ts';

const PLAY = 'key-to-the-kingdom/play/?pace=instant';

async function openWidget(page: Page, topic: string, name: string) {
  await page.goto(`key-to-the-kingdom/rules/${topic}/#widget-${name}`);
  const widget = page.locator(`astro-island:not([ssr]) [data-widget="${name}"]`);
  await widget.getByRole('button', { name: 'Throw', exact: true }).tap();
  return widget;
}

/** Where the suggested control is on screen, if a tap there would reach it as things stand. */
function suggestedSpot() {
  if (document.querySelector('[data-status="over"]')) return 'over';
  const control = document.querySelector('[data-suggested]');
  if (!control) return undefined;
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : 'hidden';
}

test('a whole game is played by tapping at 320 px, with no panning or scrolling', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${PLAY}&seats=human,coach&seed=16`);
  let opened = false;
  for (;;) {
    const spot = await (await page.waitForFunction(suggestedSpot)).jsonValue();
    expect(spot).not.toBe('hidden');
    if (typeof spot !== 'object') break;
    opened ||= (await page.locator('.world').count()) === 4;
    await page.touchscreen.tap(spot.x, spot.y);
  }
  await expect(page.getByText('Knight is Supreme Custodian')).toBeVisible();
  expect(opened, 'the game went through a fold').toBe(true);
  await expectNoSidewaysScroll(page);
});

test('a holder is opened only behind the curtain', async ({ page }) => {
  await page.goto(`${PLAY}&seats=human,human&seed=16`);
  const curtain = page.locator('[data-move="curtain"]');
  while (!(await curtain.count())) {
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
    await followCoach(page, 1);
  }
  const secret =
    /looked inside in secret|Keep it secret|#(key|chalice|crown|ring|runesword|cobra)"/;
  expect(await page.content()).not.toMatch(secret);
  await curtain.tap();
  await expect(page.getByText('Keep it secret')).toBeVisible();
  await followCoach(page, 1);
  expect(await page.content()).not.toMatch(secret);
});

test('turns are played by keyboard alone, and the dark table is accessible', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${PLAY}&seats=human,coach&seed=16`);
  await page.locator('[data-move]').focus();
  for (let presses = 0; presses < 7; presses++) {
    await expect(page.locator('[data-move]:focus')).toBeVisible();
    const before = await movesMade(page);
    await page.keyboard.press('Enter');
    await expect.poll(() => movesMade(page)).toBeGreaterThan(before);
  }
  await page.locator('[data-suggested]').waitFor();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('tapping the Demon King’s space is answered with his rule', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const widget = await openWidget(page, 'demon-king', 'demon-king');
  await widget.locator('.banshee circle.king').nth(2).tap({ force: true });
  await expect(widget.locator('[data-refusal="key-king-blocks"]')).toBeVisible();
});

const scrolled = (frame: Locator) => frame.evaluate((each) => each.scrollLeft);

const dragLeft = (frame: Locator) =>
  frame.dragTo(frame, { sourcePosition: { x: 200, y: 60 }, targetPosition: { x: 100, y: 60 } });

async function swipeLeft(frame: Locator) {
  const { x, y } = (await frame.boundingBox())!;
  const device = await frame.page().context().newCDPSession(frame.page());
  for (const [step, across] of [200, 170, 140, 110].entries()) {
    const touchPoints = [{ x: x + across, y: y + 60 }];
    await device.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function wheelRight(frame: Locator) {
  await frame.hover({ position: { x: 200, y: 60 } });
  await frame.page().mouse.wheel(60, 0);
}

test('the board is seen to fold, and can be zoomed and dragged', async ({ page }) => {
  await page.clock.install();
  const widget = await openWidget(page, 'whirlpools', 'whirlpool');
  await widget.getByRole('button', { name: 'Jump into the Whirlpool' }).tap();
  await expect(widget.locator('.world')).toHaveCount(2);
  const flaps = page.waitForFunction(
    () => document.querySelectorAll('.folding .flap').length === 4,
  );
  await widget.getByRole('button', { name: 'Keep it' }).tap();
  await flaps;
  await expect(widget.locator('.world')).toHaveCount(4);

  const frame = widget.getByRole('group', { name: 'The Kingdom, open' });
  const spare = () => frame.evaluate((each) => each.scrollWidth - each.clientWidth);
  await expect.poll(spare).toBeGreaterThan(900);
  // The camera's glide ends, and from here it moves only when the test moves the clock.
  await stopClock(page);
  const before = await scrolled(frame);
  await dragLeft(frame);
  expect(await scrolled(frame)).toBeCloseTo(before + 100, -1);
  const wide = await spare();
  await widget.getByRole('button', { name: 'Zoom out' }).tap();
  await page.clock.runFor(1000);
  expect(await spare()).toBeLessThan(wide);
});

for (const [way, pan] of Object.entries({
  mouse: dragLeft,
  finger: swipeLeft,
  wheel: wheelRight,
})) {
  test(`a camera in mid-glide gives way to a ${way}`, async ({ page }) => {
    await page.clock.install();
    await page.goto('key-to-the-kingdom/play/?seats=human,human&seed=16');
    await page.locator('[data-suggested]').waitFor();
    await stopClock(page);
    const frame = page.getByRole('group', { name: 'The Kingdom, closed' });
    const width = () => frame.evaluate((each) => each.scrollWidth);
    const widths = [await width()];
    await page.getByRole('button', { name: 'Zoom in' }).tap();
    await page.clock.runFor(100);
    widths.push(await width());

    const before = await scrolled(frame);
    await pan(frame);
    await expect.poll(() => scrolled(frame)).toBeGreaterThan(before);
    await page.clock.runFor(1000);
    expect(widths[1]).toBeGreaterThan(widths[0]!);
    expect(await width()).toBe(widths[1]);
  });
}

test('a hazard can be read before it is reached, and a capture is announced', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const widget = await openWidget(page, 'demon-king', 'demon-king');
  await expect(widget.locator('.over')).toContainText('The Demon King caught Elf');
  await widget.locator('use[href$="#rat-pit"]').tap({ force: true });
  const card = widget.getByRole('group', { name: 'Rat Pit' });
  await expect(card).toContainText('75% chance');
  await widget.getByRole('button', { name: 'Close the Rat Pit' }).tap();
  await expect(card).toBeHidden();
});

test('the map names every World, and shows who is where', async ({ page }) => {
  await page.goto(`${PLAY}&seats=human,coach&seed=16`);
  await page.getByRole('button', { name: 'Map', exact: true }).tap();
  const map = page.getByRole('dialog', { name: 'The Kingdom, closed' });
  await expect(map.getByRole('heading', { level: 3 })).toHaveText([/Banshee Towers/, /Ice Palace/]);
  await expect(map.getByRole('region', { name: 'Banshee Towers' }).locator('.token')).toHaveCount(
    2,
  );
  await expect(map.getByRole('img', { name: 'still has its holder' })).toHaveCount(6);
  await expect(map.getByRole('list', { name: 'Adventurers' })).toContainText('No Treasure');
});
