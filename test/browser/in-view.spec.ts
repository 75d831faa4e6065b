import { expect } from '@playwright/test';
import { catalogue } from './catalogue.ts';
import { invitation, join, playOut, test } from './room.ts';
import { root } from './table.ts';

const SCREENS = {
  'a small phone': { width: 390, height: 660 },
  'a phone on its side': { width: 844, height: 390 },
  'a desktop': { width: 1280, height: 800 },
};

const SHARED = { 'a TV': { width: 1440, height: 810 }, 'a tablet': { width: 1024, height: 768 } };

/** Tables that are harder to fit than a game's first. Each game also plays its first. */
const CROWDED: Record<string, string[]> = {
  'key-to-the-kingdom': ['variant=quick&seats=human,coach,coach,coach,coach,coach'],
  'misfortune-lane': ['seats=human,easy,easy,easy,easy'],
  'patatrap-quest': ['variant=smok&seats=human,easy,human,easy'],
  avel: ['variant=moon-machines+oberon+titania&seats=human,coach,coach,coach'],
  'rush-out': ['seats=human,coach,coach,coach,coach'],
};

/** Runs in the page. Follows the coach to the end, and lists what was ever out of view or covered. */
async function playAndWatch() {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const find = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const status = () => find('[data-status]')[0]!.dataset;

  function trouble(element: HTMLElement) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      return 'is out of view';
    }
    // A piece may let taps through, and would then never be found on top.
    const { pointerEvents } = element.style;
    element.style.pointerEvents = 'auto';
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    element.style.pointerEvents = pointerEvents;
    return element.contains(onTop) ? undefined : `is under ${onTop?.outerHTML.slice(0, 80)}`;
  }

  function troubles() {
    const isCovered = find('dialog[open], [data-move="curtain"]').length > 0;
    const wanted = isCovered ? [] : ['[data-prompt]', '[data-active]'];
    return [...wanted, '[data-suggested]'].flatMap((selector) => {
      const found = find(selector).map(trouble);
      return found.includes(undefined) ? [] : `${selector} ${found[0] ?? 'is missing'}`;
    });
  }

  const problems: string[] = [];
  let looks = 0;
  while (status().status !== 'over' && problems.length < 5) {
    await frame();
    const [alert] = find('[data-status] [role="alert"]');
    if (alert) return { problems: [...problems, alert.textContent], looks };
    if (find('[data-suggested]').length === 0) continue;
    // A camera or a tip may take a few frames to settle.
    for (let waits = 0; waits < 30 && troubles().length > 0; waits++) await frame();
    const prompt = find('[data-prompt]')[0]?.textContent;
    problems.push(...troubles().map((each) => `Move ${status().moves} (${prompt}): ${each}`));
    looks++;
    find('[data-suggested]')[0]?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }
  return { problems, looks };
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const { slug } of catalogue.games) {
  for (const [screen, size] of Object.entries(SCREENS)) {
    for (const table of ['', ...(CROWDED[slug] ?? [])]) {
      test(`${slug} ${table}: the prompt, the piece and the control stay in view on ${screen}`, async ({
        page,
      }) => {
        test.slow();
        await page.setViewportSize(size);
        await page.goto(`${slug}/play/?seed=7&pace=instant&${table}`);
        await page.locator('[data-suggested]').waitFor();
        const { problems, looks } = await page.evaluate(playAndWatch);
        expect(problems).toEqual([]);
        expect(looks).toBeGreaterThan(5);
      });
    }
  }
}

/** Runs in the page. Lists the moves at which the table ran past the foot of the screen. */
function watchForOverflow() {
  const overflows: string[] = [];
  const table = document.querySelector<HTMLElement>('[data-status]')!;
  const look = () => {
    const past = (table.querySelector('.stage')?.getBoundingClientRect().bottom ?? 0) - innerHeight;
    if (past > 1 && table.dataset.status === 'playing') overflows.push(`${past} px`);
  };
  new MutationObserver(look).observe(table, { attributeFilter: ['data-moves'] });
  Object.assign(window, { overflows });
}

for (const { slug } of catalogue.games) {
  for (const [screen, viewport] of Object.entries(SHARED)) {
    test(`${slug}: a crowded shared table fills ${screen}, and never needs a scroll`, async ({
      phone,
    }) => {
      test.slow();
      const host = await phone();
      const table = (CROWDED[slug]?.[0] ?? 'seats=human,coach').replace('human', 'guest');
      await host.goto(`${slug}/play/?seed=7&pace=instant&${table}`);
      const link = await invitation(host);
      const tv = await phone({ viewport });
      await tv.goto(link);
      await tv.locator('[data-watch]').tap();
      await tv.evaluate(watchForOverflow);
      await playOut(host, await join(await phone(), link, 'Wilhelmina Bartholom'));
      await expect(root(tv)).toHaveAttribute('data-status', 'over');
      expect([...new Set(await tv.evaluate('overflows'))]).toEqual([]);
      expect((await root(tv).boundingBox())!.width).toBeGreaterThan(0.95 * viewport.width);
    });
  }
}
