import type { Seat } from '#machines/core/game.ts';
import { logged, type REVEALS } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { withActiveHero, withHero, withHidden } from './changes.ts';
import { gearOf, withItem, withoutItem } from './gear.ts';
import { logForActive } from './log.ts';
import { heroOf } from './lookups.ts';
import type { ItemId } from './pieces.ts';
import type { State } from './state.ts';

/** Puts the top magical item on Oberon's figure, if that is empty. */
export function restockOberon(state: State): State {
  const [offer, ...magic] = state.hidden.magic;
  if (!offer || state.oberon?.offer !== null) return state;
  return withHidden({ ...state, oberon: { ...state.oberon, offer } }, { magic });
}

export function gain(state: State, id: ItemId, rule: RuleId, marks?: typeof REVEALS): State {
  const next = withActiveHero(state, withItem(heroOf(state), { id, upgraded: false }));
  return logForActive(next, rule, { type: 'got', item: gearOf(state.components, id).name }, marks);
}

/** An ordinary item goes back in the bag, and a magical one under Oberon's pile. */
export function lose(
  state: State,
  seat: Seat,
  id: ItemId,
  rule: RuleId,
  type: 'lost' | 'drank' = 'lost',
): State {
  const without = withHero(state, seat, withoutItem(heroOf(state, seat), id));
  const next = logged(without, rule, { type, seat, item: gearOf(state.components, id).name });
  return typeof id === 'number'
    ? next
    : restockOberon(withHidden(next, { magic: [...state.hidden.magic, id] }));
}
