import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { playableSlugs } from '../../scripts/machines.ts';

/** Each file that this one loads, with its own imports. Imports of types alone are left out. */
async function importsFrom(file: string) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    metafile: true,
    packages: 'external',
    format: 'esm',
  });
  return (path: string) =>
    metafile.inputs[path].imports.filter(({ external }) => !external).map(({ path }) => path);
}

function circleIn(importsOf, path: string[], cleared = new Set()) {
  const file = path.at(-1);
  if (path.indexOf(file) < path.length - 1) return path.slice(path.indexOf(file));
  if (cleared.has(file)) return undefined;
  for (const next of importsOf(file)) {
    const circle = circleIn(importsOf, [...path, next], cleared);
    if (circle) return circle;
  }
  cleared.add(file);
}

test('a circle of imports is found', () => {
  const imports = { a: ['d', 'b'], b: ['c'], c: ['d', 'b'], d: [] };
  expect(circleIn((file) => imports[file], ['a'])).toEqual(['b', 'c', 'b']);
});

test.each(playableSlugs())('%s has no circle of imports', async (slug) => {
  const file = `machines/${slug}/index.ts`;
  const importsOf = await importsFrom(file);
  expect(importsOf(file).length).toBeGreaterThan(0);
  expect(circleIn(importsOf, [file])).toBeUndefined();
});
