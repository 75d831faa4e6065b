import { omit } from 'es-toolkit/object';
import type { Game } from '#machines/core/game.ts';
import { ComponentsSchema } from './components-schema.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type Lane } from './rules.ts';
import { StateSchema } from './state-schema.ts';
import { chart } from './statechart.ts';

export type { Lane };

export const game: Game<Lane> = {
  ...rules,
  formerComponents: [omit(rules.components, ['abilities', 'sharedCards', 'passivePowers'])],
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ seats }) => seats,
  brokenInvariants: (position) => brokenInvariants(position.state, chart.phase(position)),
};
