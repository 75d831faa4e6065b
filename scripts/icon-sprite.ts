// Writes an SVG sprite of game-icons, for a game with too many to carry in its JavaScript.
// npx tsx scripts/icon-sprite.ts <sprite.svg> [icon to add]…
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { unique } from '#machines/core/lists.ts';
import { gameIcon } from '#src/build/game-icons.ts';
import { artistOf } from '#src/credits/icon-artists.ts';
import { fail } from './command-line.ts';

const [path, ...added] = process.argv.slice(2);
if (!path?.endsWith('.svg')) fail('Name the sprite, an .svg file, and then any icons to add.');

const present = existsSync(path)
  ? [...readFileSync(path, 'utf8').matchAll(/<symbol id="([^"]+)"/g)]
  : [];
const symbols = unique([...present.map(([, name = '']) => name), ...added])
  .sort()
  .map((name) => {
    const svg = gameIcon(name) ?? fail(`game-icons has no icon "${name}".`);
    if (!artistOf(name)) fail(`Add "${name}" to its artist in src/credits/icon-artists.ts first.`);
    return svg.replace('<svg', `<symbol id="${name}"`).replace('</svg>', '</symbol>');
  });
const credit = '<!-- From game-icons.net, CC BY 3.0. Written by scripts/icon-sprite.ts. -->';
writeFileSync(
  path,
  ['<svg xmlns="http://www.w3.org/2000/svg">', credit, ...symbols, '</svg>\n'].join('\n'),
);
