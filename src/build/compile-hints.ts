import type { Plugin } from '../credits/record-sources.ts';

/** https://v8.dev/blog/explicit-compile-hints. Other engines read it as a comment. */
const HINT = '//# allFunctionsCalledOnLoad\n';
/** A shorter script is compiled in no time. */
const LONG = 8000;
/** Most of a room's code is its MQTT client, and most of that never runs. */
const MOSTLY_UNUSED = /node_modules\/mqtt\//;

/**
 * Has Chrome compile each script on another thread as it arrives. Otherwise it compiles each
 * function when it is first called, in the middle of drawing a table or of answering a tap.
 */
export function compileHints(): Plugin {
  return {
    name: 'tableside:compile-hints',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      // The hint must come first in the file, and Vite puts a line of its own there.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || file.code.length < LONG) continue;
          if (!file.moduleIds.some((id) => MOSTLY_UNUSED.test(id))) file.code = HINT + file.code;
        }
      },
    },
  };
}
