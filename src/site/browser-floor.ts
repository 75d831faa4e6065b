/**
 * The oldest browsers that the site works in. Safari is held by `CompressionStream` and lookbehind,
 * Chrome by `color-mix()` and Firefox by `:has()`. OldBrowserNotice.astro tests for those features.
 */
export const BROWSER_FLOOR = { safari: '16.4', chrome: '111', firefox: '121' } as const;

const { safari, chrome, firefox } = BROWSER_FLOOR;

/** The floor as Vite and esbuild take it. */
export const SCRIPT_TARGETS = [
  `safari${safari}`,
  `ios${safari}`,
  `chrome${chrome}`,
  `firefox${firefox}`,
];

function packVersion(version: string): number {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

/** The floor as Lightning CSS takes it. */
export const STYLE_TARGETS = {
  safari: packVersion(safari),
  ios_saf: packVersion(safari),
  chrome: packVersion(chrome),
  firefox: packVersion(firefox),
};
