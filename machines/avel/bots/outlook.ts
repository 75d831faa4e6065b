import { nth, range, sum } from '#machines/core/lists.ts';
import { roomLeft } from '../backpack.ts';
import { upgradable, wornIn } from '../gear.ts';
import { distance, stepsFrom, type Geography } from '../geography.ts';
import { heroOf, landOf, roundsLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { SLOTS, type Tile } from '../pieces.ts';
import { funds } from '../purse.ts';
import { reachOf } from '../ranges.ts';
import type { Enemy, Hero } from '../state.ts';
import type { View } from '../view.ts';
import { PROMISE, upgradeGain } from './kit.ts';
import { WORTH } from './weights.ts';

/** Something to go and do. */
export interface Plan {
  readonly tile: number;
  /** What to do there. Exploring needs nothing more. */
  readonly move?: Move;
  readonly worth: number;
  /** Not counting the way there. */
  readonly actions: number;
  /** To follow "in order to". */
  readonly aim: string;
  readonly enemy?: Enemy;
}

/** The active hero's place in the game, worked out once for a decision. */
export class Outlook {
  readonly hero: Hero;
  readonly land: Geography;
  readonly funds: number;
  /** What a die, a new coin, a spent coin, a drawn item and an upgrade are worth now. */
  readonly die: number;
  readonly coin: number;
  readonly spend: number;
  readonly draw: number;
  readonly upgrade: number;
  readonly #links: (readonly number[])[];
  readonly #steps: number[];

  constructor(readonly view: View) {
    const { components, cart, night } = view;
    const hero = (this.hero = heroOf(view));
    this.land = landOf(view);
    this.funds = funds(hero);
    this.#links = range(view.tiles.length).map((tile) => reachOf(view, hero, tile));
    this.#steps = stepsFrom(this.#links, hero.tile, this.land.half);

    const time = roundsLeft(view);
    this.die = WORTH.die * (cart ? (WORTH.travelLight * time) / components.moon.track.length : 1);
    const use = cart ? 1 : Math.min(1, (time + 0.5) / 3) * (hero.coins >= 7 ? 0.5 : 1);
    this.coin = WORTH.coin * use * (roomLeft(components, hero) > 1 ? 1 : 0.3);
    this.spend = night ? 0 : WORTH.coin * use * (cart ? 1 : WORTH.thrift);
    const bare = SLOTS.some((slot) => !wornIn(components, hero, slot));
    this.draw =
      this.die * Math.max(WORTH.spareItem, bare ? WORTH.firstItem * Math.min(1, time / 4) : 0);
    this.upgrade =
      this.die *
      WORTH.upgrade *
      Math.max(
        0,
        ...upgradable(components, hero).map(
          ({ id }) => upgradeGain(components, hero, id) / (1 - PROMISE),
        ),
      );
  }

  stepsTo(tile: number): number {
    return nth(this.#steps, tile);
  }

  /** The first steps of the shortest ways to a tile. */
  waysTo(goal: number): number[] {
    return nth(this.#links, this.hero.tile).filter(
      (tile) =>
        tile !== this.land.half &&
        nth(stepsFrom(this.#links, tile, this.land.half), goal) < this.stepsTo(goal),
    );
  }

  /** The face-up tile of this kind, or -1. */
  find(kind: Tile): number {
    return this.view.tiles.indexOf(kind);
  }

  /** How many other heroes are nearer to a tile. */
  nearer(tile: number): number {
    const steps = this.stepsTo(tile);
    return sum(
      this.view.heroes.map((other) =>
        Number(other !== this.hero && distance(this.land, other.tile, tile) < steps),
      ),
    );
  }
}
