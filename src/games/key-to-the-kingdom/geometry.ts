import { nth, range } from '#machines/core/lists.ts';
import { spacesOn } from '#machines/key-to-the-kingdom/atlas.ts';
import type { Components, Hazard } from '#machines/key-to-the-kingdom/components.ts';
import { COLUMN, type World } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Point } from '#src/play/table/camera.ts';

export const WORLD = { width: 480, height: 600 };
export const OPEN_WIDTH = 4 * WORLD.width;
const SAMPLES = 48;

export const leftOf = (world: World): number => COLUMN[world] * WORLD.width;
export const distance = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

export function mix(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function onCurve(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return nth(controls, 0);
  return onCurve(
    controls.slice(1).map((point, index) => mix(nth(controls, index), point, share)),
    share,
  );
}

/** Points that cut a Bézier curve into equal lengths, without its ends. */
function spaced(controls: readonly Point[], count: number): Point[] {
  const samples = range(SAMPLES + 1).map((index) => onCurve(controls, index / SAMPLES));
  let total = 0;
  const lengths = samples.map(
    (point, index) => (total += distance(point, samples[index - 1] ?? point)),
  );
  return range(count).map((index) => {
    const wanted = (total * (index + 1)) / (count + 1);
    const after = Math.max(
      1,
      lengths.findIndex((length) => length >= wanted),
    );
    const [from, to] = [nth(lengths, after - 1), nth(lengths, after)];
    return mix(nth(samples, after - 1), nth(samples, after), (wanted - from) / (to - from || 1));
  });
}

export const svgPoints = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' ');

/** Where everything is drawn, measured across the opened board. */
export class Layout {
  readonly #points = new Map<string, Point>();
  readonly trails: { readonly ends: readonly string[]; readonly path: string }[] = [];

  constructor({ board }: Components) {
    const lefts = new Map(board.spots.map(({ id, world }) => [id, leftOf(world)]));
    for (const { id, world, x, y } of board.spots)
      this.#points.set(id, { x: x + leftOf(world), y });
    for (const trail of board.trails) {
      const { from, to, via } = trail;
      const bends = via.map(([x, y]) => ({ x: x + (lefts.get(from) ?? 0), y }));
      const controls = [this.at(from), ...bends, this.at(to)];
      const points = spaced(controls, trail.spaces);
      spacesOn(trail).forEach((id, index) => this.#points.set(id, nth(points, index)));
      const path = `M${svgPoints([this.at(from)])}${'LQC'[via.length]}${svgPoints(controls.slice(1))}`;
      this.trails.push({ ends: [from, to], path });
    }
  }

  at(id: string): Point {
    const point = this.#points.get(id);
    if (!point) throw new Error(`The board has no space "${id}"`);
    return point;
  }

  middleOf({ ends }: Hazard): Point {
    return mix(this.at(ends[0]), this.at(ends[1]), 0.5);
  }
}

const layouts = new WeakMap<Components, Layout>();

export function layoutOf(components: Components): Layout {
  const layout = layouts.get(components) ?? new Layout(components);
  layouts.set(components, layout);
  return layout;
}

/** In percentages, so that a figure keeps its place as the board is zoomed. */
export function placed({ x, y }: Point): { left: string; top: string } {
  return { left: `${(100 * x) / OPEN_WIDTH}%`, top: `${(100 * y) / WORLD.height}%` };
}
