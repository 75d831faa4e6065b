import type { Plugin } from '../credits/record-sources.ts';

const SUFFIX = '?worker-chunk';

/**
 * `import url from './worker.ts?worker-chunk'` gives the address of a module worker. Vite's own
 * workers are bundled apart, each with a copy of the rules. These share their files with the pages.
 */
export function workerChunks(): Plugin {
  return {
    name: 'tableside:worker-chunks',
    enforce: 'pre',
    load(id, options) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const file = id.slice(0, -SUFFIX.length);
      if (options?.ssr || this.environment.mode !== 'build') {
        return `export default ${JSON.stringify(`/@fs/${file.replace(/^\//, '')}`)}`;
      }
      const chunk = this.emitFile({ type: 'chunk', id: file });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
    },
  };
}
