import type { Seat } from '#machines/core/game.ts';
import { nth, sum } from '#machines/core/lists.ts';
import { TREASURES, WORLDS, type Treasure, type World } from '../pieces.ts';
import type { View } from '../view.ts';

/** What one seat can work out about the holders from the cards that it has seen. */
export class Knowledge {
  readonly #unseen: readonly Treasure[];
  readonly own: readonly World[];

  constructor(
    readonly view: View,
    readonly seat: Seat,
  ) {
    this.#unseen = TREASURES.filter(
      (card) => !WORLDS.some((holder) => view.cards[holder] === card),
    );
    this.own = nth(view.adventurers, seat).holders;
  }

  /** The chance that this card is in one of these holders. */
  chance(card: Treasure, holders: readonly World[]): number {
    const blind = this.#unseen.includes(card) ? 1 / this.#unseen.length : 0;
    const seen = holders.map((holder) => this.view.cards[holder]);
    return sum(seen.map((each) => (each === null ? blind : Number(each === card))));
  }

  /** The chance that a holder has one of the four Treasures that can go with the Key. */
  second(holder: World): number {
    return Math.max(0, 1 - this.chance('key', [holder]) - this.chance('cobra', [holder]));
  }

  has(card: Treasure): boolean {
    return this.chance(card, this.own) > 0.99;
  }

  get hasSecond(): boolean {
    return this.own.some((holder) => this.second(holder) > 0.99);
  }

  get isReady(): boolean {
    return this.has('key') && this.hasSecond;
  }

  /** Roughly the turns that getting this holder would save. A spare one makes a thief less likely to pick the Key. */
  worth(holder: World): number {
    const key = this.chance('key', [holder]);
    const cobra = this.view.quick ? 0 : this.chance('cobra', [holder]);
    if (this.isReady) return this.second(holder) - 6 * cobra;
    return 30 * key + (this.hasSecond ? 1 : 8) * this.second(holder) - 3 * cobra;
  }

  /** The best chance that one rival holds the Key along with something else. */
  get threat(): number {
    const others = this.view.adventurers.filter((_, seat) => seat !== this.seat);
    return Math.max(
      ...others.map(({ holders }) => (holders.length > 1 ? this.chance('key', holders) : 0)),
    );
  }
}
