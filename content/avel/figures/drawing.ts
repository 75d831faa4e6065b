import { clamp } from 'es-toolkit/math';
import { tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { nth } from '#machines/core/lists.ts';
import { sheetOf } from '#src/games/avel/geometry.ts';
import type { Figure, Point } from '#src/learn/teaching.ts';
import { MAP } from '../parts.ts';
import { NAMES } from '../widgets/fields.ts';
import Parts from './Parts.svelte';

export type Figures = Record<string, Figure<Avel>>;
type Position = Figure<Avel>['position'];
type Drawn = Omit<Figure<Avel>, 'caption' | 'alt'>;

/** The least of a map that a figure shows, in the map's units. */
const NARROWEST = 360;

const OUR_DRAWING = 'the drawing, and the names of monsters and lair tiles';
export const OUR_BOARD = 'the drawing';

export const monster = (name: string, tile: number, copy = 0): { token: number; tile: number } => ({
  token: tokenNamed(name, undefined, copy),
  tile,
});

/** A position, cut down to these parts of the table. */
export const showing = (position: Position, ...parts: string[]): Drawn => ({
  position,
  names: NAMES.slice(0, position.state.heroes.length),
  part: Parts,
  only: parts.join(),
  ours: OUR_DRAWING,
});

export interface MapMarks {
  /** A point on a tile, in the map's units from its centre. By default, its empty right corner. */
  on: (tile: number, right?: number, down?: number) => Point;
  arrow: (from: number, to: number) => { from: Point; to: Point };
  /** The part of the map that holds these tiles. */
  around: (...tiles: number[]) => NonNullable<Drawn['window']>;
}

/** A figure of the map, whose marks are placed by tile. */
export function onMap<Rest extends Partial<Figure<Avel>>>(
  position: Position,
  rest: (marks: MapMarks) => Rest,
): Drawn & Rest {
  const { tiles, width, height } = sheetOf(position.state);
  const on: MapMarks['on'] = (tile, right = 41, down = 0) => {
    const { x, y } = nth(tiles, tile);
    return [
      Math.round((1000 * (x + right)) / width) / 10,
      Math.round((1000 * (y + down)) / height) / 10,
    ];
  };
  const arrow: MapMarks['arrow'] = (from, to) => {
    const [start, end] = [nth(tiles, from), nth(tiles, to)];
    const angle = Math.atan2(end.y - start.y, end.x - start.x);
    const [right, down] = [Math.cos(angle), Math.sin(angle)];
    return { from: on(from, right * 16, down * 16), to: on(to, right * -44, down * -44) };
  };
  const around: MapMarks['around'] = (...shown) => {
    const xs = shown.map((tile) => nth(tiles, tile).x);
    const ys = shown.map((tile) => nth(tiles, tile).y);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const across = Math.max(NARROWEST, right - left + 132);
    const top = Math.min(...ys) - 58;
    return [
      clamp((left + right - across) / 2, 0, width - across),
      top,
      across,
      Math.max(...ys) + 62 - top,
    ];
  };
  return { ...showing(position, MAP), marksOn: '.stage', ...rest({ on, arrow, around }) };
}
