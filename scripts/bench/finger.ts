import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { memoize } from 'es-toolkit';

/** About as fast as a person can keep tapping. */
export const BETWEEN_TAPS = 250;
/** The milliseconds for which a finger stays down. */
const HELD = 80;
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

const devtoolsOf = memoize((page: Page) => page.context().newCDPSession(page));

export async function touch(page: Page, point: { x: number; y: number }): Promise<void> {
  const devtools = await devtoolsOf(page);
  const down = devtools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [point],
  });
  await Promise.all([down, sleep(HELD)]);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Whether there was one. A locator's tap would run checks of its own, inside the time being measured. */
export async function tapSuggestion(page: Page): Promise<boolean> {
  const point = await page.evaluate(aim);
  if (point) await touch(page, point);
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
