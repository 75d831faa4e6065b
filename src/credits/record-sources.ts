import { resolve } from 'node:path';
import type { ViteUserConfig } from 'astro';

export type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** Of the server's build, only what it draws into pages reaches a browser. */
const DRAWN = /~icons\/|\.svg(\?|$)/;

/** Adds to `sources` each module and asset that a build really sends to browsers. */
export function recordSources(sources: Set<string>): Plugin {
  let root = '';
  let isServer = false;
  return {
    name: 'tableside:record-sources',
    apply: 'build',
    configResolved(config) {
      root = config.root;
      isServer = !!config.build.ssr;
    },
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset') {
          for (const name of file.originalFileNames) sources.add(resolve(root, name));
          continue;
        }
        for (const [id, { renderedLength }] of Object.entries(file.modules)) {
          if (renderedLength > 0 && (!isServer || DRAWN.test(id))) sources.add(id);
        }
      }
    },
  };
}
