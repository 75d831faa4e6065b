import { best, nth } from '#machines/core/lists.ts';
import { atlasOf } from '../atlas.ts';
import type { Hazard } from '../components.ts';
import { START, type World } from '../pieces.ts';
import type { Knowledge } from './knowledge.ts';

/** Where a seat is trying to go, and why. */
export interface Quest {
  readonly aim: 'flee' | 'home' | 'treasure' | 'chase' | NonNullable<Hazard['site']>;
  /** Getting to any one of these spaces fulfils it. */
  readonly goals: readonly string[];
}

/** With no more Equipment than this, a trip to the Ring of Stones pays for itself. */
const LOW_EQUIPMENT = 2;

export function questFor(knows: Knowledge): Quest {
  const { view, seat } = knows;
  const atlas = atlasOf(view);
  const site = (aim: NonNullable<Hazard['site']>): Quest => ({
    aim,
    goals: view.components.hazards.flatMap((each) => (each.site === aim ? each.ends : [])),
  });
  if (view.winner !== null) return { aim: 'flee', goals: [START] };
  if (knows.isReady)
    return knows.has('cobra') ? site('snake-pit') : { aim: 'home', goals: [START] };

  const isWanted = (holder: World): boolean =>
    knows.chance('key', [holder]) > 0 || (!knows.hasSecond && knows.second(holder) > 0);
  if (knows.chance('key', view.lost) > 0) return site('wizard');
  const guarded = view.guarded.filter(isWanted);
  if (guarded.length > 0) {
    const ring = site('ring-of-stones');
    const needsGear = nth(view.adventurers, seat).gear.length <= LOW_EQUIPMENT;
    if (needsGear && view.open && ring.goals.length > 0) return ring;
    return { aim: 'treasure', goals: guarded.map((world) => atlas.sole('location', world).id) };
  }
  if (view.lost.some(isWanted)) return site('wizard');

  const targets = view.adventurers.filter(
    ({ holders }, each) => each !== seat && holders.some(isWanted),
  );
  // On a shared screen the coach may not see this seat's own cards, which are then the best hope.
  if (targets.length === 0) return { aim: 'home', goals: [START] };
  const target = atlas.at(best(targets, ({ holders }) => knows.chance('key', holders)).place);
  const isShutIn = target.kind === 'dungeon' || target.kind === 'location';
  const exits = isShutIn ? atlas.sole('location', target.world).links : target.links;
  const isOutOfReach = isShutIn || ['whirlpool', 'bank', 'start'].includes(target.kind);
  return { aim: 'chase', goals: isOutOfReach ? exits.map(({ id }) => id) : [target.id] };
}
