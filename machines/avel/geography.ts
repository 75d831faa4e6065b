import { nth, range, unique } from '#machines/core/lists.ts';
import { CASTLE, DIRECTIONS, type Direction } from './pieces.ts';

/** A column from the castle's, and a row in half tiles above it. */
export type Spot = readonly [number, number];

interface Plan {
  readonly spots: readonly Spot[];
  readonly half?: Spot | undefined;
  readonly crater?: number | undefined;
  readonly marks?: readonly number[] | undefined;
}

/** A map's shape for one player count. Shortcuts are no part of it. */
export interface Geography {
  readonly spots: readonly Spot[];
  readonly near: readonly (readonly number[])[];
  readonly distances: readonly (readonly number[])[];
  /** The whole tiles round the edge, clockwise from the castle. One that is passed twice is here twice. */
  readonly edge: readonly number[];
  readonly half: number | null;
}

/** The face-down tiles of a solo game. Each further player adds one. */
export const ALWAYS_DEALT = 8;
// prettier-ignore
const START: readonly Spot[] = [[0, 0], [-1, 1], [0, 2], [1, 1]];
// prettier-ignore
export const STEPS: readonly Spot[] = [[0, 2], [1, 1], [1, -1], [0, -2], [-1, -1], [-1, 1]];

/** The tile some steps away in a straight line, or -1. */
export function tileToward(spots: readonly Spot[], from: number, way: number, steps = 1): number {
  const [[x, y], [dx, dy]] = [nth(spots, from), nth(STEPS, way % 6)];
  return spots.findIndex(([a, b]) => a === x + dx * steps && b === y + dy * steps);
}

/** The steps from one tile to every other. No path leads on through the dead end. */
export function stepsFrom(near: Geography['near'], from: number, deadEnd: number | null): number[] {
  const steps = near.map((_, tile) => (tile === from ? 0 : Infinity));
  const queue = [from];
  for (const tile of queue) {
    if (tile === deadEnd && tile !== from) continue;
    for (const next of nth(near, tile)) {
      if (steps[next] !== Infinity) continue;
      steps[next] = nth(steps, tile) + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Walks with the outside on the left hand until the castle comes round again. */
function traceEdge(spots: readonly Spot[]): number[] {
  const edge: number[] = [];
  let [tile, way] = [CASTLE, DIRECTIONS.indexOf('down')];
  do {
    edge.push(tile);
    while (tileToward(spots, tile, way) < 0) way++;
    tile = tileToward(spots, tile, way);
    way += 4;
  } while (tile !== CASTLE);
  return edge;
}

function survey(plan: Plan): Geography {
  const whole = [...START, ...plan.spots];
  const spots = plan.half ? [...whole, plan.half] : whole;
  const half = plan.half ? whole.length : null;
  const near = spots.map((_, tile) =>
    range(6)
      .map((way) => tileToward(spots, tile, way))
      .filter((next) => next >= 0),
  );
  const distances = spots.map((_, tile) => stepsFrom(near, tile, half));
  return { spots, near, distances, edge: traceEdge(whole), half };
}

const surveys = new WeakMap<Plan, Geography>();

export function geographyFor(plan: Plan): Geography {
  const known = surveys.get(plan);
  if (known) return known;
  const land = survey(plan);
  surveys.set(plan, land);
  return land;
}

export const distance = ({ distances }: Geography, from: number, to: number): number =>
  nth(nth(distances, from), to);

/** The next tiles of every shortest route. */
export function stepsToward(land: Geography, from: number, goal: number): number[] {
  return nth(land.near, from).filter(
    (next) =>
      (next !== land.half || next === goal) &&
      distance(land, next, goal) < distance(land, from, goal),
  );
}

/** A tile and all that lie beyond it in one direction, across any gap. */
export function line({ spots }: Geography, from: number, direction: Direction): number[] {
  const way = DIRECTIONS.indexOf(direction);
  return range(spots.length)
    .map((steps) => tileToward(spots, from, way, steps))
    .filter((tile) => tile >= 0);
}

/** Why a map cannot be played, if it cannot. */
export function mapProblem(plan: Plan): string | undefined {
  const all = [...START, ...plan.spots, ...(plan.half ? [plan.half] : [])];
  if (unique(all.map(String)).length < all.length) return 'two tiles lie on one spot';
  if (nth(survey(plan).distances, CASTLE).includes(Infinity))
    return 'a tile cannot be reached from the castle';
  const marked = [plan.crater ?? 0, ...(plan.marks ?? [])];
  return marked.some((tile) => tile >= START.length + plan.spots.length)
    ? 'a mark is on no tile'
    : undefined;
}
