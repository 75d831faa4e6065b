import { RING, type Adventure, type Components } from '#machines/patatrap-quest/components.ts';
import type { Trapdoor } from '#machines/patatrap-quest/components.ts';

/** As many of the wished trapdoors as an adventure has, the earliest first. The rest are dealt. */
export function trapdoorsIn(
  { adventures }: Components,
  adventure: Adventure,
  wished: readonly (readonly [space: number, Trapdoor])[],
): Record<number, Trapdoor> {
  const left = { ...adventures[adventure].trapdoors };
  const laid: Record<number, Trapdoor> = {};
  for (const [space, kind] of wished) {
    const copies = left[kind] ?? 0;
    if (copies === 0 || laid[space % RING]) continue;
    left[kind] = copies - 1;
    laid[space % RING] = kind;
  }
  return laid;
}
