import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { followCoach } from '../../scripts/follow-coach.ts';

/** Collects uncaught errors, breaches of the security policy and requests to another site. */
export function watchForErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text());
  });
  page.on('request', (request) => {
    if (/^https?:\/\/(?!(localhost|table\.test):)/.test(request.url())) errors.push(request.url());
  });
  return errors;
}

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = watchForErrors(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).first().tap();
export const root = (page: Page) => page.locator('[data-status]');
export const movesMade = async (page: Page) => Number(await root(page).getAttribute('data-moves'));

/** Leaps an installed clock five seconds on, and stops it there. */
export async function stopClock(page: Page) {
  const leap = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  // On a busy machine, that time may pass before the page has been told.
  await expect(leap).toPass();
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(overflow).toBe(0);
}

/** Axe finds nothing in either theme, and nothing scrolls sideways on the narrowest phone. */
export async function expectAccessible(page: Page) {
  const size = page.viewportSize()!;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // A tip may lie over part of a button, until it is put away.
    const closeTip = page.getByRole('note').getByRole('button', { name: 'Got it' });
    if (colorScheme === 'light') await closeTip.evaluateAll((all) => all[0]?.click());
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only contrast depends on the theme.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    else axe.options({ rules: { 'target-size': { enabled: true } } });
    const { violations } = await axe.analyze();
    expect(violations.map(({ id, nodes }) => [colorScheme, id, nodes[0]?.html])).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize(size);
}
