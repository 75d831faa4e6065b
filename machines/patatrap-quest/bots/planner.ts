import { count, nth, unique, withoutOne } from '#machines/core/lists.ts';
import { cardsLeft } from '../clash.ts';
import { CARDS_TO_WIN, type Item, type Trapdoor } from '../components.ts';
import { distances } from '../dice.ts';
import { adventureItems, gesundheitItems, isCoin, treasureFor, withTigers } from '../items.ts';
import { closedAhead, isTaken, nextTorch, stepsToTop } from '../ring.ts';
import { withDaredevil, current, type Destination, type Place } from '../state.ts';
import { GIFTS } from '../trapdoors.ts';
import type { View } from '../view.ts';
import { chanceToWin, clashOdds, expected, oddsAmong } from './odds.ts';
import { possibleTops, unseenTrapdoors, type Hand, type Odds } from './odds.ts';

/** What the planner thinks things are worth, in arbitrary points. */
const WORTH = { win: 60, card: 10, likelyHit: 4, laterHit: 3, winChance: 6, stuck: -8, coin: 1 };
/** How much of a plan's worth comes from the turn after it. */
const FORESIGHT = 0.7;

const keyOf = ({ items, hits }: Hand): string => `${hits}${[...items].sort().join()}`;

/** Weighs the active player's options from a view, looking some turns ahead. Rivals stand still. */
export class Planner {
  readonly hand: Hand;
  readonly #deck: Item[];
  readonly #tops: Item[];
  /** What is worth taking from Gesundheit!. */
  readonly #wishes: Item[];
  readonly #unseen: Odds<Trapdoor>;
  readonly #rolls: Odds<number[]>;
  readonly #known = new Map<string, number>();

  constructor(
    readonly view: View,
    readonly turnsAhead: number,
  ) {
    const { items, cards } = current(view);
    const { dice } = view.components;
    this.hand = { items, hits: cards.length };
    this.#deck = cardsLeft(view);
    this.#tops = possibleTops(view);
    this.#wishes = gesundheitItems(view).filter((item) =>
      isCoin(item)
        ? view.supply[item] > 0 && (view.hauls !== null || this.#deck.includes(item))
        : adventureItems(view).includes(item),
    );
    this.#unseen = oddsAmong(unseenTrapdoors(view));
    this.#rolls = oddsAmong(dice.white).flatMap(([white, first]) =>
      oddsAmong(dice.yellow).map(
        ([yellow, second]) => [distances({ white, yellow }), first * second] as const,
      ),
    );
  }

  clash(hand = this.hand): Odds<Hand> {
    return clashOdds(hand, this.#deck, this.#tops);
  }

  /** The worth of ending this turn where the pawn is, with these Items. */
  holding(items: readonly Item[]): number {
    return this.#rest(current(this.view).place, { ...this.hand, items }, this.turnsAhead);
  }

  gaining(item: Item | null): number {
    return this.holding(this.#with(this.hand, item).items);
  }

  going(to: Destination): number {
    return this.#land(to, this.hand, this.turnsAhead);
  }

  rollingAgain(): number {
    return this.#turn(current(this.view).place, this.hand, this.turnsAhead);
  }

  #once(key: string, work: () => number): number {
    const worth = this.#known.get(key) ?? work();
    this.#known.set(key, worth);
    return worth;
  }

  #with(hand: Hand, item: Item | null): Hand {
    const fits = item && hand.items.length < this.view.components.capacity;
    return fits ? { ...hand, items: [...hand.items, item] } : hand;
  }

  #worth(hand: Hand): number {
    const { components, hauls } = this.view;
    const { silver, gold } = components.coinPoints;
    const coins = hauls
      ? count(hand.items, 'silver') * silver + count(hand.items, 'gold') * gold
      : 0;
    if (hand.hits >= CARDS_TO_WIN) return WORTH.win + coins * WORTH.coin;
    // After a hit, what was known of the top card no longer applies.
    const next = hand.hits === this.hand.hits ? this.clash(hand) : clashOdds(hand, this.#deck);
    const gain = (end: Hand): number => end.hits - hand.hits;
    const likely = expected(next, gain);
    const ripened = {
      ...hand,
      items: this.#deck.includes('tiger') ? withTigers(hand.items) : hand.items,
    };
    const stuck = likely === 0 && hand.items.length >= components.capacity;
    return (
      hand.hits * WORTH.card +
      likely * WORTH.likelyHit +
      expected(clashOdds(ripened, this.#deck), gain) * WORTH.laterHit +
      chanceToWin(next) * WORTH.winChance +
      coins * WORTH.coin +
      (stuck ? WORTH.stuck : 0)
    );
  }

  #rest(place: Place, hand: Hand, ahead: number): number {
    const now = this.#once(keyOf(hand), () => this.#worth(hand));
    if (ahead === 0 || hand.hits >= CARDS_TO_WIN) return now;
    return now * (1 - FORESIGHT) + this.#turn(place, hand, ahead - 1) * FORESIGHT;
  }

  #turn(place: Place, hand: Hand, ahead: number): number {
    return this.#once(`turn ${place} ${ahead} ${keyOf(hand)}`, () => {
      const state = withDaredevil(this.view, { place });
      const spaces = closedAhead(state);
      const toTop = stepsToTop(state);
      const byDistance: number[] = [];
      const worthOf = (steps: number): number =>
        (byDistance[steps] ??= Math.max(
          this.#land(nth(spaces, (steps - 1) % spaces.length), hand, ahead),
          steps >= toTop ? this.#land('tower', hand, ahead) : -Infinity,
        ));
      return expected(this.#rolls, (options) => Math.max(...options.map(worthOf)));
    });
  }

  #land(to: Destination, hand: Hand, ahead: number): number {
    const trapdoor = to === 'tower' ? 'passage' : this.view.remembered[to];
    // On the last turn weighed, it hardly matters where a trapdoor is: only what it is.
    const where = ahead === 0 && trapdoor !== 'ghost' ? trapdoor : to;
    return this.#once(`land ${where} ${ahead} ${keyOf(hand)}`, () =>
      trapdoor
        ? this.#effect(trapdoor, to, hand, ahead)
        : expected(this.#unseen, (guess) => this.#effect(guess, to, hand, ahead)),
    );
  }

  #effect(trapdoor: Trapdoor, place: Destination, hand: Hand, ahead: number): number {
    const { view } = this;
    const stay = (after: Hand): number => this.#rest(place, after, ahead);
    switch (trapdoor) {
      case 'passage':
        return expected(this.clash(hand), (end) => this.#rest('entrance', end, ahead));
      case 'gesundheit':
        return Math.max(stay(hand), ...this.#wishes.map((item) => stay(this.#with(hand, item))));
      case 'thief': {
        const left = unique(hand.items).map((item) => withoutOne(hand.items, item));
        return left.length > 0
          ? Math.max(...left.map((items) => stay({ ...hand, items })))
          : stay(hand);
      }
      case 'treasure':
        return expected(oddsAmong(view.components.dice.yellow), (face) =>
          stay(this.#with(hand, treasureFor(view.components, face))),
        );
      case 'moon':
        return stay({ ...hand, items: withTigers(hand.items) });
      case 'gargoyle':
      case 'raven':
        return isTaken(view, trapdoor) ? stay(hand) : this.#rest(trapdoor, hand, ahead);
      case 'broom':
        return ahead > 0 ? this.#turn(place, hand, ahead - 1) : stay(hand);
      case 'ghost': {
        const torch = nextTorch(withDaredevil(view, { place }));
        const found = torch === undefined ? null : view.remembered[torch];
        if (torch === undefined || found === 'ghost') return stay(hand);
        return expected(found ? [[found, 1]] : this.#unseen, (next) =>
          next === 'ghost' ? stay(hand) : this.#effect(next, torch, hand, ahead),
        );
      }
      default:
        return stay(this.#with(hand, GIFTS[trapdoor] ?? null));
    }
  }
}
