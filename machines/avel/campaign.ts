import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { MoveRules } from './moves.ts';
import { SCENARIOS, type Scenario } from './pieces.ts';
import { layOut } from './setup.ts';
import type { Table } from './state.ts';
import { present } from './table.ts';

/** The next scenario after a win, the same one after a defeat, and none after the last win. */
export function nextScenario({ campaign, choice, outcome }: Table): Scenario | undefined {
  const chapter = SCENARIOS.findIndex((scenario) => scenario === choice.quest);
  return campaign ? SCENARIOS[chapter + Number(!!outcome?.won)] : undefined;
}

export const campaignMoves: MoveRules<'proceed' | 'abandon'> = {
  proceed: {
    apply(state) {
      const { components, chance, heroes, choice, outcome } = state;
      const defeats = outcome?.won ? 0 : present(state.campaign).defeats + 1;
      const quest = present(nextScenario(state));
      return {
        ...layOut({ components, chance, seats: heroes.length }, { ...choice, quest }),
        campaign: { defeats },
      };
    },
  },
  abandon: {
    bar: ({ outcome }) =>
      outcome?.won ? refuse(cite('avel-campaign'), 'You won, so the story goes on.') : undefined,
    apply: (state) => state,
  },
};
