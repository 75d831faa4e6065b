import { pick } from 'es-toolkit/object';
import type { PublicState, State } from './state.ts';
import type { Phase } from './statechart.ts';

/** The heroes keep no secrets from each other, so every seat has the same view. */
export interface View extends PublicState {
  readonly phase: Phase;
}

// prettier-ignore
const PUBLIC = [
  'components', 'choice', 'tiles', 'heroes', 'enemies', 'discards', 'moon', 'night', 'stock', 'walls',
  'seals', 'traps', 'active', 'actions', 'ended', 'ongoing', 'fired', 'battle', 'wish', 'debts',
  'march', 'outcome', 'oberon', 'titania', 'spiritNames', 'pair', 'cart', 'machines', 'campaign',
] as const;

export const view = (state: State, phase: Phase): View => ({ phase, ...pick(state, PUBLIC) });
