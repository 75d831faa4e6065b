import type { Seat } from '#machines/core/game.ts';
import { RING, type Components } from '#machines/patatrap-quest/components.ts';
import type { Event, Place } from '#machines/patatrap-quest/state.ts';

/** In hundredths of the board's width. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const RING_RADIUS = 38.5;
/** Milliseconds for a pawn to take one step. */
export const STRIDE = 190;
/** Milliseconds for a pawn to tumble from the tower to the entrance. */
export const FALL = 800;
/** How long a pawn rests on a trapdoor that sends it on, in steps. */
const REST = 4;

/** Degrees clockwise from the right. The entrance is in the bottom left corner. */
export function angleOf(space: number): number {
  return 135 + ((space + 0.5) * 360) / RING;
}

function polar(degrees: number, radius: number): Point {
  const along = (part: number): number =>
    Math.round(Math.min(90, Math.max(10, 50 + radius * part)) * 100) / 100;
  const radians = (degrees * Math.PI) / 180;
  return { x: along(Math.cos(radians)), y: along(Math.sin(radians)) };
}

export function centreOf({ board }: Components, place: Place): Point {
  if (place === 'tower') return { x: 50, y: 50 };
  if (typeof place === 'number') return polar(angleOf(place), RING_RADIUS);
  return polar(angleOf(place === 'entrance' ? -0.5 : board[place] - 0.5), 56);
}

/** Where a ray from a trapdoor's middle meets its edge, in hundredths of the trapdoor's width. */
export function onEdge(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [across, down] = [Math.cos(radians), Math.sin(radians)];
  const reach = 50 / Math.max(Math.abs(across), Math.abs(down));
  return { x: Math.round(50 + across * reach), y: Math.round(50 + down * reach) };
}

/** A pawn stands at the edge of its place, so that the place can still be read. */
export function standingPoint(components: Components, place: Place, seat: Seat): Point {
  if (typeof place === 'number') return polar(angleOf(place), RING_RADIUS - 9);
  if (place === 'tower') return { x: 35, y: 53 };
  const { x, y } = centreOf(components, place);
  if (place !== 'entrance') return { x: x + (x < 50 ? 5.5 : -5.5), y: y + (y < 50 ? -3 : 3) };
  return { x: x - 4 + (seat % 2) * 7, y: y - 4 + Math.floor(seat / 2) * 7 + (seat % 2) * 2 };
}

/** The places that an event takes its pawn through, one for each stride. */
export function route(event: Event): Place[] {
  if (event.type === 'walked') return [...event.path];
  if (event.type === 'climbed') return [...event.path, 'tower'];
  if (event.type === 'sent') return Array<Place>(REST).fill(event.to);
  return [];
}

/** Milliseconds until the pawn has made these moves. */
export function travelTime(events: readonly Event[]): number {
  return events.flatMap(route).length * STRIDE;
}
