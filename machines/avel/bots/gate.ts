import type { Seat } from '#machines/core/game.ts';
import { best, nth, sum } from '#machines/core/lists.ts';
import { distance, stepsFrom } from '../geography.ts';
import { actionsPerTurn, heroOf, isBoss, landOf, roundsLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { oddsAgainst } from '../odds.ts';
import { CASTLE } from '../pieces.ts';
import { funds } from '../purse.ts';
import { reachOf } from '../ranges.ts';
import type { Enemy, PublicState } from '../state.ts';

/** One hero's part in the defence, as far as it has got. */
interface Stand {
  readonly seat: Seat;
  readonly tile: number;
  /** All that the hero has before the march. */
  readonly actions: number;
  readonly toughness: number;
  readonly coins: number;
  readonly walls: number;
  readonly standing: readonly Enemy[];
}

/** A battle, or with no enemy a wall, and the chance of holding the castle by starting with it. */
export interface Duty {
  readonly tile: number;
  readonly enemy?: Enemy;
  readonly chance: number;
}

/** Beyond this many monsters the search is too slow, and the castle is as good as lost. */
const MOST_MONSTERS = 6;

/**
 * The monsters beside the castle, in the last round of the day or at night, and the chance that the
 * heroes stop them before they next march. Each hero is taken to use all their actions in one go.
 */
export class Gate {
  readonly #now: Stand;
  readonly #known = new Map<string, number>();
  readonly #steps = new Map<string, number[]>();

  /** Undefined if the walls are enough, or if a boss is there, which takes many battles. */
  static of(state: PublicState): Gate | undefined {
    if (state.cart || roundsLeft(state) > 1) return undefined;
    const near = state.enemies.filter(
      ({ tile, goal }) => goal === CASTLE && distance(landOf(state), tile, CASTLE) === 1,
    );
    const isOpen = near.length > state.walls && near.length <= MOST_MONSTERS;
    return isOpen && !near.some(isBoss) ? new Gate(state, near) : undefined;
  }

  private constructor(
    readonly state: PublicState,
    standing: readonly Enemy[],
  ) {
    this.#now = this.#start(state.active, { walls: state.walls, standing });
  }

  get chance(): number {
    return this.#chance(this.#now);
  }

  /** What the active hero can do that helps most. */
  get duty(): Duty | undefined {
    const duties = this.#duties(this.#now);
    return duties.length > 0 ? best(duties, ({ chance }) => chance) : undefined;
  }

  /** The chance once the active hero has spent an action on this move, or has ended the turn. */
  chanceAfter(move: Move): number {
    const now = this.#now;
    const spent = { ...now, actions: now.actions - 1 };
    const { toughness, rest } = this.state.components.hero;
    switch (move.type) {
      case 'endTurn':
        return this.#chance({ ...now, actions: now.actions - this.state.actions });
      case 'move': {
        const isFree = this.state.ongoing?.kind === 'move' && this.state.ongoing.left > 0;
        return this.#chance({ ...(isFree ? now : spent), tile: move.tile });
      }
      case 'rest':
        return this.#chance({ ...spent, toughness: Math.min(toughness, now.toughness + rest) });
      case 'wall':
        return this.#build(spent);
      default: {
        const enemy = now.standing.find(({ id }) => move.type === 'fight' && id === move.enemy);
        return enemy ? this.#fight(spent, enemy) : this.#chance(spent);
      }
    }
  }

  #start(seat: Seat, siege: Pick<Stand, 'walls' | 'standing'>): Stand {
    const { state } = this;
    const hero = heroOf(state, seat);
    const turn = actionsPerTurn(state);
    const thisRound = seat === state.active ? state.actions : seat > state.active ? turn : 0;
    const actions = thisRound + (state.night ? 0 : turn);
    const { tile, toughness } = hero;
    const { walls, standing } = siege;
    return { seat, tile, actions, toughness, coins: funds(hero), walls, standing };
  }

  #stepsTo({ seat, tile }: Stand, goal: number): number {
    const { state } = this;
    const key = `${seat} ${tile}`;
    const links = (): (readonly number[])[] =>
      state.tiles.map((_, from) => reachOf(state, heroOf(state, seat), from));
    const steps = this.#steps.get(key) ?? stepsFrom(links(), tile, landOf(state).half);
    this.#steps.set(key, steps);
    return nth(steps, goal);
  }

  #fight(stand: Stand, enemy: Enemy): number {
    const hero = heroOf(this.state, stand.seat);
    const { win } = oddsAgainst(this.state.components, hero, enemy)(Math.max(1, stand.toughness));
    const standing = stand.standing.filter((each) => each !== enemy);
    return win * this.#chance({ ...stand, standing }) + (1 - win) * this.#chance(stand);
  }

  #build(stand: Stand): number {
    const coins = stand.coins - this.state.components.prices.wall;
    return this.#chance({ ...stand, coins, walls: stand.walls + 1 });
  }

  #duties(stand: Stand): Duty[] {
    const { components, tiles, stock, walls, night } = this.state;
    const at = (tile: number, then: (there: Stand) => number, enemy?: Enemy): Duty[] => {
      const actions = stand.actions - this.#stepsTo(stand, tile) - 1;
      return actions < 0 ? [] : [{ tile, enemy, chance: then({ ...stand, tile, actions }) }];
    };
    const quarry = tiles.indexOf('quarry');
    const canBuild =
      quarry >= 0 &&
      night <= 1 &&
      stand.walls - walls < stock.wall &&
      stand.coins >= components.prices.wall;
    return [
      ...stand.standing.flatMap((enemy) =>
        at(enemy.tile, (there) => this.#fight(there, enemy), enemy),
      ),
      ...(canBuild ? at(quarry, (there) => this.#build(there)) : []),
    ];
  }

  #chance(stand: Stand): number {
    const { seat, tile, actions, toughness, coins, walls, standing } = stand;
    if (standing.length <= walls) return 1;
    const alive = sum(standing.map((enemy) => 2 ** this.#now.standing.indexOf(enemy)));
    const key = [seat, tile, actions, toughness, coins, walls, alive].join();
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const next = (seat + 1) % this.state.heroes.length;
    const chance = Math.max(
      next === this.state.active ? 0 : this.#chance(this.#start(next, stand)),
      ...this.#duties(stand).map((duty) => duty.chance),
    );
    this.#known.set(key, chance);
    return chance;
  }
}
