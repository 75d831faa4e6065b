import type { Point } from '#src/play/table/camera.ts';
import { distance, mix, WORLD } from './geometry.ts';

/** How far a marker keeps from the middle of the figure, as a share of its own side. */
const CLEARANCE = 0.72;

/** Nudges points apart until a square of this side fits round each, and none hides the figure. */
export function separated(points: readonly Point[], side: number, figure: Point): Point[] {
  const moved = points.map(({ x, y }) => ({ x, y }));
  for (let pass = 0; pass < 30; pass++) {
    for (const [index, one] of moved.entries()) {
      for (const other of moved.slice(index + 1)) {
        const [dx, dy] = [other.x - one.x, other.y - one.y];
        const axis = Math.abs(dx) > Math.abs(dy) ? 'x' : 'y';
        const gap = other[axis] - one[axis];
        const push = (Math.max(0, side - Math.abs(gap)) / 2) * (gap < 0 ? -1 : 1);
        one[axis] -= push;
        other[axis] += push;
      }
      const near = distance(one, figure);
      if (near === 0) one.y += CLEARANCE * side;
      else if (near < CLEARANCE * side)
        Object.assign(one, mix(figure, one, (CLEARANCE * side) / near));
      one.y = Math.max(0, Math.min(WORLD.height + side / 4, one.y));
    }
  }
  return moved;
}
