import { omit } from 'es-toolkit/object';
import type { Game } from '#machines/core/game.ts';
import type { Components } from './components.ts';
import { ComponentsSchema } from './components-schema.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type Lane } from './rules.ts';
import { StateSchema } from './state-schema.ts';
import { chart } from './statechart.ts';

export type { Lane };

/** Thick Hide once limited the damage, which no attack in the last round could get past. */
const WITH_CAPPED_HIDE: Components = {
  ...rules.components,
  powers: { ...rules.components.powers, hide: { effect: 'cap', amount: [4, 3, 2] } },
};

export const game: Game<Lane> = {
  ...rules,
  formerComponents: [
    WITH_CAPPED_HIDE,
    omit(WITH_CAPPED_HIDE, ['abilities', 'sharedCards', 'passivePowers']),
  ],
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  seatsIn: ({ seats }) => seats,
  brokenInvariants: (position) => brokenInvariants(position.state, chart.phase(position)),
};
