import { expect, type Page } from '@playwright/test';
import { findingsOf, playTrial } from '#machines/core/review/proof.ts';
import { writeSave } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/to-save.ts';
import { loadReviewer, playableSlugs } from '../../scripts/machines.ts';
import { expectAccessible, movesMade, root, test } from './table.ts';

/** Opens the end of a game that a person played carelessly, and returns their worst mistake. */
async function finishCarelessly(page: Page, slug: string) {
  const { trials, ...reviewer } = await loadReviewer(slug);
  const trial = trials[0]!;
  for (let seed = 1; ; seed++) {
    const played = playTrial(reviewer, trial, seed, 0.5);
    const [mistake, second] = findingsOf(reviewer, played, trial.seat).mistakes;
    if (!mistake || !reviewer.game.result(played.last.position)) continue;
    const seats = played.setup.seats.map((each, seat) =>
      seat === trial.seat ? ({ ...each, kind: 'human' } as const) : each,
    );
    const text = writeSave(
      toSave(reviewer.game, { ...played, setup: { ...played.setup, seats } }, 1),
    );
    await page.addInitScript(
      ([key, value]) => localStorage.setItem(key!, value!),
      [`tableside:save:${slug}:careless`, text],
    );
    await page.goto(`${slug}/play/?save=careless&pace=instant`);
    return { mistake, isAlone: !second };
  }
}

for (const slug of playableSlugs()) {
  test(`${slug}: a review shows the costliest decision, which can be tried again`, async ({
    page,
  }) => {
    const { mistake, isAlone } = await finishCarelessly(page, slug);
    await page.locator('[data-review]').tap();
    await expect(root(page).getByRole('status')).toContainText('could have been better');
    await expect(page.getByRole('img', { name: /A line for each side/ })).toBeVisible();
    await expectAccessible(page);

    await page
      .locator('[data-moment="mistake"]')
      .filter({ hasText: isAlone ? '' : 'costliest' })
      .tap();
    await expect(page.getByText(mistake.advice.reason)).toBeVisible();
    await expect(page.locator(`[data-rule="${mistake.rule}"]`)).toBeVisible();
    await page.getByRole('button', { name: 'Try it again' }).tap();
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
    expect(await movesMade(page)).toBe(mistake.moves);
    await expect(page.getByRole('heading', { name: /practice game/ })).toBeVisible();
    const saves = () => Object.keys(localStorage).filter((key) => key.includes(':save:')).length;
    expect(await page.evaluate(saves)).toBe(2);
  });
}

test('a review whose worker cannot be fetched says so, and can be tried again', async ({
  page,
}) => {
  await finishCarelessly(page, 'patatrap-quest');
  await page.locator('[data-review]').waitFor();
  await page.context().route(/worker/, (route) => route.abort());
  await page.locator('[data-review]').tap();
  await expect(root(page).getByRole('status')).toContainText('could not be loaded');
  await page.context().unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).tap();
  await expect(page.locator('[data-moment]').first()).toBeVisible();
  await page.goBack();
  await expect(page.locator('[data-review]')).toBeVisible();
});
