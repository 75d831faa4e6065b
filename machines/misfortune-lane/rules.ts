import { defineRules } from '#machines/core/define-rules.ts';
import type { Rules } from '#machines/core/game.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { SEATS } from './components.ts';
import { moves, type Move } from './moves.ts';
import { outOfTurn } from './out-of-turn.ts';
import { result } from './result.ts';
import { routine } from './routine.ts';
import { setUp } from './setup.ts';
import type { State } from './state.ts';
import { chart, type Phase } from './statechart.ts';
import { view, type View } from './view.ts';

export interface Lane {
  state: State;
  move: Move;
  view: View;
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
  routine,
});
