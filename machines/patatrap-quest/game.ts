import type { Game } from '#machines/core/game.ts';
import { ComponentsSchema } from './components.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type Patatrap } from './rules.ts';
import { StateSchema } from './state-schema.ts';

export type { Patatrap };

export const game: Game<Patatrap> = {
  ...rules,
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ daredevils }) => daredevils.length,
  brokenInvariants: ({ state }) => brokenInvariants(state),
};
