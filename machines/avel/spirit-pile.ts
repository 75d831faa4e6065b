import { withoutOne } from '#machines/core/lists.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { withHero, withHidden } from './changes.ts';
import { logForActive } from './log.ts';
import { heroOf } from './lookups.ts';
import { spiritName } from './names.ts';
import type { Spirit } from './pieces.ts';
import type { State } from './state.ts';

/** Puts the top spirit on Titania's figure, if that is empty. */
export function restockTitania(state: State): State {
  const [offer, ...spirits] = state.hidden.spirits;
  if (!offer || state.titania?.offer !== null) return state;
  return withHidden({ ...state, titania: { ...state.titania, offer } }, { spirits });
}

/** A used spirit goes under the pile, and forgets its name. */
export function spendSpirit(state: State, spirit: Spirit, rule: RuleId): State {
  const seat = state.active;
  const called = logForActive(state, rule, {
    type: 'called',
    spirit,
    name: spiritName(state, spirit),
  });
  const spiritNames = Object.fromEntries(
    Object.entries(state.spiritNames).filter(([each]) => each !== spirit),
  );
  const left = withHero({ ...called, spiritNames }, seat, {
    spirits: withoutOne(heroOf(state).spirits, spirit),
  });
  return restockTitania(withHidden(left, { spirits: [...state.hidden.spirits, spirit] }));
}
