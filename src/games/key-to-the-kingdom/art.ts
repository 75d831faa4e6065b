import type { Trial } from '#machines/key-to-the-kingdom/state.ts';
import type { World } from '#machines/key-to-the-kingdom/pieces.ts';
import { BOX } from '#machines/key-to-the-kingdom/box.ts';
import icons from './art/icons.svg?url';
import scenery from './art/scenery.svg?url';

export const iconUrl = (name: string): string => `${icons}#${name}`;
export const sceneryUrl = (name: string): string => `${scenery}#${name}`;

export const SEAT_COLOURS = ['#1f5fbf', '#1d7a3c', '#7a3fb0', '#c2301f', '#80501f', '#566070'];

/** The ground of each World, for a map too small to draw it. */
// prettier-ignore
export const WORLD_COLOURS: Record<World, string> = {
  banshee: '#8fa872', ice: '#d5e6f2', temple: '#e0c58a', castle: '#b57563', tower: '#8f86a8',
  island: '#6fb4c9',
};

/** A monster or hazard that is not one of ours gets a general picture. */
export function portraitOf({ of, id }: Pick<Trial, 'of' | 'id'>): string {
  if (BOX[of].some((each) => each.id === id)) return id;
  return of === 'monsters' ? 'monster' : 'hazard';
}
