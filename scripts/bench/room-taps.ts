import type { Page } from '@playwright/test';
import { nth } from '#machines/core/lists.ts';
import { playableSlugs } from '../machines.ts';
import { AFTER_PAINT } from './after-paint.ts';
import { BETWEEN_TAPS, tapSuggestion } from './finger.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';
import { builtSite, onPhones } from './site.ts';

const TAPS = 50;

/** Runs in the page: when it was last clicked, and when each move was painted, on the machine's clock. */
const STOPWATCH = `${AFTER_PAINT}
  window.watch = { painted: [] };
  addEventListener('click', ({ timeStamp }) => (watch.clicked = performance.timeOrigin + timeStamp), true);
  const painted = () => watch.painted.push(performance.timeOrigin + performance.now());
  new MutationObserver(() => afterPaint(painted)).observe(document, { subtree: true, attributeFilter: ['data-moves'] });`;

interface Watch {
  readonly clicked?: number;
  readonly painted: number[];
}

/** From each tap that makes a move until it is painted: on each other phone, or else on the only one. */
async function timeMoves(pages: readonly Page[]): Promise<number[]> {
  const first = nth(pages, 0);
  const times: number[] = [];
  while (times.length < TAPS && !(await first.locator('[data-status="over"]').count())) {
    for (const tapped of pages) {
      if (!(await tapSuggestion(tapped))) continue;
      await tapped.waitForTimeout(2 * BETWEEN_TAPS);
      const read = (page: Page): Promise<Watch> => page.evaluate<Watch>('watch');
      const { clicked = Infinity } = await read(tapped);
      const others = pages.length > 1 ? pages.filter((page) => page !== tapped) : pages;
      for (const { painted } of await Promise.all(others.map(read))) {
        const paint = painted.find((at) => at > clicked);
        if (paint) times.push(paint - clicked);
      }
    }
  }
  return times;
}

function play(slug: string, seats: string): Promise<number[]> {
  return onPhones(builtSite(), async (phone) => {
    const open = async (address: string): Promise<Page> => {
      const page = await phone();
      await page.addInitScript(STOPWATCH);
      await page.goto(address);
      return page;
    };
    const host = await open(`${slug}/play/?seats=${seats}&seed=7&pace=instant`);
    const pages = [host];
    for (const kind of seats.split(',')) {
      if (kind !== 'guest') continue;
      const guest = await open(
        `${await host.locator('[data-invite]').getAttribute('data-invite')}`,
      );
      await guest.locator('[data-join]').first().tap();
      await guest.locator('[data-status="playing"]').waitFor();
      pages.push(guest);
    }
    return timeMoves(pages);
  });
}

/** Pages that outnumber the cores slow each other down, which real phones would not. So both are timed. */
const ROOMS = ['human,guest,human', 'human,guest,guest'];

export async function roomTaps(): Promise<void> {
  printTitle('Tap to paint, three players', 'One phone', 'Two: added', 'Three: added');
  for (const slug of playableSlugs()) {
    const median = async (seats: string): Promise<number> =>
      percentile(await play(slug, seats), 0.5);
    const local = await median('human,human,human');
    const added: number[] = [];
    for (const seats of ROOMS) added.push((await median(seats)) - local);
    printRow(slug, ...[local, ...added].map(ms));
  }
  printRow('Target', '', '50 ms', '50 ms');
}
