import { defineRules } from '#machines/core/define-rules.ts';
import { defined } from '#machines/core/defined.ts';
import type { Rules } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { moves, type Move } from './moves.ts';
import { SEATS, VARIANTS } from './pieces.ts';
import { routine } from './routine.ts';
import { setUp } from './setup.ts';
import type { State } from './state.ts';
import { chart, type Phase } from './statechart.ts';
import { view, type View } from './view.ts';
import { whyNotCast } from './whirlpool.ts';

export interface KeyGame {
  state: State;
  move: Move;
  view: View;
}

export const rules: Rules<KeyGame> = defineRules<KeyGame, Phase>({
  slug: 'key-to-the-kingdom',
  variants: VARIANTS,
  extras: [],
  changes: [
    { option: 'any-eight', houseRule: 'first-eight', variants: ['quick'] },
    { option: 'hazard-now', houseRule: 'hazard-waits', variants: VARIANTS },
    { option: 'swim-off', variants: VARIANTS },
  ],
  seats: SEATS,
  components: BOX,
  chart,
  moves,
  moveLimit: 200_000,
  setUp,
  turnRule: cite('key-turn'),
  outOfTurn: (state, { type }, { seat }) =>
    type === 'cast' ? whyNotCast(state, seat) : refuse(cite('key-turn'), 'It is not your turn.'),
  view,
  routine,
  result: ({ winner }) => ({ winners: [defined(winner)], rule: cite('key-goal') }),
});
