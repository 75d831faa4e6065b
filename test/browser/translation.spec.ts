import { expect, type Page } from '@playwright/test';
import { catalogue } from './catalogue.ts';
import { followCoach, movesMade, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/**
 * Stands in for a browser's translation: each text node, now and later, is swapped for a new node
 * with its words in capitals. Chrome's new node is a `<font>`, and others' is plain text.
 */
function translate(page: Page, into: 'font' | 'text') {
  return page.evaluate((into) => {
    const swap = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!/[a-z]/.test(text.data) || text.parentElement.closest('script, style, svg')) continue;
        const words = text.data.toUpperCase();
        if (into === 'text') text.replaceWith(words);
        else {
          text.before(Object.assign(document.createElement('font'), { textContent: words }));
          text.remove();
        }
      }
      requestAnimationFrame(swap);
    };
    swap();
  }, into);
}

/** Tips are left out: which is shown depends on how long the last one was read for. */
const words = (element) =>
  element.evaluate((table: Element) => {
    const copy = table.cloneNode(true) as Element;
    for (const tip of copy.querySelectorAll('[role=note], [data-tip-aloud]')) tip.remove();
    return copy.textContent.replace(/\s+/g, ' ').toUpperCase();
  });

async function expectSameWords(translated, plain) {
  await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
    timeout: 15_000,
  });
  await expect(translated.locator('[role=status]').first()).not.toHaveText(/[a-z]/);
}

for (const [index, { slug }] of catalogue.games.entries()) {
  test(`${slug}: a translated table says all that an untranslated one does`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const plain = await browser.newPage({
      baseURL,
      hasTouch: true,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      viewport: page.viewportSize(),
    });
    for (const each of [page, plain]) {
      await each.goto(`${slug}/play/?seed=7&pace=instant`);
      await each.locator('[data-suggested]').waitFor();
    }
    await translate(page, index % 2 ? 'text' : 'font');
    for (let round = 0; round < 3; round++) {
      for (const each of [page, plain]) await followCoach(each, 3);
      await expectSameWords(page.locator('[data-status]'), plain.locator('[data-status]'));
    }
    expect(await movesMade(page)).toBeGreaterThan(3);
    await plain.close();
  });
}

test('a widget that was translated before it was reached still works', async ({
  page,
  context,
}) => {
  const plain = await context.newPage();
  await page.setViewportSize({ width: 390, height: 300 });
  const widgets = [];
  for (const each of [plain, page]) {
    await each.goto('patatrap-quest/rules/familiars/');
    const widget = each.locator('[data-widget="reroll"]');
    if (each === page) {
      await expect(page.locator('astro-island[ssr] [data-widget="reroll"]')).toHaveCount(1);
      await translate(page, 'font');
    }
    await widget.scrollIntoViewIfNeeded();
    await each.locator('astro-island:not([ssr]) [data-widget="reroll"] .next').tap();
    widgets.push(widget);
  }
  await expectSameWords(widgets[1], widgets[0]);
  await expect(widgets[1]).toContainText('FOX ROLLED');
});
