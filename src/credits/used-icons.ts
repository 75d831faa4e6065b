import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { IconifyJSON } from '@iconify-json/game-icons';
import { gameIcon } from '../build/game-icons.ts';
import { artistOf, KNOWN_ICONS } from './icon-artists.ts';

export interface ArtistCredit {
  readonly artist: string;
  readonly icons: readonly string[];
}

const pathsIn = (svg: string): string => (svg.match(/\sd="[^"]+"/g) ?? []).join('');

/** A sprite may rename its icons, so they are known by their drawings, as published or rounded. */
function iconsByDrawing(): Map<string, string> {
  const { icons } = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  ) as IconifyJSON;
  return new Map(
    KNOWN_ICONS.flatMap((name) =>
      [icons[name]?.body, gameIcon(name)].map((svg = '') => [pathsIn(svg), name] as const),
    ),
  );
}

function iconsInSprites(files: string[]): string[] {
  const names = iconsByDrawing();
  return files.flatMap((file) => {
    const sprite = readFileSync(file, 'utf8');
    if (!sprite.includes('game-icons.net')) return [];
    return [...sprite.matchAll(/<symbol id="([^"]+)".*?<\/symbol>/gs)].map(
      ([symbol, id]) => names.get(pathsIn(symbol)) ?? `the symbol "${id}" in ${file}`,
    );
  });
}

/**
 * The game icons among a build's sources (components and sprites) and in the HTML of its pages, with
 * the busiest artist first. Throws if one has no known artist.
 */
export function artistsOf(sources: readonly string[], pages: readonly string[]): ArtistCredit[] {
  const used = new Set([
    ...sources.flatMap((source) => /~icons\/game-icons\/([\w-]+)/.exec(source)?.[1] ?? []),
    ...iconsInSprites(sources.flatMap((source) => /^[^\0?]+\.svg(?=\?|$)/.exec(source)?.[0] ?? [])),
    ...pages.flatMap((html) => html.match(/(?<=data-game-icon=")[^"]+/g) ?? []),
  ]);
  const icons = [...used].sort();
  const unknown = icons.filter((icon) => !artistOf(icon));
  if (unknown.length > 0) {
    throw new Error(
      `No artist is known for ${unknown.join(', ')}. Add each to src/credits/icon-artists.ts.`,
    );
  }
  return [...new Set(icons.flatMap((icon) => artistOf(icon) ?? []))]
    .map((artist) => ({ artist, icons: icons.filter((icon) => artistOf(icon) === artist) }))
    .sort((a, b) => b.icons.length - a.icons.length);
}
