import { expect, type Page } from '@playwright/test';
import * as avel from '#machines/avel/index.ts';
import * as lane from '#machines/misfortune-lane/index.ts';
import { catalogue } from './catalogue.ts';
import { storeBefore } from './stored-game.ts';
import { movesMade, root, stopClock, test } from './table.ts';

// The page's clock moves only when a test moves it, so no result depends on the machine's speed.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page: Page, address: string) {
  await page.clock.install();
  await page.goto(address);
  await page.locator('astro-island:not([ssr]) [data-move]').first().waitFor();
  await stopClock(page);
}

async function openBefore(page: Page, playable, lineup, wanted) {
  const { address, moves } = await storeBefore(page, playable, lineup, wanted);
  await open(page, address);
  return moves;
}

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function tapRun(page: Page, [x, y], taps: number, gap: number, byMouse = false) {
  for (let tap = 0; tap < taps; tap++) {
    await (byMouse ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
    await page.clock.runFor(gap);
  }
}

const curtain = (page: Page) => page.locator('[data-move="curtain"]');

for (const { slug } of catalogue.games) {
  test(`${slug}: a double tap or click makes one move`, async ({ page }) => {
    await open(page, `${slug}/play/?seats=human,human,human&seed=7`);
    let made = 0;
    for (let gesture = 0; gesture < 12; gesture++) {
      const suggested = page.locator('[data-suggested]:not([aria-disabled])');
      await expect(async () => {
        await page.clock.runFor(1000);
        expect(await suggested.count()).toBe(1);
      }).toPass();
      const mark = await suggested.getAttribute('data-move');
      const place = await middleOf(suggested);
      // Counted round each tap, since a routine step may play itself between the two.
      const movesByTap = async () => {
        const before = await movesMade(page);
        await tapRun(page, place, 1, 0, gesture % 2 === 1);
        const after = await movesMade(page);
        await page.clock.runFor(gesture % 3 ? 250 : 120);
        return after - before;
      };
      // Lifting a curtain or picking up a piece is no move.
      const moves = mark.startsWith('{') ? [1] : mark === 'curtain' ? [0] : [0, 1];
      expect(moves, mark).toContain(await movesByTap());
      expect(await movesByTap(), mark).toBe(0);
      made = await movesMade(page);
    }
    expect(made).toBeGreaterThan(4);
  });
}

test('a control says when it is ignoring taps, and deliberate play is not held up', async ({
  page,
}) => {
  await open(page, 'rush-out/play/?seats=human,human,human&seed=7');
  const roll = page.getByRole('button', { name: /^(Roll|End turn)/ });
  const place = await middleOf(roll);
  await tapRun(page, place, 1, 200);
  await expect(roll).toHaveAttribute('aria-disabled', 'true');
  await page.clock.runFor(150);
  await expect(roll).not.toHaveAttribute('aria-disabled');
  await tapRun(page, place, 3, 350);
  expect(await movesMade(page)).toBe(4);

  // A tap in another place is meant, however soon it comes.
  await tapRun(page, place, 1, 50);
  await tapRun(page, await middleOf(page.getByRole('button', { name: 'Game menu' })), 2, 120);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a held key makes one move', async ({ page }) => {
  await open(page, 'rush-out/play/?seats=human,human,human&seed=7');
  await page.getByRole('button', { name: /^Roll/ }).focus();
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.keyboard.down('Enter');
    await page.clock.runFor(500);
  }
  expect(await movesMade(page)).toBe(1);
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  expect(await movesMade(page)).toBe(2);
});

test('a race takes every tap', async ({ page }) => {
  await open(page, 'rush-out/play/?variant=real-time&seats=human,easy,easy&seed=7');
  await tapRun(page, await middleOf(page.getByRole('button', { name: /^Roll/ })), 4, 120);
  expect(await movesMade(page)).toBeGreaterThanOrEqual(4);
});

test('a double tap in a widget makes one move', async ({ page }) => {
  await open(page, 'patatrap-quest/rules/familiars/#widget-reroll');
  const widget = page.locator('[data-widget="reroll"]');
  await tapRun(
    page,
    await middleOf(widget.getByRole('button', { name: 'Next', exact: true })),
    2,
    200,
  );
  await page.clock.runFor(500);
  const back = widget.getByRole('button', { name: 'Back', exact: true });
  await back.tap();
  await expect(back).toBeDisabled();
});

const lastKidIsCaught = ({ position, from }) =>
  from.action.move.type === 'draw' &&
  position.at.includes('dayPlay') &&
  position.state.log.some(({ event }) => event.card === 'encounter');

for (const gap of [400, 900, 3000]) {
  test(`taps ${gap} ms apart show the Encounter and never lift the curtain`, async ({ page }) => {
    const moves = await openBefore(
      page,
      lane,
      { variant: 'standard', seats: ['easy', 'easy', 'easy'] },
      lastKidIsCaught,
    );
    const draw = await middleOf(page.getByRole('button', { name: /^Draw/ }));
    await tapRun(page, draw, 1, Math.min(gap, 1500));
    await expect(page.getByText('Encounter!').first()).toBeVisible();
    await tapRun(page, draw, 8, gap);
    await expect(page.locator('[data-monster]:not([data-monster="secret"])')).toHaveCount(0);
    expect(await movesMade(page)).toBe(moves + 1);

    await page.clock.runFor(4000);
    await expect(page.getByText(/Just now: .*Encounter/i)).toBeVisible();
    await page.clock.runFor(1100);
    await curtain(page).tap();
    await expect(page.locator('[data-monster]')).not.toHaveAttribute('data-monster', 'secret');
  });
}

test('a run of taps that wanders on to the curtain’s button does not lift it, even for a program', async ({
  page,
}) => {
  await open(page, 'misfortune-lane/play/?seats=human,human&seed=7&pace=instant');
  await tapRun(page, [30, 150], 1, 600);
  await tapRun(page, await middleOf(curtain(page)), 5, 600);
  await expect(curtain(page)).toHaveAttribute('aria-disabled', 'true');
  await page.clock.runFor(500);
  await curtain(page).tap();
  await expect(page.getByRole('button', { name: /^Zombie/ })).not.toHaveAttribute('aria-disabled');
});

test('giving up a campaign asks first, and even then can be taken back', async ({ page }) => {
  const isLost = ({ position, from }) =>
    position.state.outcome?.won === false && from.action.move.type === 'endTurn';
  const moves = await openBefore(page, avel, { variant: 'campaign', seats: ['random'] }, isLost);
  await tapRun(page, await middleOf(page.getByRole('button', { name: /^End turn/ })), 2, 200);
  await page.clock.runFor(500);
  await page.getByRole('button', { name: 'Give up the campaign' }).tap();
  const confirm = page.getByRole('button', { name: 'Yes, give up' });
  await tapRun(page, await middleOf(confirm), 4, 500);
  expect(await movesMade(page)).toBe(moves + 1);

  await page.clock.runFor(1000);
  await confirm.tap();
  await expect(root(page)).toHaveAttribute('data-status', 'over');
  await page.clock.runFor(1100);
  await page.getByRole('button', { name: 'Undo' }).tap();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});

test('Sally may interrupt while another person is searching', async ({ page }) => {
  const othersTurn = ({ from }) => lane.game.toAct(from.step.position).length > 1;
  const lineup = { variant: 'standard', seats: ['random', 'random', 'random', 'random'] };
  const moves = await openBefore(page, lane, lineup, othersTurn);
  await page
    .getByRole('button', { name: /^Sally: \+1 card/ })
    .first()
    .tap();
  expect(await movesMade(page)).toBe(moves + 1);
});

test('a finger on a live control gets a ring before its move is made', async ({ page }) => {
  await page.goto('patatrap-quest/play/?seed=7');
  const ring = page.locator('.touch');
  await page.locator('[data-suggested]').hover();
  await page.mouse.down();
  await expect(ring).toHaveCSS('opacity', '1');
  expect(await movesMade(page)).toBe(0);
  await page.mouse.up();
  await expect(ring).toHaveCSS('opacity', '0');
  expect(await movesMade(page)).toBeGreaterThan(0);
});
