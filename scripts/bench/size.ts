import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { partition, sumBy } from 'es-toolkit';
import { printRow, printTitle } from './report.ts';
import { builtSite } from './site.ts';

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} kB`;

export function size(): void {
  const files = readdirSync(builtSite(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const bytes = readFileSync(join(parentPath, name));
      return { type: extname(name), bytes, gzipped: gzipSync(bytes).length };
    });
  const [pages, others] = partition(files, ({ type }) => type === '.html');
  const [scripts, rest] = partition(others, ({ type }) => type === '.js');
  printTitle('The site', 'Files', 'Gzipped');
  for (const [title, some] of Object.entries({ pages, scripts, rest, all: files })) {
    printRow(title, String(some.length), kilobytes(sumBy(some, ({ gzipped }) => gzipped)));
  }
  printRow('Target', '', '3000 kB');
  const inlined = pages.map(({ bytes }) => /<style>(.*?)<\/style>/s.exec(String(bytes))?.[1] ?? '');
  printRow('The most CSS in a page', '', kilobytes(Math.max(...inlined.map((css) => css.length))));
}
