import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, count, sum, unique } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import { listed, percent, plural } from '#machines/core/words.ts';
import { isItem, LOCATIONS, MONSTERS, type Location, type Monster } from '../cards.ts';
import type { MonsterCard } from '../cards.ts';
import { clueAt, clueFrom } from '../clues.ts';
import { DAY_ROUNDS, type Fate } from '../components.ts';
import { effectOf, effectsOf, type Effect } from '../effects.ts';
import type { Lane } from '../game.ts';
import { CARD_NAMES, nameOf, PLACE_NAMES } from '../names.ts';
import type { Move } from '../moves.ts';
import { forKidCount, type Clue } from '../state.ts';
import { cardInPlay, inReach, pickable, seized, struck, takingInPlay } from '../targets.ts';
import type { Held, Loss } from '../targets.ts';
import { cardsIn, type View } from '../view.ts';
import { certainly, suspicion } from '../suspicion.ts';
import { bestRun, total, worthGiven, type Worth } from './worth.ts';

/** The most points added at random to an option, so that close options are all chosen at times. */
const JITTER = 1;
/** What it costs to take cards early, which shows the Kids what it fears. */
const GIVEAWAY_COST = 1;
/** From this round on, the Kids have too little time to use what they learn. */
const LAST_BLUFF = 5;
/** The share of an item's worth that the Kids lose. A Returned one may well be found again. */
export const LOST: Record<Fate, number> = { return: 0.6, vanish: 1 };
/** The points for each weapon of its own that a card keeps the Kids from. */
const GUARDED = 0.9;
/** What a card is usually worth later, against 2, 3 and 4 Kids. */
const LATER_WORTH: Partial<Record<Effect['effect'], number[]>> = {
  curse: [2, 2, 2],
  pick: [3, 5.5, 7.5],
  seize: [3, 4.5, 6],
  strike: [5.5, 7, 7],
};

interface Option {
  readonly move: Move;
  readonly clue: Clue;
  readonly harm: number;
}

/** The Monster's thinking by Day: hurt the Kids, without letting them see what hurts it. */
export class MonsterDayPlanner {
  /** The Monster whose weapons it guards this time. It never bluffs with the cards that it takes. */
  readonly #posingAs: Monster;
  readonly #worth: Worth;
  readonly #asKidsSee: Worth;

  /** The more that the Kids suspect it, the more often it bluffs. */
  constructor(
    readonly view: View,
    readonly monster: Monster,
    readonly bluffRate: number,
    readonly random: Random,
  ) {
    const belief = suspicion(view.clues);
    const bluffs = view.round < LAST_BLUFF && random.fraction() < bluffRate * belief[monster];
    const decoys = random.shuffle(MONSTERS.filter((each) => each !== monster));
    this.#posingAs = bluffs ? best(decoys, (each) => belief[each]) : monster;
    this.#worth = worthGiven(view.components, certainly(monster));
    this.#asKidsSee = worthGiven(view.components, belief);
  }

  #harmIn(losses: readonly Loss[], effect: Effect): number {
    const cards = losses.flatMap((loss) => loss.cards);
    return 'fate' in effect ? LOST[effect.fate] * total(cards, this.#worth) : 0;
  }

  #at(card: MonsterCard, location: Location): Option {
    const { view } = this;
    const pile = view.piles[location];
    const clue = clueAt(view, card, location, cardsIn(pile));
    const appeal = bestRun(pile, 0, this.#asKidsSee);
    const ahead = GUARDED * count(clue.guarded, this.#posingAs) + 0.25 * appeal;
    const now = this.#harmIn(struck(view, card, location), effectOf(view, card));
    const harm = now + (view.round < DAY_ROUNDS ? ahead : 0);
    return { move: { type: 'place', place: location }, clue, harm };
  }

  #taking(held: Held): Option {
    const harm = LOST[takingInPlay(this.view).fate] * this.#worth(held.card);
    return { move: { type: 'take', ...held }, clue: clueFrom(this.view, held), harm };
  }

  #explain({ target, guarded }: Clue): string {
    const odds = `They put you at ${percent(suspicion(this.view.clues)[this.monster])}`;
    const own = count(guarded, this.monster);
    const decoys = MONSTERS.filter((each) => guarded.includes(each)).map(nameOf);
    const what = isItem(target)
      ? `Take the ${CARD_NAMES[target]}`
      : `Pick the ${PLACE_NAMES[target]}`;
    if (own > 0) return `${what} to guard ${plural(own, 'weapon')} meant for you. ${odds}.`;
    if (decoys.length > 0) return `${what} to pose as the ${listed(decoys, 'or')}. ${odds}.`;
    return `${what} to cost them luck. ${odds}.`;
  }

  aim(legal: readonly Move[]): Advice<Lane> {
    const card = this.view.phase === 'placeLadders' ? 'ladder' : defined(cardInPlay(this.view));
    const { move, clue } = best(
      legal.flatMap((each) => {
        if (each.type === 'place' && each.place !== 'treehouse')
          return [this.#at(card, each.place)];
        if (each.type !== 'take' || !isItem(each.card)) return [];
        return [this.#taking({ kid: each.kid, card: each.card })];
      }),
      ({ harm }) => harm + JITTER * this.random.fraction(),
    );
    return { move, reason: this.#explain(clue) };
  }

  #harmOf(card: MonsterCard, effect: Effect): number {
    const { view } = this;
    if (effect.effect === 'seize') return this.#harmIn(seized(view, effect), effect);
    if (effect.effect !== 'pick')
      return Math.max(...LOCATIONS.map((each) => this.#at(card, each).harm));
    const harms = pickable(view, effect).map((held) => LOST[effect.fate] * this.#worth(held.card));
    return sum(harms.sort((a, b) => b - a).slice(0, effect.amount));
  }

  /** How many more points this card costs the Kids now than it would in a later round. */
  gainFrom(card: MonsterCard): number {
    const { view } = this;
    const { effect } = effectOf(view, card);
    const isGiveaway = view.round < LAST_BLUFF && effect !== 'curse';
    return (
      sum(effectsOf(view, card).map((part) => this.#harmOf(card, part))) -
      forKidCount(view, LATER_WORTH[effect] ?? [0, 0, 0]) -
      (isGiveaway ? this.bluffRate * GIVEAWAY_COST : 0)
    );
  }

  play(): Advice<Lane> {
    const { view } = this;
    const card = best(unique(view.stash), (each) => this.gainFrom(each));
    const held = Math.max(
      ...effectsOf(view, card).map((effect) =>
        'fate' in effect ? view.kids.flatMap((kid) => inReach(view, kid, effect)).length : 0,
      ),
    );
    let reason = `The Kids have ${plural(held, 'item')} within your reach: strike before they Deposit.`;
    if (effectOf(view, card).effect === 'curse' && view.round < DAY_ROUNDS) {
      reason = `A ${card} makes the Kids pay to search a deck, and saves your other cards.`;
    } else if (held === 0) {
      reason = 'This can take nothing now, but you must play a card.';
    }
    return { move: { type: 'play', card }, reason };
  }
}
