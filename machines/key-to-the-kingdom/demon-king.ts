import { defined } from '#machines/core/defined.ts';
import { cite } from '#machines/core/rule-id.ts';
import { atlasOf, isInReach, type Space } from './atlas.ts';
import { imprison } from './dungeon.ts';
import { logForActive } from './log.ts';
import type { PublicState, State } from './state.ts';

export function kingSpace(state: PublicState): Space | undefined {
  return atlasOf(state).kingSpace(state.open, state.king);
}

/** Puts him on the space with the number thrown, and jails everyone within his reach. */
export function moveKing(state: State): State {
  const atlas = atlasOf(state);
  const face = defined(state.die);
  const king = defined(atlas.kingSpace(state.open, face));
  const rule = state.king === face ? cite('key-king-same-number') : cite('key-king-moves');
  const moved = { ...state, king: face };
  let next = logForActive(moved, rule, { type: 'kingLanded', face, world: king.world });
  for (const [seat, { place, fate }] of state.adventurers.entries()) {
    const space = atlas.at(place);
    if (fate !== 'inside' || !isInReach(king, space)) continue;
    const why = seat === state.active ? cite('key-king-own-throw') : cite('key-king-captures');
    const { world } = space;
    next = logForActive(imprison(next, seat, world), why, { type: 'captured', world, seat });
  }
  return next;
}
