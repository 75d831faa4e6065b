import { pick } from 'es-toolkit/object';
import { PublicFields } from './state-schema.ts';
import type { PublicState, State } from './state.ts';
import type { Phase } from './statechart.ts';

/** The heroes keep no secrets from each other, so every seat has the same view. */
export interface View extends PublicState {
  readonly phase: Phase;
}

const PUBLIC = ['components', ...Object.keys(PublicFields.entries)] as (keyof PublicState)[];

export const view = (state: State, phase: Phase): View => ({ phase, ...pick(state, PUBLIC) });
