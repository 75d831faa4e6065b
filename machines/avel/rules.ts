import { defineRules } from '#machines/core/define-rules.ts';
import { defined } from '#machines/core/defined.ts';
import type { Result, Rules } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { moves, type Move } from './moves.ts';
import { DIFFICULTIES, MAPS, MODES, QUESTS, SCENARIOS, SEATS } from './pieces.ts';
import { routine } from './routine.ts';
import { CAMPAIGN, RETRACE, setUp } from './setup.ts';
import type { State } from './state.ts';
import { chart, type Phase } from './statechart.ts';
import { favourIn } from './trading.ts';
import { view, type View } from './view.ts';

/** Where a piece of advice is leading, and what is to be done there. Exploring has no `then`. */
export interface Aim {
  readonly tile: number;
  readonly then?: Move['type'];
  readonly enemy?: number;
}

export interface Avel {
  state: State;
  move: Move;
  view: View;
  aim: Aim;
}

function result({ outcome, heroes, campaign }: State): Result {
  const { won, rule } = defined(outcome);
  return {
    winners: won ? range(heroes.length) : [],
    rule: campaign ? cite('avel-campaign') : rule,
  };
}

const variants = [...QUESTS, CAMPAIGN];

export const rules: Rules<Avel> = defineRules<Avel, Phase>({
  slug: 'avel',
  variants,
  extras: MODES,
  settings: [
    {
      title: 'Crater',
      options: DIFFICULTIES,
      variants: ['beast', 'moon-monster', 'moon-machines', CAMPAIGN],
    },
    { title: 'Map', options: MAPS, variants: [...SCENARIOS, CAMPAIGN] },
  ],
  // Any quest may have a dead end, on a map from your own box.
  changes: [{ option: RETRACE, variants }],
  seats: SEATS,
  components: BOX,
  chart,
  moves,
  moveLimit: 50_000,
  setUp,
  turnRule: cite('avel-actions'),
  outOfTurn: () => refuse(cite('avel-actions'), 'It is another hero’s move.'),
  view,
  result,
  routine,
  favour: (state, move) => ('from' in move ? favourIn(state, move) : undefined),
});
