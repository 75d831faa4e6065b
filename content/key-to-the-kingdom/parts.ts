// The parts of the drawing that figures and the demonstration show and point at.
import { BOX } from '#machines/key-to-the-kingdom/box.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { isInside, WORLDS, type World } from '#machines/key-to-the-kingdom/pieces.ts';
import { layoutOf, leftOf, OPEN_WIDTH, WORLD } from '#src/games/key-to-the-kingdom/geometry.ts';
import type { Figure, Point } from '#src/learn/teaching.ts';
import Spread from './drawings/Spread.svelte';
import { PAIR } from './widgets/fields.ts';

export const MAP = '.frame';
export const THROW = '.throw';
export const CARD = '.face';
export const MATS = '[aria-label="Adventurers"]';
export const mat = (seat: number): string => `${MATS} > li:nth-child(${seat + 1})`;

/** The table that shows round the board, in the map's units. */
const RIM = 32;
/** The widest window in which the map's lettering is 12 px on a phone. */
const CLOSE_WIDTH = 360;

export const spread = { names: PAIR, part: Spread };

interface Crop {
  /** What a figure needs in order to show this much of the map. */
  readonly view: Pick<Figure<KeyGame>, 'names' | 'part' | 'window' | 'hide' | 'marksOn'>;
  /** A point that lies so far right of a space and below it, in the map's units. */
  by(space: string, right?: number, down?: number): Point;
}

/** An area of the map, measured from the top left of a World. Worlds outside it are left out. */
function crop(world: World, x: number, y: number, width: number, height: number): Crop {
  const left = leftOf(world) + x;
  const edge = isInside(world) ? 0 : OPEN_WIDTH / 4;
  const unseen = WORLDS.filter(
    (each) => leftOf(each) >= left + width || leftOf(each) + WORLD.width <= left,
  );
  const tooSmall = width > CLOSE_WIDTH ? ['.world text'] : [];
  return {
    view: {
      ...spread,
      window: [left - edge + RIM, y + RIM, width, height],
      hide: [...unseen.map((each) => `.world.${each}`), ...tooSmall].join(', '),
      marksOn: MAP,
    },
    by(space, right = 0, down = 0) {
      const point = layoutOf(BOX).at(space);
      return [(100 * (point.x + right - left)) / width, (100 * (point.y + down - y)) / height];
    },
  };
}

export const closeUp = (world: World, x: number, y: number, height: number): Crop =>
  crop(world, x, y, CLOSE_WIDTH, height);

export const closedBoard = crop('banshee', 0, 0, 2 * WORLD.width, WORLD.height);
