import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { BROWSER_FLOOR } from '#src/site/browser-floor.ts';
import { catalogue } from './catalogue.ts';
import { expectAccessible, test } from './table.ts';
import { notES5, tooNewInScript, tooNewInStyles } from './too-new.ts';

const site = process.env.SITE!;
const built = (extension: string) =>
  readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .map((path) => ({ path, text: readFileSync(join(site, path), 'utf8') }));

/** Each distinct piece of the pages that a pattern captures, with one page that holds it. */
function inPages(pattern: RegExp) {
  const pieces = built('.html').flatMap(({ path, text }) =>
    [...text.matchAll(pattern)].map(([, piece]) => [piece!, path] as const),
  );
  return [...new Map(pieces)].map(([text, path]) => ({ path, text }));
}

function expectNothingTooNew(
  sources: { path: string; text: string }[],
  find: (text: string) => string[],
) {
  expect(sources.length).toBeGreaterThan(0);
  const found = new Map(sources.flatMap(({ path, text }) => find(text).map((it) => [it, path])));
  expect([...found]).toEqual([]);
}

test.describe('the build needs nothing that the oldest supported browsers lack', () => {
  test('in its styles', () => {
    expectNothingTooNew(
      [...built('.css'), ...inPages(/<style[^>]*>(.*?)<\/style>/gs)],
      tooNewInStyles,
    );
    expectNothingTooNew(inPages(/ style="([^"]*)"/g), (text) =>
      tooNewInStyles(`a{${text.replace(/&#?\w+;/g, '')}}`),
    );
  });

  test('in its scripts, workers and dependencies', () => {
    const inline = inPages(/<script(?: type="module")?>(.*?)<\/script>/gs);
    expectNothingTooNew([...built('.js'), ...inline], tooNewInScript);
  });

  test('and such features would be noticed', () => {
    for (const css of [
      'a{--ink:light-dark(red,blue)}',
      'a{color:oklch(from red l c h)}',
      'a{width:round(1.5px,1px)}',
      'a{width:2cap}',
      'a{b{color:red}}',
      '@starting-style{a{opacity:0}}',
      '@container style(--a:1){a{color:red}}',
      'details:open{color:red}',
      'a{field-sizing:content}',
      'a{grid-template-rows:subgrid}',
      'a{justify-content:safe center}',
      'a::backdrop{color:var(--ink)}',
      'a{user-select:none}',
      'a::before{content:"/"/""}',
      'a{align-content:center}',
    ])
      expect(tooNewInStyles(css), css).toHaveLength(1);
    for (const code of [
      'a.union(b)',
      'Object.groupBy(a,b)',
      'Promise.withResolvers()',
      'URL.canParse(a)',
      'a.values().map(b)',
      'a.toBase64()',
      'requestIdleCallback(a)',
      '/a/v',
      '/(?i:a)/',
      'new RegExp("a","v")',
      'a("scrollend")',
      'a(".b.svelte-x1{backdrop-filter:blur(1px)}")',
      'a(`color:light-dark(${b},red)`)',
    ])
      expect(tooNewInScript(code), code).toHaveLength(1);
    expect(notES5('a(() => 1)')).toHaveLength(1);
  });
});

test.describe('lowered colours', () => {
  const { slug, facts } = catalogue.games[0]!;
  const PAPER = { light: '#faf5ea', dark: '#17151c' };
  const rgb = (hex: string) =>
    `rgb(${hex
      .slice(1)
      .match(/../g)!
      .map((pair) => parseInt(pair, 16))
      .join(', ')})`;

  async function expectTheme(page: Page, theme: 'light' | 'dark', paper = PAPER[theme]) {
    await expect(page.locator('body')).toHaveCSS('background-color', rgb(paper));
    await expect(page.locator('footer a').first()).toHaveCSS('color', rgb(facts.accent[theme]));
  }

  for (const [device, other] of [
    ['light', 'dark'],
    ['dark', 'light'],
  ] as const) {
    test(`follow a ${device} device, then the toggle, and print light`, async ({ page }) => {
      for (const theme of [device, other]) {
        await page.emulateMedia({ colorScheme: device, media: 'screen' });
        await page.goto(`${slug}/`);
        if (theme === other) await page.locator('[data-theme-toggle]').tap();
        await expectTheme(page, theme);
        await page.emulateMedia({ media: 'print' });
        await expectTheme(page, 'light', '#ffffff');
      }
    });

    test(`give each game its own accent on a ${device} home page`, async ({ page }) => {
      await page.emulateMedia({ colorScheme: device });
      await page.goto('./');
      const accents = await page
        .locator('main li[style*="--accent"]')
        .evaluateAll((cards) =>
          cards.map((card) => getComputedStyle(card).getPropertyValue('--accent').trim()),
        );
      expect(accents.sort()).toEqual(
        catalogue.games.map(({ facts }) => facts.accent[device]).sort(),
      );
    });
  }
});

test.describe('the notice for browsers below the floor', () => {
  const notice = (page: Page) => page.getByRole('alert').filter({ hasText: 'too old' });
  const without = (feature: string) =>
    `{ const real = CSS.supports; CSS.supports = (...args) => !args.join().includes('${feature}') && real(...args); }`;

  for (const [browser, script] of Object.entries({
    'Safari 16.3': 'delete window.CompressionStream',
    'Chrome 110': without('color-mix('),
    'Firefox 120': without(':has('),
    'a browser without CSS.supports': 'delete window.CompressionStream; delete window.CSS',
  })) {
    test(`shows with the features of ${browser}`, async ({ page }) => {
      await page.addInitScript(script);
      await page.goto('about/');
      await expect(notice(page)).toBeInViewport({ ratio: 1 });
      for (const version of Object.values(BROWSER_FLOOR))
        await expect(notice(page)).toContainText(version);
      if (browser === 'Safari 16.3') await expectAccessible(page);
    });
  }

  test('is hidden in a current browser, and its script is ES5', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('#old-browser')).toHaveAttribute('hidden');
    expect(notES5((await page.locator('#old-browser + script').textContent())!)).toEqual([]);
  });
});

test('without popovers, term cards stay hidden and a term leads to the glossary', async ({
  page,
}) => {
  // To such a browser, the attribute and the selector are as unknown as these.
  await page.addInitScript('delete HTMLElement.prototype.showPopover');
  await page.route(/\/rules\/all\/$|\.css$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=[ [:])popover(?=[ \]-])/g, 'unknown');
    await route.fulfill({ response, body });
  });
  await page.goto(`${catalogue.games[0]!.slug}/rules/all/`);
  await expect(page.locator('.term[unknown]').first()).toBeAttached();
  await expect(page.locator('.term:visible')).toHaveCount(0);
  await page.locator('[data-term]').first().tap();
  await expect(page).toHaveURL(/\/glossary\/#/);
});

test('the docs state the floor', () => {
  const { safari, chrome, firefox } = BROWSER_FLOOR;
  for (const file of ['README.md', 'docs/deploying.md'])
    expect(readFileSync(file, 'utf8').replace(/\s+/g, ' ')).toContain(
      `Safari ${safari}, Chrome ${chrome} and Firefox ${firefox}`,
    );
});
