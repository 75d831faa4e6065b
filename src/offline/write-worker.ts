import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type BuildOptions } from 'esbuild';
import { getManifest } from 'workbox-build';
import { Assets, ASSETS } from '../build/assets.ts';
import { sourcesIn } from '../credits/packages.ts';
import { RELAY_FILE } from '../room/relay-file.ts';
import type { Build } from './messages.ts';

const WORKER = 'sw.js';

function bundling(built?: Build): BuildOptions {
  return {
    entryPoints: [fileURLToPath(new URL('service-worker.ts', import.meta.url))],
    bundle: true,
    minify: true,
    define: { BUILD: JSON.stringify(built ?? {}), 'process.env.NODE_ENV': '"production"' },
  };
}

/** The files whose code the service worker will hold. */
export async function serviceWorkerSources(): Promise<string[]> {
  const { metafile } = await build({ ...bundling(), write: false, metafile: true });
  return sourcesIn(metafile, process.cwd());
}

/** The game that a file belongs to, `''` for search and the home page, and otherwise undefined. */
function ownerOf(path: string, games: readonly string[]): string | undefined {
  const game = games.find((slug) => path.replace(/^pagefind\//, '').startsWith(`${slug}/`));
  const isCommon = /^(pagefind\/|search\/|index\.html|404\.html|home\.json|favicon)/.test(path);
  return game ?? (isCommon ? '' : undefined);
}

/** Writes the service worker for a finished site, and returns what it will keep. */
export async function writeServiceWorker(site: string): Promise<Build> {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ['**/*'],
    // Where the relay is depends on the server, not on the build.
    globIgnores: [WORKER, RELAY_FILE, 'sitemap*.xml', 'robots.txt'],
    dontCacheBustURLsMatching: /^_astro\//,
    maximumFileSizeToCacheInBytes: 10_000_000,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));

  const assets = await Assets.of(site);
  const paths = manifestEntries.map(({ url }) => url);
  const games = paths.flatMap((path) => /^([^/]+)\/entries\.json$/.exec(path)?.[1] ?? []);
  const needs: Record<string, number[]> = {};
  let bytes = 0;
  for (const path of paths) {
    const file = await readFile(join(site, path));
    bytes += gzipSync(file).length;
    const owner = ownerOf(path, games);
    if (owner === undefined) continue;
    const loaded = path.endsWith('.html') ? assets.reachedFrom(String(file)) : [];
    const places = [path, ...loaded.map((name) => `${ASSETS}/${name}`)].map((each) =>
      paths.indexOf(each),
    );
    needs[owner] = [...new Set([...(needs[owner] ?? []), ...places])];
  }
  // Some hosts redirect `index.html` to its folder, and every host serves the folder.
  const files = manifestEntries.map(({ url, revision }) => ({
    url: `./${url.replace(/index\.html$/, '')}`,
    revision,
  }));
  const built = { files, needs, megabytes: Math.round(bytes / 1e5) / 10 };
  await build({ ...bundling(built), outfile: join(site, WORKER) });
  return built;
}
