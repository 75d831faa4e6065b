import { withoutOne } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { logForActive } from './log.ts';
import { GEAR, type Gear } from './pieces.ts';
import { withAdventurer, current, type State } from './state.ts';

export function withoutGear(state: State, gear: Gear): State {
  return withAdventurer(state, { gear: withoutOne(current(state).gear, gear) });
}

/** Somebody who lacks the card loses nothing in its place. */
export function forfeit(state: State, gear: Gear, rule = cite('key-discards')): State {
  if (!current(state).gear.includes(gear)) return state;
  return logForActive(withoutGear(state, gear), rule, { type: 'forfeited', gear });
}

export function restoreGear(state: State, rule: RuleId): State {
  const gear = GEAR.filter((each) => !current(state).gear.includes(each));
  const why = gear.length > 0 ? rule : cite('key-equipment-limit');
  return logForActive(withAdventurer(state, { gear: GEAR }), why, { type: 'restored', gear });
}
