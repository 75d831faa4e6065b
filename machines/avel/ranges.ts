import { count, nth, range } from '#machines/core/lists.ts';
import { holds } from './gear.ts';
import { distance } from './geography.ts';
import { enemiesOn, heroOf, landOf } from './lookups.ts';
import type { Enemy, Hero, PublicState, Ranged } from './state.ts';

/** What a hero can reach: by walking, by throwing, and with a seal. */

/** `bonus` is the damage that needs no roll. */
export const RANGED = {
  javelin: { reach: 1, dice: ['orange'], bonus: 1 },
  ruby: { reach: 2, dice: ['green', 'green'], bonus: 0 },
} as const;

export function inRange(state: PublicState, item: Ranged, enemy: Enemy): boolean {
  const steps = distance(landOf(state), heroOf(state).tile, enemy.tile);
  return steps >= 1 && steps <= RANGED[item].reach;
}

function hasShortcut(state: PublicState, tile: number): boolean {
  const kind = state.tiles[tile];
  return !!kind && state.components.tiles[kind].shortcut;
}

/** The tiles one step away for a hero: adjacent ones, and those at the other end of a shortcut. */
export function stepsOf(state: PublicState, from: number): readonly number[] {
  const near = nth(landOf(state).near, from);
  if (!hasShortcut(state, from)) return near;
  return [
    ...near,
    ...range(state.tiles.length).filter(
      (tile) => tile !== from && hasShortcut(state, tile) && !near.includes(tile),
    ),
  ];
}

/** The tiles that one move action can begin with. */
export function reachOf(state: PublicState, hero: Hero, from = hero.tile): readonly number[] {
  const steps = stepsOf(state, from);
  if (!holds(hero, 'boots')) return steps;
  return range(state.tiles.length).filter(
    (tile) => steps.includes(tile) || (tile !== from && state.tiles[tile]),
  );
}

export function hasEmptyLair(state: PublicState, tile: number): boolean {
  const kind = state.tiles[tile];
  const lairs = kind ? state.components.tiles[kind].lairs.length : 0;
  return lairs > 0 && lairs > count(state.seals, tile) + enemiesOn(state, tile).length;
}
