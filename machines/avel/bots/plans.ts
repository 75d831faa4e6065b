import { best } from '#machines/core/lists.ts';
import { enemiesOn } from '../lookups.ts';
import { strengthOf } from '../moon-powers.ts';
import type { View } from '../view.ts';
import { defending } from './defending.ts';
import { preparing } from './errands.ts';
import { hauling } from './hauling.ts';
import { Outlook, type Plan } from './outlook.ts';
import { WORTH } from './weights.ts';

/** Which plan appeals most, and whether it still will on the way there. */

export interface Ranked {
  readonly plan: Plan;
  /** Its worth for each action that it takes. */
  readonly appeal: number;
}

/** The plans that are worth anything, the best first. `misjudgement` scales each one's appeal. */
export function rankPlans(outlook: Outlook, misjudgement = (): number => 1): Ranked[] {
  const { view } = outlook;
  const plans = view.cart
    ? hauling(outlook, view.cart)
    : view.night
      ? defending(outlook)
      : preparing(outlook);
  const step = view.cart ? WORTH.haulStep : view.night ? WORTH.nightStep : WORTH.step;
  return plans
    .filter(({ worth }) => worth > 0)
    .map((plan) => ({
      plan,
      appeal:
        (misjudgement() * plan.worth) /
        (outlook.stepsTo(plan.tile) * step + plan.actions + WORTH.haste),
    }))
    .sort((a, b) => b.appeal - a.appeal);
}

/** Of these steps, the one past the most monsters, or else onto a face-down tile. */
export const richestWay = (view: View, ways: readonly number[]): number =>
  best(ways, (way) => (view.tiles[way] ? enemiesOn(view, way).length : 1.5));

/** The table as the active hero expects it after a step. */
function afterStep(view: View, tile: number): View {
  const spare = view.ongoing?.kind === 'move' ? view.ongoing.left : 0;
  return {
    ...view,
    heroes: view.heroes.map((hero, seat) => (seat === view.active ? { ...hero, tile } : hero)),
    actions: spare ? view.actions : view.actions - 1,
    ongoing: { kind: 'move', left: spare ? spare - 1 : strengthOf(view, 'move') },
  };
}

/** Where the best plan leads next, if the hero has a step left and a wish to take it. */
function nextStep(view: View): number | undefined {
  if (view.actions === 0 && !view.ongoing?.left) return undefined;
  const outlook = new Outlook(view);
  const [first] = rankPlans(outlook);
  const ways = first ? outlook.waysTo(first.plan.tile) : [];
  return ways.length > 0 ? richestWay(view, ways) : undefined;
}

/** Whether a hero who took this step would come straight back. A face-down tile may give cause to. */
export const turnsBack = (view: View, tile: number): boolean =>
  !!view.tiles[tile] && nextStep(afterStep(view, tile)) === view.heroes[view.active]?.tile;

/** Whether two free steps, the first onto this tile, would both be taken, and lead onward. */
export function stridesOn(view: View, tile: number): boolean {
  if (!view.tiles[tile]) return false;
  const halfway = afterStep({ ...view, ongoing: { kind: 'move', left: 2 } }, tile);
  const second = nextStep(halfway);
  return (
    second !== undefined && new Outlook(view).stepsTo(second) > 1 && !turnsBack(halfway, second)
  );
}
