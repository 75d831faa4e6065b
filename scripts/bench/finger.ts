import type { Page } from '@playwright/test';

/** About as fast as a person can keep tapping. */
export const BETWEEN_TAPS = 250;
const PATIENCE = 5 * 60_000;

/** Runs in the page: the middle of the coach's suggestion, once nothing covers it. */
function aim(): { x: number; y: number } | undefined {
  const control = document.querySelector('[data-suggested]:not([aria-disabled="true"])');
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest' });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
}

/** Whether there was one. A locator's tap would run checks of its own, inside the time being measured. */
export async function tapSuggestion(page: Page): Promise<boolean> {
  const point = await page.evaluate(aim);
  if (point) await page.touchscreen.tap(point.x, point.y);
  return !!point;
}

/** Follows the coach until the game ends or the page's stopwatch has this many `times`. */
export async function timeTaps(page: Page, taps: number): Promise<number[]> {
  for (const giveUpAt = Date.now() + PATIENCE; Date.now() < giveUpAt;) {
    await page.waitForTimeout(BETWEEN_TAPS);
    const { times, over } = await page.evaluate(() => ({
      times: Reflect.get(window, 'times') as number[],
      over: !!document.querySelector('[data-status="over"]'),
    }));
    if (over || times.length >= taps) return times;
    await tapSuggestion(page);
  }
  throw new Error(`Following the coach has got stuck at ${page.url()}`);
}
