import { nth } from '#machines/core/lists.ts';
import { percent } from '#machines/core/words.ts';
import {
  atlasOf,
  faceThatReaches,
  isOnTrack,
  landmarkAt,
  type Space,
} from '#machines/key-to-the-kingdom/atlas.ts';
import type { Hazard } from '#machines/key-to-the-kingdom/components.ts';
import { odds, testFor, WHOLE_BRIDGE } from '#machines/key-to-the-kingdom/dice-tests.ts';
import { beganOn, routes } from '#machines/key-to-the-kingdom/moving.ts';
import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import { current, rivals } from '#machines/key-to-the-kingdom/state.ts';
import { trialFor } from '#machines/key-to-the-kingdom/trial.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';
import type { Point } from '#src/play/table/camera.ts';
import { layoutOf, mix } from './geometry.ts';

/** One choice of move, as it is marked on the board. */
export interface Pin {
  readonly move: Move;
  readonly icon: 'step' | 'fight' | 'steal' | 'whirlpool' | 'dagger';
  readonly label: string;
  /** The throw that would put the Demon King in reach of it. */
  readonly risk?: number;
  /** The chance of crossing the hazard that it leads to. */
  readonly odds?: string;
  /** A fight with no Treasure left to win. */
  readonly bare?: boolean;
  readonly at: Point;
  readonly route: readonly Point[];
}

// prettier-ignore
const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

function bearing(from: Point, to: Point): string {
  const eighths = Math.round((4 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI);
  return nth(COMPASS, (eighths + 8) % 8);
}

/** With the cards that the active player holds, one of which may buy a way past. */
function oddsAt(view: View, hazard: Hazard): string {
  const { aided, progress } = trialFor(view, 'hazards', hazard);
  if (aided && hazard.aid?.test === 'toll') return 'Toll';
  const test = testFor(hazard, aided);
  const isBuilt = test.kind === 'build' && view.bridge === WHOLE_BRIDGE;
  const chance = isBuilt ? 1 : odds(test, progress);
  // Too many sections are missing for one turn, but the turn is not wasted.
  return test.kind === 'build' && chance === 0 ? 'Build' : percent(chance);
}

function describe(
  view: View,
  names: readonly string[],
  to: Space,
): Pick<Pin, 'icon' | 'label' | 'risk' | 'odds'> {
  const layout = layoutOf(view.components);
  const { place } = current(view);
  if (to.id === place) return { icon: 'step', label: 'Stay where you are' };
  if (to.kind === 'whirlpool') return { icon: 'whirlpool', label: 'Jump into the Whirlpool' };
  const there = rivals(view).filter((seat) => nth(view.adventurers, seat).place === to.id);
  const robs = there.some((seat) => nth(view.adventurers, seat).holders.length > 0);
  const risk = faceThatReaches(atlasOf(view), to);
  const label = [
    `Move ${bearing(layout.at(place), layout.at(to.id))}`,
    `to ${landmarkAt(to) ?? `a space in the ${LOCATION_NAMES[to.world]} World`}`,
    ...there.map((seat) => `with ${nth(names, seat)}`),
    ...(risk ? [`in reach of the Demon King’s ${risk}`] : []),
  ].join(', ');
  if (robs && view.leg === 'turn' && isOnTrack(to)) return { icon: 'steal', label, risk };
  if (!to.hazard) return { icon: 'step', label, risk };
  return { icon: 'dagger', label, risk, odds: oddsAt(view, to.hazard) };
}

/** Everything that the throw allows, whoever's turn it is. */
export function pinsFor(view: View, names: readonly string[]): Pin[] {
  if (view.phase !== 'move') return [];
  const [atlas, layout] = [atlasOf(view), layoutOf(view.components)];
  const { place } = current(view);
  const { stops, fights } = routes(view);
  const along = (path: readonly string[]): Point[] => [place, ...path].map((id) => layout.at(id));

  const pins = [...stops].map(([to, path]): Pin => {
    const move = { type: 'move', to } as const;
    return { move, ...describe(view, names, atlas.at(to)), at: layout.at(to), route: along(path) };
  });
  for (const [to, path] of [...fights, ...(beganOn(view, 'black') ? [[place, []] as const] : [])]) {
    const { world } = atlas.at(to);
    const inside = layout.at(atlas.sole('location', world).id);
    const bare = !view.guarded.includes(world);
    pins.push({
      move: { type: 'fight', to },
      icon: 'fight',
      label: `Fight at the ${LOCATION_NAMES[world]}, from the ${bearing(inside, layout.at(to))}${bare ? ', though its Treasure has gone' : ''}`,
      bare,
      // Above the name, which is printed between the Daggers.
      at: { x: mix(layout.at(to), inside, 0.45).x, y: inside.y + 10 },
      route: along(path),
    });
  }
  const { hazard } = atlas.at(place);
  if (hazard && beganOn(view, 'white')) {
    const label = `Attempt the ${hazard.name}`;
    pins.push({
      move: { type: 'cross' },
      icon: 'dagger',
      label,
      odds: oddsAt(view, hazard),
      at: layout.middleOf(hazard),
      route: along([]),
    });
  }
  return pins;
}
