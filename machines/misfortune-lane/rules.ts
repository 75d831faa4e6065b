import { defineRules } from '#machines/core/define-rules.ts';
import type { Result, Rules } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { MONSTER_SEAT, SEATS } from './components.ts';
import { moves, type Move } from './moves.ts';
import { outOfTurn } from './out-of-turn.ts';
import { setUp } from './setup.ts';
import type { State } from './state.ts';
import { chart, type Phase } from './statechart.ts';
import { view, type View } from './view.ts';

export interface Lane {
  state: State;
  move: Move;
  view: View;
}

function result({ health, seats }: State): Result {
  if (health > 0) return { winners: [MONSTER_SEAT], rule: cite('lane-monster-wins') };
  return { winners: range(1, seats), rule: cite('lane-kids-win') };
}

export const rules: Rules<Lane> = defineRules<Lane, Phase>({
  slug: 'misfortune-lane',
  variants: ['standard'],
  extras: [],
  seats: SEATS,
  components: BOX,
  chart,
  moves,
  moveLimit: 20_000,
  setUp,
  turnRule: cite('lane-turn-order'),
  outOfTurn,
  view,
  result,
});
