import { expect, type Page } from '@playwright/test';
import { catalogue } from './catalogue.ts';
import { expectNoSidewaysScroll, followCoach, root, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const surface = (page: Page) => page.locator('.surface');
const suggested = (page: Page) => page.locator('[data-suggested]');

async function openMidGame(page: Page, slug: string) {
  await page.goto(`${slug}/play/?seed=7&pace=instant`);
  await followCoach(page, 8);
  await suggested(page).waitFor();
}

async function doubleTheText(page: Page) {
  await page.evaluate(async () => {
    document.documentElement.style.fontSize = '32px';
    await document.fonts.ready;
  });
}

/** Runs in the page. How each thing on the table is painted. */
function paints(table: Element) {
  return [...table.querySelectorAll('*')].map((each) => {
    const { color, background, boxShadow, fill } = getComputedStyle(each);
    return [color, background, boxShadow, fill].join(' ');
  });
}

/** Runs in the page. The words and controls that are broken, cut off or on top of each other. */
function layoutFaults(table: Element) {
  const SLACK = 2;
  const spills = (inner: DOMRect, outer: DOMRect) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const upFrom = (element: Element): Element[] =>
    element === table ? [table] : [element, ...upFrom(element.parentElement!)];
  // Maps are drawn to scale, whatever the size of text.
  const isText = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('svg, .stage, .castle, .visually-hidden, div[aria-hidden]');

  const faults: string[] = [];
  const placed: { word: string; box: DOMRect; node: Node; layer?: Element }[] = [];
  const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (!node.textContent!.trim() || !isText(node.parentElement!)) continue;
    const around = upFrom(node.parentElement!).map((element) => {
      const { overflowX, position } = getComputedStyle(element);
      return { element, overflowX, position };
    });
    // What scrolls or sticks has a layer of its own.
    const layer = around.findIndex((it) => it.overflowX === 'auto' || it.position === 'sticky');
    const holders = around
      .slice(0, around[layer]?.overflowX === 'auto' ? layer : undefined)
      .filter((it) => it.overflowX !== 'visible' || it.element.matches('button, li, .surface'));
    for (const { 0: word, index } of node.textContent!.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`"${word}" is broken`);
      // A font's box is about twice as tall as its letters.
      const { x, y, width, height } = range.getBoundingClientRect();
      const box = new DOMRect(x, y + height / 4, width, height / 2);
      if (holders.some(({ element }) => spills(box, element.getBoundingClientRect())))
        faults.push(`"${word}" spills out`);
      const own = { word, box, node, layer: around[layer]?.element };
      for (const other of placed) {
        if (other.node !== node && other.layer === own.layer && overlap(box, other.box))
          faults.push(`"${word}" overlaps "${other.word}"`);
      }
      placed.push(own);
    }
  }
  const { left, right } = table.getBoundingClientRect();
  for (const button of [...table.querySelectorAll('button')].filter(isText)) {
    const box = button.getBoundingClientRect();
    if (box.left < left - SLACK || box.right > right + SLACK)
      faults.push(`the button "${button.textContent}" sticks out`);
  }
  return faults;
}

for (const { slug } of catalogue.games) {
  test(`${slug}: forced colours leave the pieces theirs, and outline the coach’s choice`, async ({
    page,
  }) => {
    await openMidGame(page, slug);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme, forcedColors: 'none' });
      const usual = await surface(page).evaluate(paints);
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      await page.emulateMedia({ forcedColors: 'active' });
      expect(await surface(page).evaluate(paints)).toEqual(usual);
      await expect(surface(page)).toHaveCSS('background-color', paper);
      await expect(suggested(page)).toHaveCSS('outline-style', 'dashed');
    }
  });

  test(`${slug}: forced dark mode repaints nothing on the table`, async ({ page }) => {
    await openMidGame(page, slug);
    const device = await page.context().newCDPSession(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    for (const theme of ['light', 'dark']) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
      await device.send('Emulation.setAutoDarkModeOverride', { enabled: false });
      const usual = await surface(page).screenshot();
      await device.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      expect(await changedShare(page, usual, await surface(page).screenshot())).toBeLessThan(0.001);
    }
  });
}

/** The share of colour values that plainly differ. A repaint may smooth an edge differently. */
async function changedShare(page: Page, ...pictures: [Buffer, Buffer]) {
  return page.evaluate(
    async (encoded) => {
      const [before, after] = await Promise.all(
        encoded.map(async (text) => {
          const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
          const picture = await createImageBitmap(new Blob([bytes]));
          const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
          canvas.drawImage(picture, 0, 0);
          return canvas.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      return (
        before!.filter((value, at) => Math.abs(value - after![at]!) > 40).length / before!.length
      );
    },
    pictures.map((picture) => picture.toString('base64')),
  );
}

/** Each game, and the taps that take it through its phases. */
const WALKS = [
  ['avel', 'variant=campaign&seats=human,human', 80],
  ['key-to-the-kingdom', 'seats=human,coach', 70],
  ['misfortune-lane', 'seats=coach,human,human', 90],
  ['misfortune-lane', 'seats=human,coach,coach', 25],
  ['patatrap-quest', 'variant=great-adventure&seats=human,coach,coach,coach', 60],
  ['rush-out', 'variant=relaxed&seats=human,coach,coach', 90],
] as const;

for (const [slug, query, taps] of WALKS) {
  test(`${slug} (${query}): at 200% text every word and control fits`, async ({ page }) => {
    await page.goto(`${slug}/play/?${query}&seed=7&pace=instant`);
    await doubleTheText(page);
    for (let tap = 0; tap < taps; tap++) {
      await suggested(page).or(page.locator('[data-status="over"]')).first().waitFor();
      expect(await surface(page).evaluate(layoutFaults), `after ${tap} taps`).toEqual([]);
      if ((await suggested(page).count()) === 0) break;
      await suggested(page).dispatchEvent('click');
    }
  });
}

test('rush-out: at 200% text two racers’ trays fit, and leave the board in view', async ({
  page,
}) => {
  await page.goto('rush-out/play/?variant=real-time&seats=human,human,coach&seed=7');
  await suggested(page).waitFor();
  await doubleTheText(page);
  expect(await surface(page).evaluate(layoutFaults)).toEqual([]);
  const side = (await page.getByRole('group', { name: 'The heroes’ side' }).boundingBox())!;
  const tray = (await page.getByRole('group', { name: 'Sorcerer’s tray' }).boundingBox())!;
  expect(tray.y).toBeGreaterThanOrEqual(side.y + side.height);
});

for (const { slug, topics } of catalogue.games) {
  test(`${slug}: at 200% text the setup, the log and a widget fit`, async ({ page }) => {
    await page.goto(`${slug}/play/`);
    await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
    await doubleTheText(page);
    expect(await root(page).evaluate(layoutFaults)).toEqual([]);
    await expectNoSidewaysScroll(page);

    await openMidGame(page, slug);
    await doubleTheText(page);
    expect(await root(page).evaluate(layoutFaults)).toEqual([]);
    await expectNoSidewaysScroll(page);

    const topic = topics.find(({ widgets }) => widgets.length > 0)!;
    await page.goto(`${slug}/rules/${topic.slug}/#widget-${topic.widgets[0]}`);
    const table = page.locator('astro-island:not([ssr]) [data-widget] > .table').first();
    await table.waitFor();
    await doubleTheText(page);
    expect(await table.evaluate(layoutFaults)).toEqual([]);
    await expectNoSidewaysScroll(page);
  });
}
