import { defined } from '#machines/core/defined.ts';
import { nth, range, sum, withoutOne } from '#machines/core/lists.ts';
import { distance, type Geography } from '../geography.ts';
import { enemiesOn, landOf, planOf, toughnessLeft } from '../lookups.ts';
import { CASTLE, COLOURS, LEFT, MARKET, RIGHT } from '../pieces.ts';
import { hasEmptyLair } from '../ranges.ts';
import type { Cart, PublicState } from '../state.ts';
import { WORTH } from './weights.ts';

/** Where the bosses and the cart will go, and so where traps and seals belong. */

export const isOnWay = (land: Geography, from: number, via: number, to: number): boolean =>
  distance(land, from, via) + distance(land, via, to) === distance(land, from, to);

function bossRoutes(state: PublicState): [from: number, to: number][] {
  const [{ crater }, { half }] = [planOf(state), landOf(state)];
  if (crater === undefined) return [LEFT, MARKET, RIGHT].map((from) => [from, defined(half)]);
  return state.machines
    ? Object.values(state.machines).map(({ tile }) => [crater, tile])
    : [[crater, CASTLE]];
}

/** How many bosses could be led over a trap on this tile, as well as over those already set. */
export function trapFit(state: PublicState, tile: number): number {
  const land = landOf(state);
  if (!state.tiles[tile] || [CASTLE, land.half, planOf(state).crater].includes(tile)) return 0;
  if (state.traps.some((trap) => trap.tile === tile)) return 0;
  const routes = bossRoutes(state);
  const chains = (from: number, other: number): boolean =>
    isOnWay(land, from, tile, other) || isOnWay(land, from, other, tile);
  return routes.filter(
    ([from, to]) =>
      isOnWay(land, from, tile, to) &&
      (routes.length > 1 || state.traps.every((trap) => chains(from, trap.tile))),
  ).length;
}

/** A lair matters more the nearer it is to the castle, and the bigger its monster. */
export function sealFit(state: PublicState, tile: number): number {
  if (!hasEmptyLair(state, tile)) return 0;
  const big = state.components.tiles[defined(state.tiles[tile])].lairs.includes('big');
  return (big ? 1.7 : 1) / Math.sqrt(distance(landOf(state), tile, CASTLE));
}

export const bestFit = (state: PublicState, fit: typeof trapFit): number =>
  Math.max(...range(state.tiles.length).map((tile) => fit(state, tile)));

/** The actions that the cart loses on a tile, to a monster that is there or may be. */
function delayOn(state: PublicState, tile: number): number {
  if (!state.tiles[tile]) return WORTH.unknownDelay;
  return sum(enemiesOn(state, tile).map((enemy) => (1 + toughnessLeft(enemy)) * WORTH.delay));
}

/** For each tile, the actions that take the cart from it, by way of every shard, to the workshop. */
export function hauls(state: PublicState, { shards }: Cart): number[] {
  const { near, half } = landOf(state);
  const tolls = near.map((_, tile) => 1 + delayOn(state, tile));
  const spread = (costs: number[]): number[] => {
    const next = costs.map((cost, tile) =>
      tile === half
        ? cost
        : Math.min(
            cost,
            nth(tolls, tile) + Math.min(...nth(near, tile).map((step) => nth(costs, step))),
          ),
    );
    return next.some((cost, tile) => cost !== costs[tile]) ? spread(next) : costs;
  };
  const tour = (stops: number[]): number[] => {
    const costs = near.map((_, tile) => (stops.length === 0 && tile === half ? 0 : Infinity));
    for (const stop of stops) costs[stop] = 1 + nth(tour(withoutOne(stops, stop)), stop);
    return spread(costs);
  };
  return tour(COLOURS.flatMap((colour) => (shards[colour] === 'aboard' ? [] : shards[colour])));
}
