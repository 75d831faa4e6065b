import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/** Adds `client:start`, the directive with which every island on the site is loaded. */
export function islands(): AstroIntegration {
  return {
    name: 'tableside:islands',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => {
        const entrypoint = fileURLToPath(new URL('../site/start-island.ts', import.meta.url));
        addClientDirective({ name: 'start', entrypoint });
      },
    },
  };
}
