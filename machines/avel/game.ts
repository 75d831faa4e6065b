import type { Game } from '#machines/core/game.ts';
import { ComponentsSchema } from './components.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type Avel } from './rules.ts';
import { StateSchema } from './state-schema.ts';
import { chart } from './statechart.ts';

export type { Avel };

export const game: Game<Avel> = {
  ...rules,
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ heroes }) => heroes.length,
  brokenInvariants: (position) => brokenInvariants(position.state, chart.phase(position)),
};
