import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { recordSources, type Plugin } from '../credits/record-sources.ts';
import { writeCredits } from '../credits/write-credits.ts';
import { serviceWorkerSources, writeServiceWorker } from '../offline/write-worker.ts';
import { Assets } from './assets.ts';
import { withPreloads } from './preload.ts';
import { withSecurityPolicy } from './security-policy.ts';
import { splitStyles } from './split-styles.ts';

/** Must be the last integration: the service worker lists every file as it finally is. */
export function finish(base: string, relay: URL | undefined): AstroIntegration {
  const sources = new Set<string>();
  return {
    name: 'tableside:finish',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const plugins = (): Plugin[] => [recordSources(sources)];
        updateConfig({ vite: { plugins: plugins(), worker: { plugins } } });
      },

      'astro:build:done': async ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        const paths = await readdir(site, { recursive: true });
        const pages = paths
          .filter((path) => path.endsWith('.html'))
          .map((path) => path.replaceAll('\\', '/'))
          .sort();
        const files = pages.map((page) => join(site, page));
        await writeCredits(site, files, [...sources, ...(await serviceWorkerSources())]);

        const built = new Map<string, string>();
        for (const page of pages) built.set(page, await readFile(join(site, page), 'utf8'));
        const assets = await Assets.of(site, base);
        for (const [page, html] of await splitStyles(built, assets)) {
          await writeFile(join(site, page), withSecurityPolicy(withPreloads(html, assets), relay));
        }
        const kept = await writeServiceWorker(site);
        logger.info(
          `${kept.files.length} files, ${kept.megabytes} MB gzipped, will be kept for offline use`,
        );
      },
    },
  };
}
