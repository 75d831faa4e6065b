import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Assets } from '#src/build/assets.ts';
import { withPreloads } from '#src/build/preload.ts';
import { splitStyles } from '#src/build/split-styles.ts';

const ISLAND =
  '<astro-island component-url="/_astro/table.1.js" opts="&quot;now&quot;"></astro-island>';
const SCRIPTS = {
  'table.1.js': 'import{a}from"./rules.1.js";import("./menu.1.js")',
  'rules.1.js': '',
  'menu.1.js': '"<p class=svelte-menu>"',
};

async function site() {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, '_astro'));
  for (const [name, text] of Object.entries(SCRIPTS))
    writeFileSync(join(folder, '_astro', name), text);
  const linked = (html) =>
    [...html.matchAll(/href="([^"]+)"/g)].map(([, file]) =>
      readFileSync(join(folder, file), 'utf8'),
    );
  return { assets: await Assets.of(folder), linked };
}

/** Each page is its folder, its styles and its body. Any folder but `data` is a game's. */
async function split(...pages) {
  const { assets, linked } = await site();
  const built = pages.map(([folder, css, body], at) => [
    `${folder}/${at}.html`,
    `<html ${folder === 'data' ? '' : 'data-of="x"'}><head><style>${css}</style></head>${body}`,
  ]);
  return [...(await splitStyles(new Map(built), assets)).values()].map((html) => ({
    html,
    inline: /<style>(.*)<\/style>/.exec(html)?.[1],
    sheets: linked(html),
  }));
}

test('what pages share is in one sheet, and a page keeps what it alone shows', async () => {
  const css = 'p{top:0}.svelte-badge{top:1px}@media print{.svelte-own{top:2px}.svelte-no{top:3px}}';
  const [one, two] = await split(
    ['one', css, '<p class="svelte-badge svelte-own">'],
    ['two', css, '<p class="svelte-badge">'],
  );
  expect(one.sheets).toEqual(['p{top:0}.svelte-badge{top:1px}']);
  expect(two.sheets).toEqual(one.sheets);
  expect([one.inline, two.inline]).toEqual(['@media print{.svelte-own{top:2px}}', undefined]);
});

test('a rule with no scope does not spread to a page that lacked it', async () => {
  const [one, , three] = await split(
    ['one', 'p{top:0}body{top:1px}', ''],
    ['two', 'p{top:0}body{top:1px}', ''],
    ['two', 'p{top:0}', ''],
  );
  expect([one.inline, three.inline, three.sheets]).toEqual([
    'body{top:1px}',
    undefined,
    ['p{top:0}'],
  ]);
});

test('a game’s sheet has all that it may draw, and holds up only its drawings', async () => {
  const css = '.svelte-die{top:0}.svelte-menu{top:1px}.svelte-no{top:2px}';
  const [drawn, plain] = await split(
    ['one', css, `<h1>Dice</h1><figure class="svelte-die"></figure>${ISLAND}`],
    ['one', css, '<h1>Words</h1>'],
  );
  expect(drawn.sheets[1]).toBe('.svelte-die{top:0}.svelte-menu{top:1px}');
  expect(drawn.html).toMatch(/<\/h1><link rel="stylesheet"[^>]*><figure/);
  expect(plain.sheets).toHaveLength(1);
});

test('a page of no game holds its own styles, and loads none of a game’s', async () => {
  const css = 'p{top:0}.svelte-menu{top:1px}';
  const [, data] = await split(['one', css, ISLAND], ['data', css, ISLAND]);
  expect([data.sheets, data.inline]).toEqual([[], 'p{top:0}']);
});

test('the build fails if a page’s own styles do not fit', async () => {
  const page = ['one', `.svelte-a{content:"${'x'.repeat(30_000)}"}`, '<p class="svelte-a">'];
  await expect(split(page)).rejects.toThrow(/one\/0.html needs over 30000 bytes/);
});

test('what an island imports is preloaded, and what it loads late is not', async () => {
  const { assets } = await site();
  const preloaded = withPreloads(`</head>${ISLAND}`, assets).match(/\w+\.1\.js(?=.*<\/head>)/gs);
  expect(preloaded).toEqual(['table.1.js', 'rules.1.js']);
});
