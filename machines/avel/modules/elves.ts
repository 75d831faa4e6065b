import { nth } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { lookUp } from '../dice.ts';
import { landOf } from '../lookups.ts';
import type { State } from '../state.ts';

/** Rolls for Oberon or Titania, and gives the tile that far clockwise round the edge. */
export function walk(
  state: State,
  who: 'Oberon' | 'Titania',
  from: number,
  rule: RuleId,
): [number, State] {
  const [steps, next] = lookUp(state, 'purple', state.components.walk);
  const { edge } = landOf(state);
  const tile = nth(edge, (edge.indexOf(from) + steps) % edge.length);
  return [tile, logged(next, rule, { type: 'walked', who, steps }, REVEALS)];
}
