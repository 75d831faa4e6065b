import type { Result } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { MONSTER_SEAT } from './components.ts';
import type { State } from './state.ts';

export function result({ health, seats }: Pick<State, 'health' | 'seats'>): Result {
  if (health > 0) return { winners: [MONSTER_SEAT], rule: cite('lane-monster-wins') };
  return { winners: range(1, seats), rule: cite('lane-kids-win') };
}
