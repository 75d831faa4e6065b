import type { BaseState, Seat } from '#machines/core/game.ts';
import { nth, replaced } from '#machines/core/lists.ts';
import type { Data } from '#machines/core/schemas.ts';
import type { Option } from './changes.ts';
import type { Adventure, Components, Item, Trapdoor } from './components.ts';
import type { PublicFields, SecretFields } from './state-schema.ts';

/** What everyone can see. Rules that need no secret take this, so bots can run them on a view. */
export interface PublicState extends Data<typeof PublicFields> {
  readonly components: Components;
}

export interface State
  extends PublicState, Data<typeof SecretFields>, BaseState<Components, Event> {}

export type Daredevil = PublicState['daredevils'][number];
export type Place = Daredevil['place'];
export type SideTower = 'gargoyle' | 'raven';
export type Destination = number | 'tower';
export type Roll = NonNullable<PublicState['roll']>;
export type Haul = NonNullable<PublicState['hauls']>[number][number];

export type Obstacle = 'full' | 'noneLeft' | 'noItems' | 'towerTaken' | 'noTorch' | 'noCats';

/** An event, less the seat that it happened to. */
export type EventDetails =
  | { readonly type: 'began'; readonly adventure: Adventure }
  | { readonly type: 'rolled' | 'rerolled'; readonly roll: Roll }
  | { readonly type: 'woke' | 'emptyChest' | 'peeked' | 'flew' | 'missed' | 'putBack' }
  | { readonly type: 'walked'; readonly path: readonly number[]; readonly skipped: number }
  | { readonly type: 'climbed'; readonly path: readonly number[] }
  | { readonly type: 'opened'; readonly space: number; readonly trapdoor: Trapdoor }
  | { readonly type: 'gained' | 'discarded' | 'sawCard'; readonly item: Item }
  | { readonly type: 'stole'; readonly item: Item; readonly from: Seat }
  | { readonly type: 'swapped'; readonly spaces: readonly [number, number] }
  | { readonly type: 'sent'; readonly to: Place }
  | { readonly type: 'flipped'; readonly cats: number }
  | { readonly type: 'blocked'; readonly by: Obstacle }
  | { readonly type: 'hit'; readonly item: Item; readonly hits: number }
  | { readonly type: 'won'; readonly adventure: Adventure }
  | { readonly type: 'setAside'; readonly haul: Haul }
  | { readonly type: 'scored'; readonly points: number };

export type Event = EventDetails & { readonly seat: Seat };

export function hasOption({ options }: Pick<PublicState, 'options'>, option: Option): boolean {
  return options?.includes(option) ?? false;
}

export function current(state: PublicState): Daredevil {
  return nth(state.daredevils, state.active);
}

export function withDaredevil<C extends PublicState>(
  state: C,
  change: Partial<Daredevil>,
  seat = state.active,
): C {
  const daredevil = { ...nth(state.daredevils, seat), ...change };
  return { ...state, daredevils: replaced(state.daredevils, seat, daredevil) };
}
