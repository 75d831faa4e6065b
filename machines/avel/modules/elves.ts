import { nth, unique } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { lookUp } from '../dice.ts';
import { landOf } from '../lookups.ts';
import type { State } from '../state.ts';

type Elf = Omit<NonNullable<State['oberon']>, 'offer'>;

/** Rolls for Oberon or Titania, and gives where they stand that far clockwise round the edge. */
export function walk(
  state: State,
  who: 'Oberon' | 'Titania',
  from: Elf,
  rule: RuleId,
): [Elf, State] {
  const [steps, next] = lookUp(state, 'purple', state.components.walk);
  const { retrace } = state.choice;
  const { edge } = landOf(state);
  const route = retrace ? edge : unique(edge);
  const place = ((from.place ?? route.indexOf(from.tile)) + steps) % route.length;
  return [
    { tile: nth(route, place), ...(retrace && { place }) },
    logged(next, rule, { type: 'walked', who, steps }, REVEALS),
  ];
}
