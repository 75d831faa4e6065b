import type { ViteUserConfig } from 'astro';
import { Features, transform } from 'lightningcss';
import { STYLE_TARGETS } from '../site/browser-floor.ts';

/** Lightning CSS folds these into a `transform` in the same rule, or drops them, so they pass in disguise. */
const SEPARATE_TRANSFORM = /(?<=[{;]\s*|\*\/\s*)(?=(translate|rotate|scale)\s*:)/g;
const DISGUISE = '--tableside-separate-';

/** CSS that the oldest supported browsers understand: lowered, and with their prefixes. */
export function lowerStyles(css: string, filename: string): string {
  const { code } = transform({
    filename,
    code: Buffer.from(css.replace(SEPARATE_TRANSFORM, DISGUISE)),
    targets: STYLE_TARGETS,
    // Media queries keep their older form, so that rules can still be read below the floor.
    include: Features.MediaQueries,
  });
  return code.toString().replaceAll(DISGUISE, '');
}

/**
 * Vite's `css` option. PostCSS sees every stylesheet and <style> block, Svelte's injected ones too.
 * Vite's own Lightning CSS mode would refuse the relative `url()`s in our custom properties.
 */
export const loweredCss: ViteUserConfig['css'] = {
  postcss: {
    plugins: [
      {
        postcssPlugin: 'tableside:lower-styles',
        OnceExit(root, { parse, result }) {
          const { from = 'styles.css' } = result.opts;
          const lowered = parse(lowerStyles(root.toString(), from), { from });
          root.removeAll().append(lowered);
        },
      },
    ],
  },
};
