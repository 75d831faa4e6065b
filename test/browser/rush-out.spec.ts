import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible, followCoach, movesMade, root, stopClock, test } from './table.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const RACE = 'rush-out/play/?variant=real-time&seed=7';
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const tray = (page: Page, name: string) => page.getByRole('group', { name: `${name}’s tray` });

/** Opens a race whose clock moves only when the test moves it. */
async function openRace(page: Page, seats: string) {
  await page.clock.install({ time: 0 });
  await page.goto(`${RACE}&seats=${seats}`);
  // A leap of the clock while a question is with the worker would count as the worker's failure.
  await page.locator('[data-suggested]').waitFor();
  await stopClock(page);
}

async function expectBotsToMove(page: Page) {
  const before = await movesMade(page);
  const movesLater = async () => {
    await page.clock.runFor(2000);
    return movesMade(page);
  };
  await expect.poll(movesLater, { intervals: [20] }).toBeGreaterThan(before + 1);
}

async function expectStandstill(page: Page) {
  const before = await movesMade(page);
  for (let look = 0; look < 5; look++) await page.clock.runFor(4000);
  expect(await movesMade(page)).toBe(before);
}

test('a hero plays a whole relaxed match by tapping', { tag: '@long' }, async ({ page }) => {
  test.slow();
  await page.goto('rush-out/play/?variant=relaxed&seats=coach,human,coach&seed=8&pace=instant');
  await followCoach(page);
  await expect(page.getByText(/Rounds: heroes (2, sorcerer [01]|[01], sorcerer 2)/)).toBeVisible();
});

test(
  'the sorcerer plays a whole real-time match at the instant pace',
  { tag: '@long' },
  async ({ page }) => {
    test.slow();
    await page.goto('rush-out/play/?variant=real-time&seats=human,coach,coach&seed=8&pace=instant');
    await followCoach(page);
    await expect(page.getByRole('heading', { name: /wins?!/ })).toBeVisible();
  },
);

test('a race stops on request, under a rule and in a hidden tab, and resumes from its save', async ({
  page,
}) => {
  await openRace(page, 'coach,human,coach');
  await expectBotsToMove(page);

  await button(page, 'Pause').tap();
  await expectStandstill(page);
  await expect(page.locator('[data-move]')).toHaveText(['Resume']);
  await button(page, 'Resume').tap();
  await expectBotsToMove(page);

  await page.locator('[data-rule]').first().dispatchEvent('click');
  await expectStandstill(page);
  await button(page, 'Close').tap();
  await expectBotsToMove(page);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectStandstill(page);

  const moves = await movesMade(page);
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(root(page)).toHaveAttribute('data-moves', String(moves));
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('two people race on one keyboard, and with two fingers at once', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await page.goto(`${RACE}&seats=human,human,human`);
  const unrolled = (name: string) => tray(page, name).getByRole('button', { name: 'Unrolled die' });
  await expect(unrolled('Knight')).toHaveCount(3);
  await page.keyboard.press('j');
  await expect(page.locator('[data-refusal]')).toHaveAttribute('data-refusal', 'rush-start');
  await page.keyboard.press('a');
  await page.keyboard.press('j');
  await expect(unrolled('Sorcerer').or(unrolled('Knight'))).toHaveCount(0);
  await expect(unrolled('Dwarf')).toHaveCount(3);

  const touchPoints = await Promise.all(
    ['Knight', 'Dwarf'].map(async (name, id) => {
      const roll = tray(page, name).getByRole('button', { name: 'Roll', exact: true });
      const { x, y } = (await roll.boundingBox())!;
      return { x: x + 20, y: y + 20, id };
    }),
  );
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(root(page)).toHaveAttribute('data-moves', '4');
  await expect(unrolled('Dwarf')).toHaveCount(0);
  await expectAccessible(page);
});

test('a die that is picked up is kept through rolls, and the coach carries on from there', async ({
  page,
}) => {
  await page.goto('rush-out/play/?variant=real-time&seats=human,human,human&seed=7');
  await button(page, 'Roll').first().waitFor();
  await page.keyboard.press('a');
  const die = tray(page, 'Sorcerer').locator('[aria-pressed]').first();
  const face = await die.getAttribute('aria-label');
  await die.tap();
  for (let roll = 0; roll < 4; roll++) await button(page, 'Roll the rest').tap();
  await expect(die).toHaveAttribute('aria-label', face!);
  await followCoach(page, 8);
  expect(await movesMade(page)).toBeGreaterThan(8);
});

test('the placing widget refuses a third colour, and takes the Familiar elsewhere', async ({
  page,
}) => {
  await page.goto('rush-out/rules/using-familiars/#widget-place-familiar');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="place-familiar"]');
  const familiar = widget.getByRole('button', { name: 'Active Familiar', exact: true });
  await familiar.tap();
  await widget.getByRole('button', { name: /^Left Troll/ }).tap();
  await expect(widget.locator('[data-refusal]')).toHaveAttribute(
    'data-refusal',
    'rush-familiar-colour',
  );
  await widget.getByRole('button', { name: /^Right Ghost/ }).tap();
  await expect(
    widget.getByText('Knight put a Familiar on the right Ghost, as a Torch.'),
  ).toBeVisible();
});

test('the sorcerer’s lesson is passed by aiming a Gust at a card', async ({ page }) => {
  await page.goto('rush-out/learn/?lesson=spells');
  await expect(page.locator('astro-island:not([ssr]) [data-lesson="spells"]')).toBeVisible();
  for (let die = 0; die < 3; die++) await button(page, /^Middle Gust/).tap();
  await expect(page.getByRole('group', { name: 'Clear which card?' })).toBeVisible();
  await button(page, /^Middle Door/).tap();
  await expect(page.locator('[data-passed]')).toHaveAttribute('data-passed', 'true');
});

test('on a short phone a hero’s cards and Knapsack are clear of the tray', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openRace(page, 'coach,human,coach,coach,coach');
  const side = (await page.getByRole('group', { name: 'The heroes’ side' }).boundingBox())!;
  const dice = (await tray(page, 'Knight').boundingBox())!;
  expect(side.y + side.height).toBeLessThanOrEqual(dice.y);
});

test('two people who race on a phone both have the board and their tray on the screen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openRace(page, 'human,human,coach');
  for (const name of ['Sorcerer', 'Knight']) {
    await expect(tray(page, name)).toBeInViewport({ ratio: 1 });
    await expect(async () => {
      const side = (await page.getByRole('group', { name: 'The heroes’ side' }).boundingBox())!;
      const { y } = (await tray(page, name).boundingBox())!;
      expect(y).toBeGreaterThanOrEqual(side.y + side.height);
    }).toPass({ timeout: 15_000 });
  }
});

for (const [width, height] of [
  [390, 660],
  [844, 390],
  [1280, 800],
] as const) {
  for (const seats of ['coach,human,human,coach,coach', 'human,human,coach']) {
    test(`at ${width} × ${height}, ${seats} race with every card and control uncovered`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await openRace(page, seats);
      const hidden = await page.locator('.scope-rush :is(button, .space)').evaluateAll((all) =>
        all.flatMap((each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          const isInView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          return isInView && each.contains(onTop) ? [] : each.outerHTML.slice(0, 120);
        }),
      );
      expect(hidden).toEqual([]);
      await expect(page.locator('.tray')).toHaveCount(2);
    });
  }
}

test('a relaxed turn in which nothing fits ends by itself', async ({ page }) => {
  await page.goto('rush-out/play/?variant=relaxed&seats=easy,human,coach&seed=7&pace=fast');
  await expect(
    tray(page, 'Knight').getByRole('button', { name: 'Key', exact: true }),
  ).toBeVisible();
  await button(page, /^Middle Door/).tap();
  await expect(page.getByText('Dwarf rolled').first()).toBeVisible();
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('in a race a tumbling die takes a tap, and its effect is cleared away', async ({ page }) => {
    await page.goto(`${RACE}&seats=human,human,human`);
    const own = tray(page, 'Sorcerer');
    /** Runs in the page. Rolls, and says what a tap on the first die would reach in mid-air. */
    const underTheCube = async (own: Element) => {
      own.querySelector<HTMLElement>('.roll')!.click();
      await new Promise((drawn) => setTimeout(drawn));
      const { x, y } = own.querySelector('.piece')!.getBoundingClientRect();
      const reached = document.elementFromPoint(x + 22, y + 22)?.closest('button');
      return !!document.querySelector('[data-effect]') && reached === own.querySelector('.piece');
    };
    await expect.poll(() => own.evaluate(underTheCube)).toBe(true);
    await expect(page.locator('[data-effect]')).toHaveCount(0);
  });
});

test('a tap on a card that only Familiars can finish picks one up, and the next plays it', async ({
  page,
}) => {
  await page.goto('rush-out/learn/?lesson=coffer');
  await expect(page.locator('astro-island:not([ssr]) [data-lesson="coffer"]')).toBeVisible();
  for (let star = 0; star < 2; star++) await button(page, /^Coffer/).tap();
  await button(page, /^Middle Gust/).tap();
  await expect(page.locator('[data-refusal]')).toContainText('The middle Gust needs 3 Shields.');
  for (let tap = 0; tap < 3; tap++) await button(page, /^Left Summons/).tap();
  await expect(page.locator('[aria-pressed="true"]')).toHaveAccessibleName('Active Familiar');
  await expect(button(page, /^Left Summons/)).toHaveAccessibleName(/needs 1 Sword and 1 Key/);
  await button(page, /^Left Summons/).tap();
  await expect(page.getByRole('group', { name: 'As which symbol?' })).toBeVisible();
});

test('stepping back in a widget takes the headline back too', async ({ page }) => {
  await page.goto('rush-out/rules/activating-familiars/#widget-activate');
  const widget = page.locator('astro-island:not([ssr]) [data-widget="activate"]');
  const headline = widget.locator('.news');
  for (let step = 0; step < 3; step++) await widget.getByRole('button', { name: 'Next' }).tap();
  await expect(headline).toHaveText('Knight’s Familiar turned Active.');
  await widget.getByRole('button', { name: 'Back', exact: true }).tap();
  await expect(headline).toHaveText('Empty your deck first!');
});

test.describe('on a keyboard', () => {
  test.use({ hasTouch: false, viewport: { width: 1100, height: 1000 } });

  const cap = (control: Locator) => control.locator('kbd:visible');
  const roll = (page: Page, name: string) =>
    tray(page, name).getByRole('button', { name: /^(Roll|Wait)/ });

  /** Presses the key that a control shows. */
  async function pressKeyOf(control: Locator) {
    await control
      .page()
      .keyboard.press((await cap(control).getAttribute('data-key'))!.toLowerCase());
  }

  /** Presses the key at a position, on a layout where it types this. */
  async function pressAt(page: Page, code: string, key: string) {
    const device = await page.context().newCDPSession(page);
    for (const type of ['keyDown', 'keyUp'] as const)
      await device.send('Input.dispatchKeyEvent', { type, code, key });
  }

  /** With three people, nothing moves but what the test moves. */
  async function openWithoutBots(page: Page, seed = 7) {
    await page.goto(`rush-out/play/?variant=real-time&seats=human,human,human&seed=${seed}`);
    await expect(cap(roll(page, 'Knight'))).toBeVisible();
  }

  test('keys work by position on Russian and Greek layouts', async ({ page }) => {
    await openWithoutBots(page);
    await pressAt(page, 'KeyA', 'ф');
    await pressAt(page, 'KeyJ', 'ξ');
    await expect(root(page)).toHaveAttribute('data-moves', '2');
    await expect(cap(roll(page, 'Sorcerer'))).toHaveAttribute('data-key', 'A');
  });

  test('caps show the layout that the browser reports', async ({ page }) => {
    await page.addInitScript(() => {
      const azerty = new Map(Object.entries({ KeyA: 'q', KeyQ: 'a', KeyW: 'z', Digit1: '&' }));
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
    });
    await openWithoutBots(page);
    const caps = () =>
      cap(tray(page, 'Sorcerer')).evaluateAll((all) => all.map((it) => it.dataset.key).join(''));
    await expect.poll(caps).toBe('AZER12345DSQ');
    await pressAt(page, 'KeyA', 'q');
    await expect(root(page)).toHaveAttribute('data-moves', '1');
  });

  test('caps learn the layout from presses where the browser reports none', async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'keyboard', { value: undefined }),
    );
    await openWithoutBots(page);
    await pressAt(page, 'KeyA', 'q');
    await expect(cap(roll(page, 'Sorcerer'))).toHaveAttribute('data-key', 'Q');
    await expect(cap(tray(page, 'Sorcerer')).first()).toHaveAttribute('data-key', 'A');
  });

  test('each person keeps a die out of a roll with its key', async ({ page }) => {
    await openWithoutBots(page);
    for (const name of ['Sorcerer', 'Knight']) {
      await pressKeyOf(roll(page, name));
      const die = tray(page, name).locator('[aria-pressed]').nth(2);
      await pressKeyOf(die);
      await expect(die).toHaveAttribute('aria-pressed', 'true');
      await expect(roll(page, name)).toHaveAccessibleName('Roll the rest');
    }
  });

  for (const symbol of ['Torch', 'Potion']) {
    test(`a Familiar’s question is cancelled, and answered with ${symbol}, by keys`, async ({
      page,
    }) => {
      // This deal's middle Spell asks for all five symbols.
      await openWithoutBots(page, 9);
      const own = (name: string | RegExp) =>
        tray(page, 'Sorcerer').getByRole('button', { name, exact: true });
      while ((await own('Active Familiar').count()) === 0) {
        const hasStar = (await own('Star').count()) > 0;
        await pressKeyOf(hasStar ? own('Place on the Coffer') : roll(page, 'Sorcerer'));
      }
      const moves = await movesMade(page);
      await pressKeyOf(own('Active Familiar'));
      await pressKeyOf(own('Place on the middle Curse'));
      await pressKeyOf(own('Cancel'));
      await expect(page.getByRole('group', { name: 'As which symbol?' })).toHaveCount(0);
      await expect(page.locator('[data-refusal]')).toHaveCount(0);
      expect(await movesMade(page)).toBe(moves);

      await pressKeyOf(own('Place on the middle Curse'));
      await pressKeyOf(own(symbol));
      const curse = button(page, /^Middle Curse/);
      await expect(curse).toHaveAccessibleName(/has pieces of Sorcerer/);
      await expect(curse).not.toHaveAccessibleName(new RegExp(`1 ${symbol}`));
      await pressKeyOf(own('Take back placed Familiar'));
      await expect(curse).toHaveAccessibleName(new RegExp(`1 ${symbol}`));
    });
  }

  test(
    'two people play a whole real-time match from the keys that it shows',
    { tag: '@long' },
    async ({ page }) => {
      test.slow();
      await page.goto(`${RACE}&seats=human,human,coach&pace=fast`);
      await expect(cap(roll(page, 'Knight'))).toBeVisible();
      /** Runs in the page. Each person answers a question, places a die, rolls or gets ready. */
      const nextKeys = (table: Element) => {
        const keyIn = (parent: Element, control: string) =>
          parent.querySelector<HTMLElement>(`${control} kbd`)?.dataset.key;
        const ready = table.querySelectorAll<HTMLElement>('[data-move*="ready"] kbd');
        const person = table.querySelector('.ask')?.textContent?.startsWith('Knight') ? 1 : 0;
        if (ready.length > 0) return [ready[person]!.dataset.key];
        return [...table.querySelectorAll('.tray')].map(
          (own) =>
            keyIn(own, '[role="group"] > span > [data-move]') ??
            keyIn(own, '[aria-label^="Place on"][data-move]') ??
            keyIn(own, '.roll[data-move]'),
        );
      };
      const pressed = new Set<string>();
      while ((await root(page).getAttribute('data-status')) !== 'over') {
        for (const key of await root(page).evaluate(nextKeys)) {
          if (!key) continue;
          pressed.add(key);
          await page.keyboard.press(key.toLowerCase());
        }
      }
      await expect(
        page.getByText(/Rounds: heroes (2, sorcerer [01]|[01], sorcerer 2)/),
      ).toBeVisible();
      expect([...pressed]).toEqual(expect.arrayContaining(['A', 'J', 'C', 'N']));
    },
  );
});
