import { mkdir, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { loadCatalogue } from '../../catalogue/load.ts';
import { basePath } from '../../build/base-path.ts';
import { Routes } from '../../site/routes.ts';
import { INDEX_FOLDER } from '../index-format.ts';
import { buildIndexFiles, type IndexFiles } from './index-files.ts';
import { recordsOf } from './records.ts';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.json': 'application/json' };

/** Writes the search index into the built site, and serves it from memory in development. */
export function search(): AstroIntegration {
  let root = '';
  let base = '/';
  const build = async (): Promise<IndexFiles> => {
    const routes = new Routes(base);
    const games = loadCatalogue(root).games.map((game) => recordsOf(game, routes));
    return buildIndexFiles(games, routes);
  };

  return {
    name: 'tableside:search',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        // Vite would find these only when search first opens, and then reload the page.
        const include = ['comlink', 'damerau-levenshtein', 'porter2'];
        updateConfig({ vite: { optimizeDeps: { include } } });
      },

      'astro:config:done': ({ config }) => {
        root = fileURLToPath(config.root);
        base = basePath(config.base);
      },

      'astro:server:setup': ({ server }) => {
        let files: Promise<IndexFiles> | undefined;
        server.watcher.on('all', (_, path) => {
          if (path.startsWith(join(root, 'content'))) files = undefined;
        });
        server.middlewares.use((request, response, next) => {
          const [path = ''] = (request.originalUrl ?? '').split('?');
          if (!path.startsWith(base + INDEX_FOLDER)) return next();
          (files ??= build()).then((built) => {
            const content = built.get(path.slice((base + INDEX_FOLDER).length));
            if (!content) return next();
            response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
            response.end(content);
          }, next);
        });
      },

      'astro:build:done': async ({ dir, logger }) => {
        const files = await build();
        for (const [path, content] of files) {
          const file = new URL(INDEX_FOLDER + path, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
        logger.info(`Wrote ${files.size} files to ${INDEX_FOLDER}`);
      },
    },
  };
}
