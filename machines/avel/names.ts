import { count } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import type { Components } from './components.ts';
import { COLOURS, SHAPES, type Magic, type Spirit, type Tile } from './pieces.ts';
import type { PublicState } from './state.ts';

const TILE_NAMES: Partial<Record<Tile, string>> = {
  market: 'marketplace',
  lake: 'wishing lake',
  circles: 'stone circles',
  camp: 'elven camp',
  village: 'abandoned village',
  hideout: 'amphiozes’ lair',
  workshop: 'wizard’s workshop',
};

export const tileName = (tile: Tile): string => TILE_NAMES[tile] ?? tile;

export function placeName({ tiles }: PublicState, tile: number): string {
  const kind = tiles[tile];
  return kind ? `the ${tileName(kind)}` : 'an unexplored tile';
}

/** What each spirit is called until its hero thinks of something better. */
// prettier-ignore
const NICKNAMES: Record<Spirit, string> = {
  coins: 'Jingle', heal: 'Dewdrop', stride: 'Zip', action: 'Fidget', search: 'Rummage',
  upgrade: 'Tinker', push: 'Nudge', slay: 'Boo', change: 'Flip', symbols: 'Bramble', blank: 'Hush',
  reroll: 'Tumble',
};

export const spiritName = ({ spiritNames }: PublicState, spirit: Spirit): string =>
  spiritNames[spirit] ?? NICKNAMES[spirit];

export type Price = Components['oberon'][Magic];

export function priceText({ coins, items, trophies }: Price): string {
  const some = (amount: number, one: string, many?: string): string[] =>
    amount > 0 ? [plural(amount, one, many)] : [];
  return listed([
    ...some(coins, 'coin'),
    ...SHAPES.flatMap((shape) => some(count(items, shape), shape)),
    ...COLOURS.flatMap((colour) =>
      some(count(trophies, colour), `${colour} trophy`, `${colour} trophies`),
    ),
  ]);
}
