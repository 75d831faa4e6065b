// The yardstick for a tap: lichess's board. It is fetched on first use, and is no part of the site.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { nth } from '#machines/core/lists.ts';
import { BETWEEN_TAPS, touch } from './finger.ts';

const PACKAGE = '@lichess-org/chessground';
const FOLDER = '.astro/chessground';
const INSTALLED = `${FOLDER}/node_modules/${PACKAGE}`;
const SQUARE = 48;
/** Knights go out and back. Each pair is a file and a row, from the top left. */
const SQUARES = [
  [6, 7, 5, 5],
  [6, 0, 5, 2],
  [5, 5, 6, 7],
  [5, 2, 6, 0],
];

/** Moves a piece this many times, with two taps each. It returns the stopwatch's time for each second tap. */
export async function chessgroundTaps(page: Page, taps: number): Promise<number[]> {
  if (!existsSync(INSTALLED)) execSync(`npm install --silent --prefix ${FOLDER} ${PACKAGE}@10.1.1`);
  const size = `width: ${8 * SQUARE}px; height: ${8 * SQUARE}px`;
  await page.route('**/chessground.js', (route) =>
    route.fulfill({ path: `${INSTALLED}/dist/chessground.min.js` }),
  );
  await page.route('**/chessground/', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<!doctype html><body style="margin: 0"><div id="board" style="${size}"></div>`,
    }),
  );
  await page.goto('chessground/');
  for (const sheet of ['base', 'brown', 'cburnett']) {
    await page.addStyleTag({ path: `${INSTALLED}/assets/chessground.${sheet}.css` });
  }
  await page.evaluate(`import('./chessground.js').then(({ Chessground }) => {
    window.moves = 0;
    Chessground(document.getElementById('board'), { events: { move: () => moves++ } });
  })`);
  for (let move = 0; move < taps; move++) {
    const places = nth(SQUARES, move % SQUARES.length).map((each) => (each + 0.5) * SQUARE);
    for (const at of [0, 2]) {
      await touch(page, { x: nth(places, at), y: nth(places, at + 1) });
      await page.waitForTimeout(BETWEEN_TAPS);
    }
  }
  if ((await page.evaluate('moves')) !== taps) throw new Error('The chess board missed a move');
  return (await page.evaluate<number[]>('times')).filter((_, index) => index % 2 === 1);
}
