import { STEPS, tileToward, type Geography, type Spot } from '#machines/avel/geography.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { COLOURS, type Colour } from '#machines/avel/pieces.ts';
import type { PublicState } from '#machines/avel/state.ts';
import { nth } from '#machines/core/lists.ts';
import type { Point, Size } from '#src/play/table/camera.ts';

/** A tile is 120 units across its corners and 104 across its sides. */
export const HEX = '-60,0 -30,-52 30,-52 60,0 30,52 -30,52';

const pointOf = ([column, row]: Spot): Point => ({ x: column * 90, y: row * -52 });

export interface Sheet extends Size {
  readonly tiles: readonly Point[];
  /** Each machine stands off the map, beside its one tile. */
  readonly machines: readonly (Point & { colour: Colour; beside: Point })[];
}

function offEdge({ spots }: Geography, tile: number): Spot {
  const [column, row] = nth(spots, tile);
  const outward = column < 0 ? [5, 4, 0, 3, 1, 2] : [1, 2, 0, 3, 5, 4];
  const [right, up] = nth(STEPS, outward.find((way) => tileToward(spots, tile, way) < 0) ?? 0);
  return [column + right * 0.72, row + up * 0.72];
}

export function sheetOf(table: PublicState): Sheet {
  const land = landOf(table);
  const { machines } = table;
  const tiles = land.spots.map(pointOf);
  const engines = machines
    ? COLOURS.map((colour) => ({
        colour,
        tile: machines[colour].tile,
        ...pointOf(offEdge(land, machines[colour].tile)),
      }))
    : [];
  const xs = [
    ...tiles.flatMap(({ x }) => [x - 66, x + 66]),
    ...engines.flatMap(({ x }) => [x - 30, x + 30]),
  ];
  const ys = [
    ...tiles.flatMap(({ y }) => [y - 58, y + 62]),
    ...engines.flatMap(({ y }) => [y - 30, y + 30]),
  ];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const shift = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  return {
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
    tiles: tiles.map(shift),
    machines: engines.map((engine) => ({
      ...shift(engine),
      colour: engine.colour,
      beside: shift(nth(tiles, engine.tile)),
    })),
  };
}

/** How many pieces stand side by side, and how far apart: enough for their badges at any usual zoom. */
const ACROSS = 4;
const APART = 34;

/** The place of one of several pieces across a tile. Those that do not fit start a line below. */
export function inRow(centre: Point, index: number, total: number, down: number): Point {
  const line = Math.floor(index / ACROSS);
  const beside = Math.min(ACROSS, total - line * ACROSS);
  const step = beside > 2 ? APART : 38;
  return {
    x: centre.x + ((index % ACROSS) - (beside - 1) / 2) * step,
    y: centre.y + down + line * APART,
  };
}

export const placed = ({ x, y }: Point, { width, height }: Size): string =>
  `left:${(x / width) * 100}%;top:${(y / height) * 100}%`;
