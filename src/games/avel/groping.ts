import { bagOf, gearOf } from '#machines/avel/gear.ts';
import { SHAPES, type Shape } from '#machines/avel/pieces.ts';
import type { PublicState } from '#machines/avel/state.ts';
import { best, range } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Point } from '#src/play/table/camera.ts';

/** A token in the bag. Its place is in hundredths of the bag's width and height. */
export interface Lump extends Point {
  readonly shape: Shape;
  /** In degrees. */
  readonly turn: number;
}

/** The seconds that a hand may stay in the bag. */
export const COUNT = 5;
/** How near a hand must be to a token to hold it. */
const GRASP = 15;
/** The tokens of one shape in the bag for each that is drawn. */
const TOKENS_PER_LUMP = 3;
const MOST_OF_A_SHAPE = 2;
// prettier-ignore
const PLACES = [[27, 24], [52, 17], [76, 28], [17, 55], [47, 49], [82, 60], [33, 80], [63, 79]] as const;

/** One or two tokens of each shape that the bag holds, jumbled. */
export function jumble(state: PublicState, random: Random): Lump[] {
  const held = bagOf(state).map((id) => gearOf(state.components, id).shape);
  const shapes = SHAPES.flatMap((shape) => {
    const lumps = Math.ceil(held.filter((each) => each === shape).length / TOKENS_PER_LUMP);
    return range(Math.min(MOST_OF_A_SHAPE, lumps)).map(() => shape);
  });
  return random.shuffle(PLACES).flatMap(([x, y], place) => {
    const shape = shapes[place];
    return shape ? { shape, x, y, turn: random.below(160) - 80 } : [];
  });
}

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const nearest = (lumps: readonly Lump[], hand: Point): Lump =>
  best(lumps, (lump) => -gap(lump, hand));

/** The token under the hand, if there is one. */
export function touched(lumps: readonly Lump[], hand: Point): Lump | undefined {
  const lump = nearest(lumps, hand);
  return gap(lump, hand) <= GRASP ? lump : undefined;
}
