import { nth, withoutOne } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { isOnTrack } from './atlas.ts';
import { rivalsHere, currentSpace } from './moving.ts';
import { logForActive } from './log.ts';
import type { World } from './pieces.ts';
import { withAdventurer, current, type PublicState, type State } from './state.ts';
import { gainHolder } from './treasure.ts';

/** The holders of those on whom the active player has landed. */
export function stealableHolders(state: PublicState): World[] {
  if (state.leg !== 'turn' || !isOnTrack(currentSpace(state))) return [];
  return rivalsHere(state).flatMap((seat) => nth(state.adventurers, seat).holders);
}

export function steal(state: State, holder: World): State {
  const victim = state.adventurers.findIndex(({ holders }) => holders.includes(holder));
  const holders = withoutOne(nth(state.adventurers, victim).holders, holder);
  const robbed = withAdventurer(state, { holders }, victim);
  const next = logForActive(robbed, cite('key-steal'), { type: 'stole', holder, victim });
  return gainHolder(next, holder);
}

/** A landing on somebody that ends with nothing taken. */
export function meet(state: State): State {
  const others = rivalsHere(state);
  if (others.length === 0 || !isOnTrack(currentSpace(state))) return state;
  const carries = current(state).holders.length > 0;
  const usual = carries ? cite('key-no-counter-steal') : cite('key-share-space');
  const rule = state.leg === 'escape' ? cite('key-steal-limit') : usual;
  return logForActive(state, rule, { type: 'met', others });
}
