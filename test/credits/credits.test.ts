import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { KNOWN_ICONS } from '#src/credits/icon-artists.ts';
import { commandNotices } from '#src/credits/notices.ts';
import { packagesOf } from '#src/credits/packages.ts';
import { artistsOf } from '#src/credits/used-icons.ts';
import { gameIcon } from '#src/build/game-icons.ts';

const folder = mkdtempSync(join(tmpdir(), 'credits-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
  return join(folder, path);
}

function spriteOf(icon) {
  const symbol = gameIcon(icon).replace('<svg', '<symbol id="renamed"').replace('/svg', '/symbol');
  return `${file(`${icon}.svg`, `<svg><!-- From game-icons.net -->${symbol}</svg>`)}?url`;
}

test('an icon is credited from a component, from a sprite that renames it, and from a page', () => {
  const sources = ['~icons/game-icons/owl.svelte', spriteOf('troll'), '~icons/lucide/x.svelte'];
  expect(artistsOf(sources, ['<svg data-game-icon="anvil">'])).toEqual([
    { artist: 'Lorc', icons: ['anvil', 'owl'] },
    { artist: 'Skoll', icons: ['troll'] },
  ]);
});

test('an icon with no known artist stops the build, however it is used', () => {
  expect(() => artistsOf(['~icons/game-icons/abacus.svelte'], [])).toThrow('known for abacus');
  expect(() => artistsOf([], ['<svg data-game-icon="abacus">'])).toThrow('known for abacus');
  expect(() => artistsOf([spriteOf('abacus')], [])).toThrow('known for the symbol "renamed"');
});

test('every icon that has an artist is in the set', () => {
  expect(KNOWN_ICONS.filter((icon) => !gameIcon(icon))).toEqual([]);
});

test('a file is credited to the innermost package that holds it, which must have a notice', () => {
  const inner = 'node_modules/outer/node_modules/@scope/inner';
  const manifest = { name: '@scope/inner', version: '1.0.0', license: 'MIT' };
  const source = file(`${inner}/package.json`, JSON.stringify(manifest));
  expect(() => packagesOf([source])).toThrow('@scope/inner has no licence file');
  file(`${inner}/LICENSE.md`, 'Copyright someone\r\n');
  expect(packagesOf([source, `\0${source}?commonjs-module`, join(folder, 'ours.ts')])).toEqual([
    { name: '@scope/inner', version: '1.0.0', licence: 'MIT', notice: 'Copyright someone' },
  ]);
});

test('the command’s notices cover what it bundles, at any depth, and nothing else', async () => {
  const options = { bundle: true, platform: 'node', format: 'esm', write: false, metafile: true };
  const { metafile } = await build({ ...options, entryPoints: ['scripts/serve.ts'] });
  const notices = commandNotices(metafile, process.cwd());
  for (const name of ['sirv', 'compression', 'mrmime']) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain('Permission is hereby granted');
  expect(notices).not.toContain('svelte');
});
