import type { Move } from './moves.ts';
import type { View } from './view.ts';

/**
 * The step that decides nothing, if this is one. A roll to move and a draw that could be a hit keep
 * their tap, since a player hopes for something from each.
 */
export function routine(view: View, legal: readonly Move[]): Move | undefined {
  const [only, other] = legal;
  if (!only || other) return undefined;
  if (only.type === 'roll') return undefined;
  if (only.type === 'draw' && view.daredevils[view.active]?.items.length) return undefined;
  return only;
}
