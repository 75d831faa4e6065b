import type { Game } from '#machines/core/game.ts';
import { ComponentsSchema } from './soundness.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type KeyGame } from './rules.ts';
import { StateSchema } from './state-schema.ts';

export type { KeyGame };

export const game: Game<KeyGame> = {
  ...rules,
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ adventurers }) => adventurers.length,
  brokenInvariants: ({ state }) => brokenInvariants(state),
};
