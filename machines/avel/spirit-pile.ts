import { omit } from 'es-toolkit/object';
import { withoutOne } from '#machines/core/lists.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { withActiveHero, withHidden } from './changes.ts';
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
  const called = logForActive(state, rule, {
    type: 'called',
    spirit,
    name: spiritName(state, spirit),
  });
  const spiritNames = omit(state.spiritNames, [spirit]);
  const spirits = withoutOne(heroOf(state).spirits, spirit);
  const left = withActiveHero({ ...called, spiritNames }, { spirits });
  return restockTitania(withHidden(left, { spirits: [...state.hidden.spirits, spirit] }));
}
