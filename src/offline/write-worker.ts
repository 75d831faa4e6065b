import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { getManifest } from 'workbox-build';
import { sourcesIn } from '../credits/packages.ts';
import { RELAY_FILE } from '../room/relay-file.ts';

const WORKER = 'sw.js';

function bundling(files: unknown[]): BuildOptions {
  return {
    entryPoints: [fileURLToPath(new URL('service-worker.ts', import.meta.url))],
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
  };
}

/** The files whose code the service worker will hold. */
export async function serviceWorkerSources(): Promise<string[]> {
  const { metafile } = await build({ ...bundling([]), write: false, metafile: true });
  return sourcesIn(metafile, process.cwd());
}

/** Writes the service worker for a finished site. Returns how many files and bytes it will keep. */
export async function writeServiceWorker(site: string): Promise<{ count: number; size: number }> {
  const {
    manifestEntries = [],
    warnings,
    ...totals
  } = await getManifest({
    globDirectory: site,
    globPatterns: ['**/*'],
    // Where the relay is depends on the server, not on the build.
    globIgnores: [WORKER, RELAY_FILE, 'sitemap*.xml', 'robots.txt'],
    dontCacheBustURLsMatching: /^_astro\//,
    maximumFileSizeToCacheInBytes: 10_000_000,
  });
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  // Some hosts redirect `index.html` to its folder, and every host serves the folder.
  const files = manifestEntries.map(({ url, revision }) => ({
    url: `./${url.replace(/index\.html$/, '')}`,
    revision,
  }));
  await build({ ...bundling(files), outfile: join(site, WORKER) });
  return totals;
}
