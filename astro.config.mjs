// @ts-check
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import icons from 'unplugin-icons/vite';
import { search } from './src/search/build/integration.ts';
import { basePath } from './src/build/base-path.ts';
import { SCRIPT_TARGETS } from './src/site/browser-floor.ts';
import { chunkOf } from './src/build/chunks.ts';
import { compileHints } from './src/build/compile-hints.ts';
import { finish } from './src/build/finish.ts';
import { gameIcon } from './src/build/game-icons.ts';
import { islands } from './src/build/islands.ts';
import { loweredCss } from './src/build/lower-styles.ts';
import { relayUrl } from './src/build/relay-url.ts';
import { releaseName } from './src/build/release.ts';
import { workerChunks } from './src/build/worker-chunks.ts';

const base = basePath(process.env.BASE_PATH);

export default defineConfig({
  site: process.env.SITE_URL || 'http://localhost:4321',
  base,
  // Not the port of `npm start`, where the service worker would answer with the last build.
  server: { port: 4322 },
  // An entry reads the same on its page as in rules.json and in search.
  markdown: { smartypants: false },
  // `split-styles.ts` reads each page's styles from the page, and sorts them into sheets.
  build: { inlineStylesheets: 'always' },
  cacheDir: '.astro/cache',
  devToolbar: { enabled: false },
  integrations: [
    mdx(),
    svelte(),
    islands(),
    search(),
    sitemap(),
    finish(base, relayUrl(process.env.RELAY_URL)),
  ],
  vite: {
    plugins: [
      workerChunks(),
      compileHints(),
      icons({ compiler: 'svelte', scale: 1, customCollections: { 'game-icons': gameIcon } }),
    ],
    cacheDir: '.astro/vite',
    css: loweredCss,
    define: { __RELEASE__: JSON.stringify(releaseName()) },
    build: {
      target: SCRIPT_TARGETS,
      minify: 'terser',
      terserOptions: { ecma: 2020, compress: { passes: 3 } },
      modulePreload: {
        // Preloading needs a document, and the box's trials load a game in a worker.
        resolveDependencies: (_file, needs, { hostId }) =>
          hostId.includes('/playables.') ? [] : needs,
      },
      rollupOptions: {
        output: { manualChunks: chunkOf },
        // A component that only a browser draws leaves its styles' chunk empty in the server's build.
        onwarn(warning, warn) {
          if (warning.code !== 'EMPTY_BUNDLE' || !warning.message.includes('_style_'))
            warn(warning);
        },
      },
    },
    worker: { format: 'es' },
  },
});
