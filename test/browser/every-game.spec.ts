import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import { weighScripts } from '../../scripts/bench/weigh-scripts.ts';
import { catalogue } from './catalogue.ts';
import { expectNoSidewaysScroll, followCoach, movesMade, root, test } from './table.ts';
import { expectAccessible } from './table.ts';

/** Games that miss the 120 kB target, and the weight that they may not pass. docs/performance.md says why. */
const OVER_TARGET: Record<string, number> = { avel: 134 };

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { slug, topics } of catalogue.games) {
  const has = (page: string) => existsSync(`content/${slug}/${page}.mdx`);

  test(`${slug}: a rule page loads at most 10 kB of JavaScript`, async ({ page }) => {
    const topic = topics.find(({ widgets }) => widgets.length > 0) ?? topics[0]!;
    await page.setViewportSize({ width: 390, height: 200 });
    const weigh = weighScripts(page);
    await page.goto(`${slug}/rules/${topic.slug}/`);
    expect(await weigh()).toBeLessThanOrEqual(10);
  });

  test(`${slug}: each widget steps forward and back`, async ({ page }) => {
    for (const topic of topics) {
      for (const name of topic.widgets) {
        await test.step(name, async () => {
          await page.goto(`${slug}/rules/${topic.slug}/#widget-${name}`);
          const widget = page.locator(`astro-island:not([ssr]) [data-widget="${name}"]`);
          const back = widget.getByRole('button', { name: 'Back', exact: true });
          await expect(back).toBeDisabled();
          await widget.getByRole('button', { name: 'Next', exact: true }).tap();
          await back.tap();
          await expect(back).toBeDisabled();
          await widget.getByText('Live statechart').tap();
          await expect(widget.locator('svg .now').last()).toBeVisible();
          await expectNoSidewaysScroll(page);
        });
      }
    }
  });

  if (has('learn')) {
    test(`${slug}: the course opens on its first lesson`, async ({ page }) => {
      await page.goto(`${slug}/learn/`);
      await expect(page.locator('astro-island:not([ssr]) [data-move]').first()).toBeVisible();
      await expectAccessible(page);
    });
  }

  if (has('play')) {
    test(`${slug}: a game is played by keyboard alone, and its moves are announced`, async ({
      page,
    }) => {
      await page.goto(`${slug}/play/?seed=11&pace=instant`);
      const suggested = page.locator('[data-suggested]');
      const announced = new Set<string>();
      for (let move = 0; move < 8; move++) {
        await suggested.waitFor();
        for (
          let tabs = 0;
          !(await suggested.evaluate((it) => it === document.activeElement));
          tabs++
        ) {
          expect(tabs).toBeLessThan(150);
          await page.keyboard.press('Tab');
        }
        await page.keyboard.press('Enter');
        announced.add((await root(page).getByRole('log').allTextContents()).join());
      }
      expect(await movesMade(page)).toBeGreaterThan(2);
      expect(announced.size).toBeGreaterThan(2);
    });

    const budget = OVER_TARGET[slug] ?? 120;
    test(`${slug}: a game starts within ${budget} kB, and resumes on reload`, async ({ page }) => {
      const weigh = weighScripts(page);
      await page.goto(`${slug}/play/?seed=7&pace=instant`);
      await page.locator('[data-suggested]').waitFor();
      const kilobytes = await weigh();
      test.info().annotations.push({ type: 'kB', description: String(kilobytes) });
      expect(kilobytes).toBeLessThanOrEqual(budget);
      await followCoach(page, 6);
      await page.locator('[data-suggested]').waitFor();
      await expectAccessible(page);

      const moves = await movesMade(page);
      expect(moves).toBeGreaterThan(0);
      await page.reload();
      await expect(root(page)).toHaveAttribute('data-moves', String(moves));
    });
  }
}
