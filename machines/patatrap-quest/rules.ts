import { defineRules } from '#machines/core/define-rules.ts';
import type { Result, Rules } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { CHANGES } from './changes.ts';
import { ADVENTURES, GREAT_ADVENTURE, SEATS } from './components.ts';
import { leaders } from './great-adventure.ts';
import { moves, type Move } from './moves.ts';
import { routine } from './routine.ts';
import { setUp } from './setup.ts';
import type { State } from './state.ts';
import { chart, type Phase } from './statechart.ts';
import { view, type View } from './view.ts';

export interface Patatrap {
  state: State;
  move: Move;
  view: View;
}

function result(state: State): Result {
  if (!state.hauls) return { winners: [state.active], rule: cite('patatrap-win') };
  const winners = leaders(state);
  return { winners, rule: winners.length > 1 ? cite('patatrap-tie') : cite('patatrap-scoring') };
}

export const rules: Rules<Patatrap> = defineRules<Patatrap, Phase>({
  slug: 'patatrap-quest',
  variants: [...ADVENTURES, GREAT_ADVENTURE],
  extras: [],
  changes: CHANGES,
  seats: SEATS,
  components: BOX,
  chart,
  moves,
  moveLimit: 50_000,
  setUp,
  turnRule: cite('patatrap-turn'),
  outOfTurn: () => refuse(cite('patatrap-turn'), 'It is not your turn.'),
  view,
  routine,
  result,
});
