import { nth } from '#machines/core/lists.ts';
import type { World } from '../pieces.ts';
import type { Node } from './network.ts';
import type { Plan } from './planner.ts';

/** The World whose Treasure a plan makes for, from a turn that begins at `from`, if each throw is kind. */
export function heading(plan: Plan, from: number): World | undefined {
  const node = (at: number): Node => nth(plan.network.nodes, at);
  const passed = new Set<number>();
  for (let at = from; !passed.has(at);) {
    passed.add(at);
    const { space, throws, beyond } = node(at);
    let [next, least] = [beyond, space.hazard ? plan.retrying(at) : Infinity];
    const consider = (to: number, turns: number): void => {
      if (turns < least && !passed.has(to)) [next, least] = [to, turns];
    };
    for (const { stops, fights } of throws.filter(({ captured }) => !captured)) {
      for (const to of stops) consider(node(to).beyond, plan.stopping(to));
      for (const to of fights) consider(node(to).location, plan.fighting(to));
    }
    const { id, world } = node(next).space;
    if (plan.traveller.quest.goals.includes(id) && next !== at) return world;
    at = next;
  }
  return undefined;
}
