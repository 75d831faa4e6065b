import { MAGIC, SPIRITS } from '../pieces.ts';

// prettier-ignore
export const ACTION_TILES = [
  'market', 'alchemist', 'lake', 'quarry', 'circles', 'camp', 'wilderness', 'village',
] as const;

// prettier-ignore
/** What a hero can ask to be walked through. None of it changes a counter. */
export const TOPICS = [
  'move', 'rest', 'bag', 'give', 'cart', 'felled',
  'tiles', ...ACTION_TILES,
  'magic', ...MAGIC,
  'spirits', ...SPIRITS.map((spirit) => `spirit-${spirit}` as const),
] as const;

export type Topic = (typeof TOPICS)[number];
