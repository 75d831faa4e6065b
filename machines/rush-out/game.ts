import type { Game } from '#machines/core/game.ts';
import { ComponentsSchema } from './components-schema.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type RushOut } from './rules.ts';
import { StateSchema } from './state-schema.ts';
import { chart } from './statechart.ts';

export type { RushOut };

export const game: Game<RushOut> = {
  ...rules,
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ players }) => players.length,
  brokenInvariants: (position) =>
    brokenInvariants(position.state, chart.phase(position), position.at),
};
