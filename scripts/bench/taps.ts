import type { Page } from '@playwright/test';
import { playableSlugs } from '../machines.ts';
import { AFTER_PAINT } from './after-paint.ts';
import { chessgroundTaps } from './chessground.ts';
import { timeTaps } from './finger.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';
import { builtSite, onPhone } from './site.ts';

const TAPS = 40;
const SLOWED = 4;

/** Runs in the page. `times` are from a finger coming down to the next paint, and `shown` from its lifting to its move's. */
const STOPWATCH = `${AFTER_PAINT}
  window.times = [];
  window.shown = [];
  let tappedAt;
  const time = (list, since) => afterPaint(() => list.push(performance.now() - since));
  addEventListener('pointerdown', ({ timeStamp }) => time(times, timeStamp), true);
  addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp), true);
  new MutationObserver(() => {
    if (tappedAt) time(shown, tappedAt);
    tappedAt = undefined;
  }).observe(document, { subtree: true, attributeFilter: ['data-moves'] });`;

function onSlowPhone<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  return onPhone(builtSite(), async (page) => {
    await page.addInitScript(STOPWATCH);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
    return use(page);
  });
}

async function gameTaps(page: Page, slug: string): Promise<{ times: number[]; shown: number[] }> {
  const [times, shown]: [number[], number[]] = [[], []];
  for (let seed = 7; times.length < TAPS; seed++) {
    await page.goto(`${slug}/play/?seed=${seed}&pace=fast`);
    await page.locator('[data-suggested]').waitFor();
    times.push(...(await timeTaps(page, TAPS - times.length)));
    shown.push(...(await page.evaluate<number[]>('shown')));
  }
  return { times, shown };
}

export async function taps(): Promise<void> {
  const title = `Tap to paint, CPU slowed ${SLOWED} times`;
  printTitle(title, 'Median', '95th', 'Over chess', 'Move shown', 'Over chess');
  const chess = await onSlowPhone((page) => chessgroundTaps(page, TAPS / 2));
  const median = (times: number[]): number => percentile(times, 0.5);
  const ratio = (times: number[]): string => (median(times) / median(chess)).toFixed(1);
  printRow('chessground', ms(median(chess)), ms(percentile(chess, 0.95)));
  for (const slug of playableSlugs()) {
    const { times, shown } = await onSlowPhone((page) => gameTaps(page, slug));
    const answer = [ms(median(times)), ms(percentile(times, 0.95)), ratio(times)];
    printRow(slug, ...answer, ms(median(shown)), ratio(shown));
  }
  printRow('Target', '', '', '2');
}
