import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, count, sum, unique } from '#machines/core/lists.ts';
import { percent } from '#machines/core/words.ts';
import { isDanger } from '../cards.ts';
import { LUCK_PER_DAMAGE, NIGHT_ROUNDS } from '../components.ts';
import { tally } from '../confront.ts';
import { effectsOf, type Effect } from '../effects.ts';
import type { Lane } from '../game.ts';
import { aCard, CARD_NAMES, nameOf } from '../names.ts';
import { atRisk } from '../searching.ts';
import type { Move } from '../moves.ts';
import { searcher, type Kid } from '../state.ts';
import { cardsIn, chanceOf, nextCards, type View } from '../view.ts';
import { MonsterNightPlanner } from './monster-by-night.ts';
import { certainly } from '../suspicion.ts';
import { drawnBy, total, worthGiven, type Worth } from './worth.ts';

/** How many draws ahead a Kid looks. */
const HORIZON = 6;
/** The points that a typical card taken by the Monster is worth. */
const CARD_TAKEN = 4.5;
/** The share of the whole deck's worth that Kids can expect to draw after a reshuffle. */
const FRESH_START = 0.12;

/** The Kids' thinking by Night. A point is one luck, and a matching weapon is seven. */
export class NightPlanner {
  readonly #worth: Worth;
  readonly #points: number;
  /** What each card left in the stash would cost the Kids, roughly. */
  readonly #cardCosts: readonly number[];
  readonly #payoffs = new Map<number, number>();

  constructor(readonly view: View) {
    const { held, bonus, drain, weapons, fromAbilities } = tally(view);
    this.#worth = worthGiven(view.components, certainly(defined(view.monster)));
    this.#points = held + bonus - drain + LUCK_PER_DAMAGE * (weapons + fromAbilities);
    this.#cardCosts = view.stash.map((card) =>
      sum(effectsOf(view, card).map((effect) => this.#costOf(effect))),
    );
  }

  #costOf(effect: Effect): number {
    if (effect.effect === 'curse') return -this.view.components.luck.mirror;
    if (effect.effect === 'drain') return effect.amount;
    if (effect.effect === 'heal') return 0;
    const takesLuck = 'cards' in effect && effect.cards === 'luck';
    return takesLuck ? effect.amount * CARD_TAKEN : Math.min(2, effect.amount) * LUCK_PER_DAMAGE;
  }

  /** The damage to expect from ending the round's Search with these points. */
  #payoff(points: number): number {
    const known = this.#payoffs.get(points);
    if (known !== undefined) return known;
    const { health, round } = this.view;
    const each = this.#cardCosts.map((cost) => {
      const damage = Math.max(0, Math.floor((points - cost) / LUCK_PER_DAMAGE));
      if (damage >= health) return health + 1;
      return round === NIGHT_ROUNDS ? damage / 100 : damage;
    });
    const payoff = sum(each) / each.length;
    this.#payoffs.set(points, payoff);
    return payoff;
  }

  /** The same, when Kids still to come can round the total up. */
  #payoffWithLaterKids(points: number, later: number): number {
    if (later === 0) return this.#payoff(points);
    return sum([1, 3, 5, 7].map((more) => this.#payoff(points + more))) / 4;
  }

  /** How much better it is for this Kid to draw, and go on as seems best, than to stop. */
  gain(kid: Kid, horizon = HORIZON): number {
    const { piles, kids, discards } = this.view;
    const { top, rest } = piles.treehouse;
    const worth = drawnBy(this.view, kid, this.#worth);
    const later = kids.filter(({ turn }) => turn === 'waiting').length;
    const safe = rest.filter((card) => !isDanger(card));
    const values = safe.map(worth);
    const shares = unique(values).map((value) => ({
      value,
      share: count(values, value) / safe.length,
    }));
    const everything = total([...cardsIn(piles.treehouse), ...discards], this.#worth);
    const reshuffled = FRESH_START * everything * Math.sqrt(later);
    const ambushed = later > 0 ? this.#payoffWithLaterKids(reshuffled, 1) : 0;
    const caught = this.#payoffWithLaterKids(
      this.#points - total(atRisk(this.view, kid), this.#worth),
      later,
    );
    const [ambushes, encounters] = [count(rest, 'ambush'), count(rest, 'encounter')];

    const memo = new Map<number, number>();
    const holding = (drawn: number, points: number): number => {
      const key = points * (HORIZON + 1) + drawn;
      const known = memo.get(key);
      if (known !== undefined) return known;
      const value = Math.max(
        this.#payoffWithLaterKids(points, later),
        drawn < horizon ? drawing(drawn, points) : 0,
      );
      memo.set(key, value);
      return value;
    };
    const drawing = (drawn: number, points: number): number => {
      const known = top[drawn];
      if (known === 'ambush') return ambushed;
      if (known === 'encounter') return caught;
      if (known) return holding(drawn + 1, points + worth(known));
      const left = top.length + rest.length - drawn;
      if (left <= 0) return 0;
      const lucky = left - ambushes - encounters;
      let expected = ambushes * ambushed + encounters * caught;
      for (const { value, share } of lucky > 0 ? shares : []) {
        expected += lucky * share * holding(drawn + 1, points + value);
      }
      return expected / left;
    };
    return drawing(0, this.#points) - this.#payoffWithLaterKids(this.#points, later);
  }

  #odds(): string {
    const pile = this.view.piles.treehouse;
    const [next] = pile.top;
    if (next) return `The next card is ${aCard(next)}`;
    return `The risk is ${percent(chanceOf(pile, 'ambush') + chanceOf(pile, 'encounter'))}`;
  }

  /**
   * The stash is public, so the Kids can work out a sure win, or a last attack that is sure to
   * fail. Either settles the choice, whatever the estimated card costs say.
   */
  #settled(more: Move, enough: Move): Advice<Lane> | undefined {
    const { view } = this;
    const isLast = view.round === NIGHT_ROUNDS;
    if (!isLast && tally(view).damage < view.health) return undefined;
    const { card, state } = new MonsterNightPlanner(view).strongest();
    const monster = nameOf(defined(view.monster));
    const short = state.health - tally(state).damage;
    if (short <= 0) {
      return { move: enough, reason: `This finishes the ${monster}, even after its best card.` };
    }
    if (!isLast) return undefined;
    const [name, { cap }] = [CARD_NAMES[card], state.defence];
    if (cap !== null && cap < state.health) {
      const reason = `${name} lets only ${cap} damage through, so no draw can beat the ${monster}.`;
      return { move: enough, reason };
    }
    if (view.kids.some(({ turn }) => turn === 'waiting')) return undefined;
    if (nextCards(view.piles.treehouse).every(isDanger)) return undefined;
    const reason = `After ${name} you would be ${short} damage short, so it is now or never.`;
    return { move: more, reason };
  }

  /** The reason to stop, if one of the Monster's cards could weaken the attack in hand. */
  #warning(damage: number): string | undefined {
    const { card, state } = new MonsterNightPlanner(this.view).strongest();
    const left = tally(state).damage;
    return left < damage
      ? `${this.#odds()}: stop at ${damage} damage, though ${CARD_NAMES[card]} could leave ${left}.`
      : undefined;
  }

  #whyDraw(): string {
    if (this.view.round === NIGHT_ROUNDS) return 'it is now or never';
    const { held, bonus, drain, fromLuck, damage, cap } = tally(this.view);
    if (damage === cap) return 'one more is worth it';
    const short = LUCK_PER_DAMAGE * (fromLuck + 1) - (held + bonus - drain);
    return `draw, as ${short} more luck would deal ${damage + 1}`;
  }

  press(mayPeek: boolean): Advice<Lane> {
    const settled = this.#settled({ type: 'draw' }, { type: 'stop' });
    if (settled) return settled;
    const { damage, luck } = tally(this.view);
    const held = damage > 0 ? `with ${damage} damage in hand` : `and ${luck} luck deals nothing`;
    const stake = `${this.#odds()}, ${held}`;
    const kid = defined(searcher(this.view));
    if (this.gain(kid) >= 0) {
      return { move: { type: 'draw' }, reason: `${stake}: ${this.#whyDraw()}.` };
    }
    if (mayPeek)
      return { move: { type: 'peek' }, reason: `${stake}: have ${nameOf(kid.name)} look first.` };
    return { move: { type: 'stop' }, reason: this.#warning(damage) ?? `${stake}: stop here.` };
  }

  nudge(): Advice<Lane> {
    const kid = best(this.view.kids, (each) => this.gain(each, 1));
    const settled = this.#settled({ type: 'nudge', kid: kid.name }, { type: 'decline' });
    if (settled) return settled;
    if (this.gain(kid, 1) <= 0) {
      return { move: { type: 'decline' }, reason: `${this.#odds()}: one more card will not pay.` };
    }
    return {
      move: { type: 'nudge', kid: kid.name },
      reason: `${this.#odds()}, and one more card for ${nameOf(kid.name)} is worth it.`,
    };
  }
}
