import type { InferOutput } from 'valibot';
import type { ComponentsSchema } from './components-schema.ts';

export const SEATS = { min: 2, max: 5 };
export const MONSTER_SEAT = 0;
export const FEWEST_KIDS = 2;
export const DAY_ROUNDS = 6;
export const NIGHT_ROUNDS = 7;
export const LUCK_PER_DAMAGE = 7;

// prettier-ignore
export const EFFECTS = [
  'returnItems', 'vanishItems', 'vanishLuck', 'vanishWeapons', 'returnHand', 'returnBestLuck',
  'vanishWorstLuck', 'drain', 'ward', 'cap', 'heal',
] as const;
export type Effect = (typeof EFFECTS)[number];

export type Components = InferOutput<typeof ComponentsSchema>;
