import type { Move } from './moves.ts';
import type { View } from './view.ts';

/**
 * The step that decides nothing, if this is one. The Monster still picks the moment to show itself,
 * and the Kids read its new stash for as long as they like.
 */
export function routine({ phase }: View, [only, other]: readonly Move[]): Move | undefined {
  return other || phase === 'unmask' || phase === 'dusk' ? undefined : only;
}
