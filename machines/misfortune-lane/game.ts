import { defineGame } from '#machines/core/define-game.ts';
import type { Game, Result } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { ComponentsSchema } from './components-schema.ts';
import { MONSTER_SEAT, SEATS } from './components.ts';
import { brokenInvariants } from './invariants.ts';
import { moves, type Move } from './moves.ts';
import { outOfTurn } from './out-of-turn.ts';
import { setUp } from './setup.ts';
import { StateSchema } from './state-schema.ts';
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

export const game: Game<Lane> = defineGame<Lane, Phase>({
  slug: 'misfortune-lane',
  variants: ['standard'],
  extras: [],
  seats: SEATS,
  components: BOX,
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  chart,
  moves,
  moveLimit: 20_000,
  setUp,
  turnRule: cite('lane-turn-order'),
  outOfTurn,
  view,
  result,
  brokenInvariants,
});
