// A scene asks for spaces by where they lie, so that it fits any map.
import { nth } from '#machines/core/lists.ts';
import { nearestFirst } from '#machines/core/scene.ts';
import { atlasOf, isInReach, type Space } from '#machines/key-to-the-kingdom/atlas.ts';
import type { Components } from '#machines/key-to-the-kingdom/components.ts';
import { isInside } from '#machines/key-to-the-kingdom/pieces.ts';

/** The steps to each space that can be walked to. A walk ends where a move would have to. */
function stepsFrom(from: Space): Map<Space, number> {
  const steps = new Map([[from, 0]]);
  for (const [space, count] of steps) {
    if (space !== from && space.kind !== 'track' && space.kind !== 'black') continue;
    for (const next of space.links) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

interface Wish {
  readonly kind?: Space['kind'];
  /** A throw with which the Demon King must not catch whoever stands there. */
  readonly safeFrom?: number;
}

/** The spaces that come nearest to being so many steps from another, in the map's order. */
export function spacesAway(
  components: Components,
  id: string,
  wanted: number,
  { kind = 'track', safeFrom }: Wish = {},
): string[] {
  const atlas = atlasOf({ components });
  const from = atlas.at(id);
  const steps = stepsFrom(from);
  const king = atlas.kingSpace(isInside(from.world), safeFrom ?? null);
  const miss = (space: Space): number => Math.abs((steps.get(space) ?? Infinity) - wanted);
  const inView = atlas
    .all(kind)
    .filter((space) => space !== from && isInside(space.world) === isInside(from.world));
  const ranked = nearestFirst(inView, [(space) => isInReach(king, space), miss]);
  return ranked.filter((space) => miss(space) === miss(nth(ranked, 0))).map((space) => space.id);
}

/** The first of `spacesAway`. A map with no such space gives the one that was started from. */
export const spaceAway = (...wish: Parameters<typeof spacesAway>): string =>
  spacesAway(...wish)[0] ?? wish[1];
