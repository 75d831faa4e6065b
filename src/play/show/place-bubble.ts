export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Obstacle {
  readonly box: Box;
  /** What it costs to cover any of it, in pixels of distance from the piece. */
  readonly cost: number;
}

const STEP = 6;
/** Room for the bubble's tail, and for the glow round a control. */
export const GAP = 9;

const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width + GAP &&
  b.left < a.left + a.width + GAP &&
  a.top < b.top + b.height + GAP &&
  b.top < a.top + a.height + GAP;

const middle = ({ left, top, width, height }: Box): [number, number] => [
  left + width / 2,
  top + height / 2,
];

function* stops(from: number, to: number, step: number): Generator<number> {
  for (let at = from; at < to; at += step) yield at;
  yield Math.max(from, to);
}

/** The place in the room that is nearest to the piece, and covers the least that matters. */
export function placeBubble(
  { width, height }: Pick<Box, 'width' | 'height'>,
  room: Box,
  piece: Box,
  obstacles: readonly Obstacle[],
): Box {
  const [pieceX, pieceY] = middle(piece);
  let best = { box: { left: room.left, top: room.top, width, height }, cost: Infinity };
  for (const top of stops(room.top, room.top + room.height - height, STEP)) {
    for (const left of stops(room.left, room.left + room.width - width, 3 * STEP)) {
      const box = { left, top, width, height };
      const [x, y] = middle(box);
      let cost = Math.hypot(x - pieceX, y - pieceY);
      for (const each of obstacles) if (overlaps(box, each.box)) cost += each.cost;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}
