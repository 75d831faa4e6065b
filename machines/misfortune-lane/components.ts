import type { InferOutput } from 'valibot';
import type { AbilitySchema } from './abilities-schema.ts';
import type { ComponentsSchema } from './components-schema.ts';
import type { DisasterSchema, NightCardSchema, PassiveSchema } from './effects-schema.ts';

export const SEATS = { min: 2, max: 5 };
export const MONSTER_SEAT = 0;
export const FEWEST_KIDS = 2;
export const DAY_ROUNDS = 6;
export const NIGHT_ROUNDS = 7;
export const LUCK_PER_DAMAGE = 7;

export type Components = InferOutput<typeof ComponentsSchema>;
export type Ability = InferOutput<typeof AbilitySchema>;
/** A Monster card as a box gives it, with a strength for each number of Kids. */
export type WrittenEffect = InferOutput<typeof NightCardSchema | typeof DisasterSchema>;
export type Passive = InferOutput<typeof PassiveSchema>;
export type Fate = 'return' | 'vanish';
export type Whom = 'each' | 'oldest' | 'youngest';
