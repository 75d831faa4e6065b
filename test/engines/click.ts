import { expect } from 'vitest';
import type { Browser } from './browser.ts';

/** Runs in the page: a point at which a click would now reach the control, or why there is none. */
function aim(selector: string, label: string) {
  const control = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.matches(':not(:disabled, [aria-disabled="true"], [aria-disabled="true"] *)') &&
      (!label || (each.getAttribute('aria-label') ?? each.textContent!).trim() === label),
  );
  if (!control) return 'absent or disabled';
  const centre = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
  };
  const reached = () => control.contains(document.elementFromPoint(...centre()));
  if (!reached()) control.scrollIntoView({ block: 'center', inline: 'center' });
  const before = String(centre());
  const frame = () => new Promise(requestAnimationFrame);
  return frame()
    .then(frame)
    .then(() => (String(centre()) !== before ? 'moving' : reached() ? centre() : 'covered'));
}

/** Waits until a control is enabled, still and uncovered, and clicks it once. */
export async function click(browser: Browser, selector: string, label = '') {
  let point: unknown;
  const expression = `(${aim})(${JSON.stringify(selector)}, ${JSON.stringify(label)})`;
  await expect
    .poll(async () => (point = await browser.evaluate(expression)), { message: selector + label })
    .toBeInstanceOf(Array);
  await browser.clickAt(...(point as [number, number]));
}
