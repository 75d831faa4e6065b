import { createRequire } from 'node:module';
import type { IconifyJSON } from '@iconify-json/game-icons';
import { optimize } from 'svgo';

/** A game icon in whole units. It is drawn on a grid of 512, so decimals add weight and no detail. */
export function gameIcon(name: string): string | undefined {
  const { icons, aliases, width } = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  ) as IconifyJSON;
  const icon = icons[aliases?.[name]?.parent ?? name];
  if (!icon) return undefined;
  return optimize(`<svg viewBox="0 0 ${width} ${width}">${icon.body}</svg>`, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: 0 } }],
  }).data;
}
