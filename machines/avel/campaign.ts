import { defined } from '#machines/core/defined.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { move } from './move-parts.ts';
import { SCENARIOS, type Scenario } from './pieces.ts';
import { layOut } from './setup.ts';
import type { PublicState, State } from './state.ts';

/** The next scenario after a win, the same one after a defeat, and none after the last win. */
export function nextScenario({
  campaign,
  choice,
  outcome,
}: Pick<PublicState, 'campaign' | 'choice' | 'outcome'>): Scenario | undefined {
  const chapter = SCENARIOS.findIndex((scenario) => scenario === choice.quest);
  return campaign ? SCENARIOS[chapter + Number(!!outcome?.won)] : undefined;
}

/** The defeats that the next scenario starts with. */
export const defeatsAfter = ({
  campaign,
  outcome,
}: Pick<PublicState, 'campaign' | 'outcome'>): number =>
  outcome?.won ? 0 : defined(campaign).defeats + 1;

export function setUpNextScenario(state: State): State {
  const { components, chance, heroes, choice } = state;
  const quest = defined(nextScenario(state));
  return {
    ...layOut({ components, chance, seats: heroes.length }, { ...choice, quest }),
    campaign: { defeats: defeatsAfter(state) },
  };
}

export const campaignMoves = {
  proceed: move(),
  abandon: move({
    blocked: ({ outcome }) =>
      outcome?.won ? refuse(cite('avel-campaign'), 'You won, so the story goes on.') : undefined,
  }),
};
