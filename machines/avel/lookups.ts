import { defined } from '#machines/core/defined.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { GameMap, MapPlan } from './components.ts';
import { geographyFor, type Geography } from './geography.ts';
import type { Colour } from './pieces.ts';
import type { Enemy, Hero, PublicState, Task } from './state.ts';

/** Look-ups in the public state, shared by the rules, the bots and the drawing. */

export function mapOf({ components, choice }: PublicState): GameMap {
  const { quest, map } = choice;
  const basic = quest === 'beast' || quest === 'moon-monster';
  return basic ? components.maps.basic : nth(components.maps[quest], map);
}

export const planOf = (state: PublicState): MapPlan => forPlayers(state, mapOf(state).plans);

export const landOf = (state: PublicState): Geography => geographyFor(planOf(state));

export const craterOf = (state: PublicState): number => defined(planOf(state).crater);

/** Any state from which the number of players can be read. */
export interface Seated {
  readonly heroes: readonly unknown[];
}

export const forPlayers = <T>(state: Seated, values: readonly T[]): T =>
  nth(values, state.heroes.length - 1);

export const actionsPerTurn = (state: Seated): number => (state.heroes.length === 1 ? 4 : 2);

export const heroOf = (state: PublicState, seat: Seat = state.active): Hero =>
  nth(state.heroes, seat);

export const isBoss = ({ id }: Enemy): boolean => id < 0;

export const colourOf = ({ colours }: Enemy): Colour => nth(colours, 0);

export const toughnessLeft = ({ toughness, damage }: Enemy): number => toughness - damage;

export const enemiesOn = (state: PublicState, tile: number): Enemy[] =>
  state.enemies.filter((enemy) => enemy.tile === tile);

export function enemyOf(state: PublicState, id: number): Enemy {
  const enemy = state.enemies.find((each) => each.id === id);
  if (!enemy) throw new Error(`Enemy ${id} is not on the map`);
  return enemy;
}

/** The first task, which the statechart has found to be of this kind. */
export function currentTask<Kind extends Task['kind']>(
  state: PublicState,
  kind: Kind,
): Task & { kind: Kind } {
  const [task] = state.debts;
  if (task?.kind !== kind) throw new Error(`The first task is not "${kind}"`);
  return task as Task & { kind: Kind };
}

/** The rounds before the Black Moon, this one included. */
export const roundsLeft = ({
  components,
  moon,
}: Pick<PublicState, 'components' | 'moon'>): number => components.moon.track.length - moon;
