import type { CDPSession, Page } from '@playwright/test';
import { AFTER_PAINT } from './after-paint.ts';
import { timeTaps } from './finger.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';
import { builtSite, onPhone } from './site.ts';

const TAPS = 80;
const RACE = 'rush-out/play/?variant=real-time&seats=coach,human,coach,coach,coach&pace=fast';

/** Runs in the page: from each touch that makes a move until the frame after it has been painted. */
const STOPWATCH = `${AFTER_PAINT}
  window.times = [];
  const moves = () => document.querySelector('[data-moves]').dataset.moves;
  addEventListener('touchend', ({ timeStamp }) => {
    const before = moves();
    let moved = false;
    requestAnimationFrame(() => (moved = moves() !== before));
    afterPaint(() => moved && times.push(performance.now() - timeStamp));
  }, true);`;

interface Sample {
  readonly times: number[];
  /** Milliseconds of the page's own thread, which other programs on the machine do not stretch. */
  readonly work: number;
  readonly moves: number;
}

async function workDone(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
}

/** Follows the coach through one match, or until enough taps have been timed. */
async function race(page: Page, devtools: CDPSession, seed: number, taps: number): Promise<Sample> {
  await page.goto(`${RACE}&seed=${seed}`);
  await page.locator('[data-suggested]').waitFor();
  const before = await workDone(devtools);
  const times = await timeTaps(page, taps);
  const work = (await workDone(devtools)) - before;
  const moves = await page.locator('[data-moves]').getAttribute('data-moves');
  return { times, work, moves: Number(moves) };
}

export async function rushOutTaps(site = builtSite()): Promise<void> {
  printTitle('Tap to paint in a race with four bots', 'Median', '95th', 'Target', 'Work a move');
  for (const rate of [1, 4]) {
    const total = await onPhone(site, async (page) => {
      await page.addInitScript(STOPWATCH);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      await devtools.send('Emulation.setCPUThrottlingRate', { rate });
      const sum = { times: [] as number[], work: 0, moves: 0 };
      for (let seed = 1; sum.times.length < TAPS; seed++) {
        const { times, work, moves } = await race(page, devtools, seed, TAPS - sum.times.length);
        sum.times.push(...times);
        sum.work += work;
        sum.moves += moves;
      }
      return sum;
    });
    printRow(
      rate === 1 ? 'rush-out' : `rush-out, CPU slowed ${rate} times`,
      ...[0.5, 0.95].map((share) => ms(percentile(total.times, share))),
      '50 ms',
      ms(total.work / total.moves),
    );
  }
}
