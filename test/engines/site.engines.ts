import { mkdirSync, writeFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { catalogue } from '../browser/catalogue.ts';
import type { Browser } from './browser.ts';
import { click } from './click.ts';
import { openFirefox } from './firefox.ts';
import { serveSite } from './serve.ts';
import { openWebKit } from './webkit.ts';

const SCREENSHOTS = 'test-results/engines';
const MOVES = 4;

const site = await serveSite();

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('%s', (engine, open) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await open(site);
    return () => browser.close();
  });

  const read = (selector: string, property: string) =>
    browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.${property} ?? null`);
  const colour = (selector: string, property: string) =>
    browser.evaluate(`getComputedStyle(document.querySelector('${selector}')).${property}`);
  const errors = () => browser.evaluate('window.uncaught ?? []');

  async function visit(path: string) {
    await browser.goto(new URL(path, site).href);
    await browser.evaluate(`(() => {
      window.uncaught = [];
      addEventListener('error', (event) => uncaught.push(event.message));
      addEventListener('unhandledrejection', (event) => uncaught.push(String(event.reason)));
      addEventListener('securitypolicyviolation', (event) => uncaught.push(event.violatedDirective));
    })()`);
  }

  afterEach(async ({ task }) => {
    mkdirSync(SCREENSHOTS, { recursive: true });
    const name = `${engine} ${task.name}`.replace(/\W+/g, '-');
    writeFileSync(`${SCREENSHOTS}/${name}.png`, await browser.screenshot(), 'base64');
    expect(await errors()).toEqual([]);
    const overflow = 'document.documentElement.scrollWidth - document.documentElement.clientWidth';
    await expect.poll(() => browser.evaluate(overflow)).toBe(0);
  });

  test('the home page has both themes, and no warning about the browser', async () => {
    await visit('./');
    expect(await read('#old-browser', 'hidden')).toBe(true);
    const papers = [];
    for (let turn = 0; turn < 2; turn++) {
      const before = await colour('body', 'backgroundColor');
      papers.push(before);
      await click(browser, '[data-theme-toggle]');
      await expect.poll(() => colour('body', 'backgroundColor')).not.toBe(before);
    }
    expect(papers.sort()).toEqual(['rgb(23, 21, 28)', 'rgb(250, 245, 234)']);
  });

  test('a widget steps forward and back', async () => {
    const { slug, topics } = catalogue.games[0]!;
    const topic = topics.find(({ widgets }) => widgets.length > 0)!;
    await visit(`${slug}/rules/${topic.slug}/#widget-${topic.widgets[0]}`);
    const widget = `astro-island:not([ssr]) [data-widget="${topic.widgets[0]}"]`;
    const text = () => read(widget, 'textContent');
    await expect.poll(text).not.toBeNull();
    const start = await text();
    await click(browser, `${widget} button`, 'Next');
    await expect.poll(text).not.toBe(start);
    await click(browser, `${widget} button`, 'Back');
    await expect.poll(text).toBe(start);
  });

  test('search answers a typed question', async () => {
    await visit('key-to-the-kingdom/');
    await click(browser, 'a[data-search-games]');
    // Not `:focus`, which never matches on a screen without a window manager.
    await expect
      .poll(() => browser.evaluate('document.activeElement.matches("[data-search-input]")'))
      .toBe(true);
    await browser.type('how do i get out of jail');
    await expect
      .poll(() => read('[data-search] [data-rule-id]', 'dataset.ruleId'))
      .toBe('key-dungeon-escape');
  });

  test.each(catalogue.games.map(({ slug }) => slug))('%s plays, and resumes', async (slug) => {
    const moves = async () => Number(await read('[data-status]', 'dataset.moves'));
    const awaitTurn = () => expect.poll(() => read('[data-suggested]', 'tagName')).not.toBeNull();
    await visit(`${slug}/play/?seed=7&pace=instant`);
    // Some clicks only lift a curtain or pick a piece up, so the moves are counted, not the clicks.
    for (let clicks = 0, made = 0; made < MOVES; clicks++) {
      expect(clicks, 'clicks on the suggestion').toBeLessThan(MOVES * 5);
      await awaitTurn();
      const before = await moves();
      await click(browser, '[data-suggested]');
      await awaitTurn();
      if ((await moves()) > before) made++;
    }
    // Lets the last click take effect, however late.
    await browser.evaluate('new Promise(requestAnimationFrame)');
    await awaitTurn();
    const played = await moves();
    expect(await errors()).toEqual([]);

    await browser.reload();
    await expect.poll(moves).toBe(played);
    await awaitTurn();
  });
});
