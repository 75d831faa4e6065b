import { expect, type Page } from '@playwright/test';
import { loadWhole } from '../../scripts/quiet-network.ts';
import { catalogue } from './catalogue.ts';
import { expectAccessible, expectNoSidewaysScroll, stopClock, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().tap();

for (const { slug, guides, facts, pieces, topics } of catalogue.games) {
  test(`${slug}: Learn begins at a guide, whose figures need no script`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({
      baseURL,
      javaScriptEnabled: false,
      viewport: { width: 390, height: 660 },
    });
    await page.goto(`${slug}/`);
    await page.getByRole('main').getByRole('link', { name: 'Learn', exact: true }).click();
    await expect(page).toHaveURL(/how-to-play\/$/);
    await expect(page.locator('figure')).toHaveCount(guides[0].figures.length);
    for (const figure of await page.locator('figure').all()) {
      await expect(figure.locator('figcaption')).toContainText(/\w+ \w+/);
      const { width, height } = await figure.locator('> [role="img"]').boundingBox();
      expect([width <= 390, height > 40]).toEqual([true, true]);
    }
    await page.close();
  });

  test(`${slug}: the guide and the pieces are accessible`, async ({ page }) => {
    // Tall enough that a widget's sticky bar is not held over its table.
    await page.setViewportSize({ width: 390, height: 12_000 });
    await page.goto(`${slug}/how-to-play/`);
    await expectAccessible(page);
    await page.goto(`${slug}/pieces/`);
    await expect(page.locator('[data-piece]')).toHaveCount(
      pieces.flatMap((group) => group.pieces).length,
    );
    await expectNoSidewaysScroll(page);
  });

  test(`${slug}: a round plays itself to its end, and what each caption points at is there`, async ({
    page,
  }) => {
    const { demo } = await import(`../../content/${slug}/demo.ts`);
    await page.clock.install();
    await page.goto(`${slug}/watch/`);
    const watch = page.locator('astro-island:not([ssr]) [data-watch]');
    await watch.waitFor();
    await stopClock(page);
    await press(page, 'Play');
    const runUntil = (selector) =>
      expect(async () => {
        if (!(await watch.and(page.locator(selector)).count()))
          await page.clock.fastForward(20_000);
        expect(await watch.and(page.locator(selector)).count()).toBe(1);
      }).toPass({ intervals: [0], timeout: 30_000 });
    for (const [index, { caption, points }] of demo.steps.entries()) {
      await runUntil(`[data-watch="${index}"][data-acted]`);
      await expect(watch.getByRole('status').first()).toHaveText(caption);
      if (points) await expect(watch.locator('[data-pointed]').first(), caption).toBeVisible();
    }
    await press(page, 'Back a step');
    await page.clock.fastForward(60_000);
    await expect(watch).toHaveAttribute('data-watch', String(demo.steps.length - 2));
  });

  test(`${slug}: the cue cards turn, and the quiz marks first tries`, async ({ page }) => {
    await page.goto(`${slug}/teach/`);
    await press(page, 'Next card');
    await expect(page.locator('[data-turner]')).toContainText('2 of');
    await page.locator('[data-cards]').scrollIntoViewIfNeeded();
    await expect(page.locator('[data-cards] > li:visible').nth(1)).toBeInViewport();

    const rights = await page.locator('[data-right]').all();
    expect(rights.length).toBeGreaterThanOrEqual(4);
    await page.locator('[name="question-0"]:not([data-right])').first().check();
    await expect(page.getByText('Not quite').first()).toBeVisible();
    for (const right of rights) await right.check();
    await expect(page.locator('[data-score]')).toContainText(
      `${rights.length - 1} of ${rights.length}`,
    );
    await expectAccessible(page);
  });

  test(`${slug}: the checklist draws every mode as it builds, and survives a reload`, async ({
    page,
  }) => {
    await page.goto(`${slug}/setup/`);
    const drawing = page.locator('astro-island:not([ssr]) [data-setup-table]');
    await expect(drawing.locator('[data-laid="later"]').first()).toBeAttached();
    const matched = new Set();
    const wanted = new Set();
    for (const extra of await page.locator('[name="extra"]').all()) await extra.check();
    for (const players of [facts.players.min, facts.players.max]) {
      await page.locator(`[name="players"][value="${players}"]`).check();
      for (const mode of facts.modes.length > 1 ? facts.modes : [undefined]) {
        if (mode) await page.locator(`[name="mode"][value="${mode.id}"]`).check();
        for (const step of await page.locator('[data-shows]:visible').all()) {
          const shows = await step.getAttribute('data-shows');
          wanted.add(shows);
          if (await drawing.locator(`css=${shows}`).count()) matched.add(shows);
        }
      }
    }
    expect([...wanted].filter((shows) => !matched.has(shows))).toEqual([]);

    const steps = await page.locator('[data-step]:visible input').all();
    for (const step of steps.slice(0, -1)) await step.check();
    await page.reload();
    await expect(page.locator(`[name="players"][value="${facts.players.max}"]`)).toBeChecked();
    await expect(page.locator('[data-step]:visible input:not(:checked)')).toHaveCount(1);
    await steps.at(-1).check();
    await expect(page.getByText('All set')).toBeVisible();
    await expect(drawing.locator('[data-laid="later"], [data-laid="now"]')).toHaveCount(0);
  });

  test(`${slug}: the printed aid has pictures, and fills its page`, async ({ page }) => {
    // A4 is 711 by 1,039 pixels inside the page's margins.
    await page.setViewportSize({ width: 711, height: 400 });
    await page.emulateMedia({ media: 'print' });
    await page.goto(`${slug}/aid/`);
    expect(await page.locator('main .pictures').count()).toBeGreaterThan(5);
    expect((await page.locator('main').boundingBox()).height).toBeGreaterThan(0.78 * 1039);
  });

  test(`${slug}: no list in a widget is clipped`, async ({ page }) => {
    for (const topic of topics.filter(({ widgets }) => widgets.length > 0)) {
      await page.goto(`${slug}/rules/${topic.slug}/`);
      const clipped = await page.locator('[data-widget] select').evaluateAll((lists) => {
        for (const list of lists) list.closest('details').open = true;
        const pen = document.createElement('canvas').getContext('2d');
        return lists.flatMap((list) => {
          pen.font = getComputedStyle(list).font;
          return [...list.options]
            .map(({ text }) => text)
            .filter((text) => pen.measureText(text).width > list.clientWidth - 30);
        });
      });
      expect(clipped, topic.slug).toEqual([]);
    }
  });
}

test('a ruling is folded under its rule, and opens for a link and for print', async ({ page }) => {
  await page.goto('patatrap-quest/rules/moving/');
  const text = (id) => page.locator(`#${id} .text`);
  await expect(text('patatrap-trapdoors-close')).toBeHidden();
  await page.goto('patatrap-quest/rules/moving/#patatrap-trapdoors-close');
  await expect(text('patatrap-trapdoors-close')).toBeVisible();
  await expect(text('patatrap-dice-faces')).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(text('patatrap-dice-faces')).toBeVisible();
});

test('search finds a piece by its name', async ({ page }) => {
  await page.goto('search/?q=purse&game=patatrap-quest');
  await page.getByRole('link', { name: 'See the piece' }).first().tap();
  await expect(page.locator('[data-piece]:target')).toBeInViewport();
  await expect(page.locator('[data-piece="door-purse"]')).toBeAttached();
});

test('a widget answers beside the control that was tapped', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await page.goto('patatrap-quest/rules/moving/#widget-counting');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="counting"]');
  await widget.getByRole('button', { name: 'Next', exact: true }).tap();
  const control = widget.getByRole('button', { name: 'Try to stay put' });
  await control.tap();
  const answer = widget.locator('[data-refusal]');
  await expect(answer).toBeInViewport({ ratio: 1 });
  expect(Math.abs((await answer.boundingBox()).y - (await control.boundingBox()).y)).toBeLessThan(
    100,
  );
});

for (const [where, address] of [
  ['a guide', 'how-to-play'],
  ['a round', 'watch'],
]) {
  test(`${where} is read aloud by the device’s own voice, and never by a server’s`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.voices = [{ name: 'cloud', lang: 'en-GB', localService: false, default: true }];
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      const voice = Object.assign(new EventTarget(), {
        getVoices: () => window.voices,
        speak: (each) => window.spoken.push(each),
        cancel() {},
      });
      Object.defineProperty(window, 'speechSynthesis', { value: voice });
    });
    await loadWhole(page, `patatrap-quest/${address}/`);
    const button = page.getByRole('button', { name: 'Read aloud' });
    await expect(button).toHaveCount(0);
    await page.evaluate(() => {
      window.voices.push({ name: 'device', lang: 'en_US', localService: true });
      speechSynthesis.dispatchEvent(new Event('voiceschanged'));
    });
    await button.tap();
    const [{ text, voice }] = await page.evaluate(() =>
      window.spoken.map(({ text, voice }) => ({ text, voice })),
    );
    expect([text, voice.name]).toEqual([expect.stringContaining('Shlob'), 'device']);
  });
}
