import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { recordSources, type Plugin } from '../credits/record-sources.ts';
import { writeCredits } from '../credits/write-credits.ts';
import { serviceWorkerSources, writeServiceWorker } from '../offline/write-worker.ts';
import { withSecurityPolicy } from './security-policy.ts';

/** Must be the last integration: the service worker lists every file as it finally is. */
export function finish(relay: URL | undefined): AstroIntegration {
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
          .map((page) => join(site, page));
        await writeCredits(site, pages, [...sources, ...(await serviceWorkerSources())]);
        for (const file of pages) {
          await writeFile(file, withSecurityPolicy(await readFile(file, 'utf8'), relay));
        }
        const { count, size } = await writeServiceWorker(site);
        logger.info(`${count} files, ${(size / 1e6).toFixed(1)} MB, will be kept for offline use`);
      },
    },
  };
}
