import { expect, type Page } from '@playwright/test';
import { test } from './room.ts';
import {
  expectAccessible,
  expectNoSidewaysScroll,
  followCoach,
  press,
  stopClock,
} from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const lair = (page: Page) => page.locator('[data-monster]');

/** Follows the coach from inside the page, which is far quicker than a tap at a time. */
function playUntil(page: Page, selector: string) {
  return page.waitForFunction(
    (target) => {
      const next = document.querySelector<HTMLElement>('[data-suggested]');
      if (next && document.querySelector(target)) return true;
      next?.click();
      return !!document.querySelector('[data-status="over"]');
    },
    selector,
    { polling: 'raf', timeout: 100_000 },
  );
}

async function expectFit(page: Page) {
  await expectNoSidewaysScroll(page);
  const small = await page
    .locator('[data-move]')
    .evaluateAll((controls) =>
      controls
        .filter(
          (each) =>
            Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) <
            43.5,
        )
        .map((each) => each.getAttribute('data-move')),
    );
  expect(small).toEqual([]);
  await expectAccessible(page);
}

test('a whole game is played as the Kids, who meet the Monster only at Night', async ({ page }) => {
  await page.goto('misfortune-lane/play/?seats=coach,human&seed=7&pace=instant');
  await followCoach(page, 8);
  await playUntil(page, '[data-move*="vote"]');
  await expect(lair(page)).toHaveAttribute('data-monster', 'secret');
  await playUntil(page, '[data-move*="begin"]');
  await expect(lair(page)).toHaveAttribute('data-monster', /zombie|vampire|werewolf/);
  await followCoach(page, 4);
  await playUntil(page, '[data-status="over"]');
  await expect(page.getByRole('heading', { name: /wins!/ })).toBeVisible();
  await expect(page.getByText(/The curse (is broken|goes on)/)).toBeVisible();
});

test('a whole game is played as the Monster, on a narrow dark screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('misfortune-lane/play/?seats=human,coach,coach&seed=5&pace=instant');
  await followCoach(page, 3);
  await playUntil(page, '[data-move*="take"]');
  await expectFit(page);
  await playUntil(page, '[data-damage]');
  await playUntil(page, '[data-move*="play"]');
  await expectFit(page);
  await playUntil(page, '[data-status="over"]');
  await expect(page.getByRole('heading', { name: /wins?!/ })).toBeVisible();
});

test('on a shared device, the Kids’ page is the same whoever the Monster is', async ({ phone }) => {
  const MONSTERS = ['Zombie', 'Vampire', 'Werewolf'];
  const pages = await Promise.all(MONSTERS.map(() => phone()));
  const pressOnAll = async (...names: (string | RegExp)[]) => {
    for (const name of names) await Promise.all(pages.map((page) => press(page, name)));
  };
  // Svelte numbers ids in the order that it draws. A tag to a line keeps a difference readable.
  const tagsOf = async (page: Page) =>
    (await page.locator('body').innerHTML()).replace(/"c\d+"/g, '').split('<');
  const expectAlike = async (lastToCome: string) => {
    for (const page of pages) {
      await page.locator(lastToCome).first().waitFor();
      await page.clock.runFor(2000);
    }
    await expect(async () => {
      const [first, ...others] = await Promise.all(pages.map(tagsOf));
      for (const other of others) expect(other).toEqual(first);
    }).toPass({ timeout: 15_000 });
  };

  await Promise.all(
    MONSTERS.map(async (monster, place) => {
      const page = pages[place]!;
      const lift = async () => {
        await page.clock.runFor(1100);
        await press(page, /show me/);
      };
      // Tips and the curtain change with time, so each page gets the same amount of it.
      await page.clock.install();
      await page.goto('misfortune-lane/play/?seats=human,human&seed=7&pace=instant');
      await page.locator('[data-move="curtain"]').waitFor();
      await stopClock(page);
      await lift();
      for (const name of [new RegExp(`^${monster}`), /^Stan/, /^Theo/]) await press(page, name);
      await lift();
      await expect(lair(page)).toHaveAttribute('data-monster', monster.toLowerCase());
    }),
  );
  await pressOnAll(/^Fair/, /^Lodge/);
  await expectAlike('body:has([data-monster="secret"]) .advice');
  await pressOnAll(/^Fair/, /^Notes/);
  await expectAlike('body:has(dialog[open]) .advice');
  await pressOnAll(/^Close/, /^Undo$/, /^Undo$/);
  await expectAlike('[data-moves="4"] [data-move="curtain"]');
});

test('a find turns over large and named, and the finds store themselves', async ({ page }) => {
  await page.goto('misfortune-lane/play/?seats=easy,human&seed=12&pace=normal');
  await playUntil(page, '[data-move*="search"]');
  // Watched from inside the page, since a moment is brief.
  const shown = await page.waitForFunction(
    () => {
      const text = document.querySelector('[data-spotlight]')?.textContent;
      if (!text) document.querySelector<HTMLElement>('[data-suggested]')?.click();
      return text?.match(/luck|weapon/) && text;
    },
    undefined,
    { polling: 100 },
  );
  expect(await shown.jsonValue()).toMatch(
    /Penny|Clover|Horseshoe|Rabbit|Shovel|Holy Water|Blunderbuss|Ladder|Mirror/,
  );
  await playUntil(page, '[data-move*="deposit"], [data-move*="vote"]');
  await expect(page.getByRole('button', { name: 'Search on' })).toBeVisible();
});

test('Stop does not move into the place of a Peek that has just been used', async ({ page }) => {
  await page.goto('misfortune-lane/play/?seats=coach,human&seed=7&pace=instant');
  await page.locator('[data-move*="nora"]').tap();
  await playUntil(page, '[data-move*="peek"]');
  const { x, y, width, height } = (await page.locator('[data-move*="peek"]').boundingBox())!;
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByRole('button', { name: 'Peek' })).toBeDisabled();
  }
  await expect(page.locator('[data-move*="stop"]')).toBeVisible();
});

test('the Confront widget counts a hand, and a Vanished card breaks a seven', async ({ page }) => {
  await page.goto('misfortune-lane/rules/confront/#widget-confront');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="confront"]');
  const damage = widget.locator('[data-damage]');
  await widget.getByLabel(/Kid 1:\s*Luck/).selectOption('20');
  await widget.getByLabel(/Kid 2:\s*Luck/).selectOption('1');
  await expect(damage).toHaveAttribute('data-damage', '4');
  await widget.getByLabel('Its card').selectOption('Its own');
  await widget.getByRole('button', { name: 'Stan’s Penny' }).tap();
  await expect(damage).toHaveAttribute('data-damage', '3');
  await widget.getByRole('button', { name: /^Confront/ }).tap();
  await expect(widget.getByRole('img', { name: 'Health 3 of 6' })).toBeVisible();
  await expect(damage).toHaveText('3 dealt');
});
