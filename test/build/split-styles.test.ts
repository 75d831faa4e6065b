import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Assets } from '#src/build/assets.ts';
import { withPreloads } from '#src/build/preload.ts';
import { splitStyles } from '#src/build/split-styles.ts';

const ISLAND = '<astro-island component-url="/_astro/table.1.js" opts="&quot;now&quot;">';
const SCRIPTS = {
  'table.1.js': 'import{a}from"./rules.1.js";import("./menu.1.js")',
  'rules.1.js': '',
  'menu.1.js': '"<p class=svelte-menu>"',
};

const LONG = `content:"${'x'.repeat(5000)}"`;

async function split(css: string, body: string) {
  const site = mkdtempSync(join(tmpdir(), 'tableside-'));
  mkdirSync(join(site, '_astro'));
  for (const [name, text] of Object.entries(SCRIPTS))
    writeFileSync(join(site, '_astro', name), text);
  const assets = await Assets.of(site);
  const pages = new Map([['game/index.html', `<head><style>${css}</style></head>${body}`]]);
  const page = (await splitStyles(site, '/', pages, assets)).get('game/index.html')!;
  const [file] = /_astro\/game\.\w+\.css/.exec(page) ?? [];
  return {
    assets,
    page,
    inline: /<style>(.*)<\/style>/.exec(page)![1],
    sheet: file && readFileSync(join(site, file), 'utf8'),
  };
}

test('a page keeps the styles of what it shows, and its sheet has what an island may draw', async () => {
  const { inline, sheet } = await split(
    'p{top:0}@media print{.svelte-shown{top:1px}.svelte-other{top:2px}.svelte-menu{' +
      LONG +
      '}}a[data-astro-cid-gone]{top:4px}',
    `${ISLAND}<p class="svelte-shown">`,
  );
  expect(inline).toBe('p{top:0}@media print{.svelte-shown{top:1px}}');
  expect(sheet).toBe('@media print{.svelte-shown{top:1px}.svelte-menu{' + LONG + '}}');
});

test('a drawing whose styles do not fit waits for the sheet', async () => {
  const rule = (name) => `.svelte-${name}{content:"${'x'.repeat(20_000)}"}`;
  const { page, inline, sheet } = await split(
    rule('a') + rule('b'),
    '<figure class="svelte-a"></figure><figure class="svelte-b"></figure>',
  );
  expect([inline, sheet]).toEqual([rule('a'), rule('a') + rule('b')]);
  expect(page).toMatch(/<\/figure><link rel="stylesheet"[^>]*><figure class="svelte-b">/);
});

test('the build fails if a page’s own styles do not fit', async () => {
  await expect(split(`p{content:"${'x'.repeat(30_000)}"}`, '')).rejects.toThrow(/over 30000 bytes/);
});

test('what an island imports is preloaded, and what it loads late is not', async () => {
  const { page, assets } = await split('', ISLAND);
  const preloaded = withPreloads(page, '/', assets).match(/(?<=href="\/_astro\/)[\w.]+/g);
  expect(preloaded).toEqual(['table.1.js', 'rules.1.js']);
});
