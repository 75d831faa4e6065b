import { atlasOf, faceThatReaches } from './atlas.ts';
import type { Move } from './moves.ts';
import { START } from './pieces.ts';
import { current } from './state.ts';
import type { View } from './view.ts';

/**
 * Whether more hangs on a turn's first throw than how far it goes. It asks only what everyone
 * knows, or a throw that waited would tell the table what is in a holder.
 */
function isTense(view: View): boolean {
  const { place, misses, throwsLeft, holders } = current(view);
  if (place === START || misses !== null || throwsLeft !== null) return true;
  if (view.quick && holders.length > 1) return true;
  const atlas = atlasOf(view);
  return faceThatReaches(atlas, atlas.at(place)) !== undefined;
}

/**
 * The step that decides nothing, if this is one. A tense throw keeps its tap, as do the throw that
 * begins a fight or a crossing, and putting away a holder, whose card must be read first.
 */
export function routine(view: View, legal: readonly Move[]): Move | undefined {
  const [only, other] = legal;
  if (!only || other || only.type === 'hide') return undefined;
  if (view.phase === 'throw' && isTense(view)) return undefined;
  return view.trial?.outcome === null && view.trial.faces.length === 0 ? undefined : only;
}
