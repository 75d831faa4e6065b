import { nth } from '#machines/core/lists.ts';
import type { Atlas } from '../atlas.ts';
import { ESCAPE, FACES, type Gear } from '../pieces.ts';
import { chanceOf, chanceToWinFight } from './chances.ts';
import { networkOf, type Network, type Node } from './network.ts';
import type { Quest } from './quest.ts';

const MOST_SWEEPS = 60;
const SETTLED = 0.05;
const FAR = 60;
const STAYS_JAILED = 1 - ESCAPE.faces.length / FACES.length;
const TURNS_IN_DUNGEON = (1 - STAYS_JAILED ** ESCAPE.tries) / (1 - STAYS_JAILED);
/** Rough prices, in turns. */
const COST = { card: 0.4, treasure: 10, retreat: 0.8, needlessFight: 0.5 };

export interface Traveller {
  readonly quest: Quest;
  readonly gear: readonly Gear[];
  readonly carriesTreasure: boolean;
  readonly rivals: number;
}

/**
 * The turns that a quest should take from each space, with the best choice after every throw. It
 * is found by value iteration over both faces of the board, and assumes that nobody else folds it.
 */
export class Plan {
  readonly network: Network;
  readonly #turns: Float64Array;
  readonly #isGoal: readonly boolean[];
  readonly #crossing: readonly number[];
  readonly #danger: readonly number[];
  readonly #fight: number;

  constructor(
    atlas: Atlas,
    readonly traveller: Traveller,
  ) {
    const { gear, quest, rivals } = traveller;
    this.network = networkOf(atlas);
    const { nodes } = this.network;
    this.#isGoal = nodes.map(({ space }) => quest.goals.includes(space.id));
    this.#crossing = nodes.map(({ space }) => (space.hazard ? chanceOf(space.hazard, gear) : 0));
    this.#danger = nodes.map(({ exposure }) => 1 - (1 - exposure / FACES.length) ** rivals);
    this.#fight = chanceToWinFight(atlas.components, gear);
    this.#turns = new Float64Array(nodes.length).fill(FAR);
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++)
      if (this.#sweep(sweep % 2 === 1) < SETTLED) break;
  }

  /** From ending a turn here, with the rivals' throws still to come. */
  resting(at: number): number {
    const danger = nth(this.#danger, at);
    return (1 - danger) * this.#from(at) + danger * this.#from(this.#node(at).dungeon);
  }

  /** From ending a move here. */
  stopping(at: number, chance?: number): number {
    const { space, beyond } = this.#node(at);
    if (space.hazard && this.traveller.quest.aim === 'wizard') return this.#attempting(at, chance);
    if (this.#isGoal[at]) return 0;
    if (space.hazard) return this.#attempting(at, chance);
    return this.resting(beyond);
  }

  /** From attempting the hazard on whose Dagger the turn began. That never robs anyone. */
  retrying(at: number, chance?: number): number {
    return this.traveller.quest.aim === 'chase'
      ? this.#attempting(at, chance)
      : this.stopping(at, chance);
  }

  #attempting(at: number, chance = nth(this.#crossing, at)): number {
    const { space, beyond, fall } = this.#node(at);
    const loss = space.hazard?.loss;
    const treasure = this.traveller.carriesTreasure ? COST.treasure : 0;
    const cost = loss === 'treasure' ? treasure : loss ? COST.card : 0;
    const arrives = this.#isGoal[beyond] && this.traveller.quest.aim === 'wizard';
    const across = arrives ? 0 : this.resting(beyond);
    return chance * across + (1 - chance) * (cost + this.resting(fall));
  }

  fighting(at: number): number {
    const { location } = this.#node(at);
    const won = this.#isGoal[location] ? 0 : COST.needlessFight + this.#from(location);
    const risk = this.traveller.carriesTreasure && !this.#isGoal[location] ? COST.treasure / 3 : 0;
    return this.#fight * won + (1 - this.#fight) * (COST.retreat + risk + this.#from(at));
  }

  #node(at: number): Node {
    return nth(this.network.nodes, at);
  }

  #from(at: number): number {
    return this.#turns[at] ?? FAR;
  }

  #sweep(backwards: boolean): number {
    const { nodes } = this.network;
    const stopping = nodes.map((_, at) => this.stopping(at));
    const fighting = nodes.map(({ space }, at) =>
      space.kind === 'black' ? this.fighting(at) : FAR,
    );
    let change = 0;
    for (let index = 0; index < nodes.length; index++) {
      const at = backwards ? nodes.length - 1 - index : index;
      const turns = this.#expectedTurns(at, stopping, fighting);
      change = Math.max(change, Math.abs(turns - this.#from(at)));
      this.#turns[at] = turns;
      stopping[at] = this.stopping(at);
    }
    return change;
  }

  #expectedTurns(at: number, stopping: readonly number[], fighting: readonly number[]): number {
    const { space, throws, dungeon, location } = this.#node(at);
    if (space.kind === 'dungeon') return TURNS_IN_DUNGEON + this.#from(location);
    const again = space.hazard ? this.retrying(at) : Infinity;
    let total = 0;
    for (const { captured, stops, fights } of throws) {
      let least = again;
      for (const to of stops)
        least = Math.min(least, to === at ? this.resting(at) : (stopping[to] ?? FAR));
      for (const to of fights) least = Math.min(least, fighting[to] ?? FAR);
      total += captured ? this.#from(dungeon) : least;
    }
    return 1 + total / throws.length;
  }
}

const MOST_KEPT = 1500;
const plans = new WeakMap<Atlas, Map<string, Plan>>();

export function planFor(atlas: Atlas, traveller: Traveller): Plan {
  const kept = plans.get(atlas) ?? new Map<string, Plan>();
  const key = JSON.stringify(traveller);
  const plan = kept.get(key) ?? new Plan(atlas, traveller);
  if (kept.size >= MOST_KEPT) kept.clear();
  plans.set(atlas, kept.set(key, plan));
  return plan;
}
