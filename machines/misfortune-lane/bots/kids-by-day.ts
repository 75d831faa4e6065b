import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, nth, sum } from '#machines/core/lists.ts';
import { capitalised, percent, plural } from '#machines/core/words.ts';
import { hurtBy, isDanger, isItem, LOCATIONS, type Place } from '../cards.ts';
import { DAY_ROUNDS } from '../components.ts';
import type { Lane } from '../game.ts';
import { aCard, nameOf, PLACE_NAMES } from '../names.ts';
import { encountersFor } from '../nightfall.ts';
import { atRisk } from '../searching.ts';
import type { Move } from '../moves.ts';
import { searcher, type Kid } from '../state.ts';
import { cardsIn, chanceOf, nextCards, type View } from '../view.ts';
import { describeClues, suspect, type Belief } from '../suspicion.ts';
import { bestRun, total, worthGiven, type Worth } from './worth.ts';

/** The share of a treehouse deck's force that one more encounter costs. */
const ENCOUNTER_COST = 0.13;
/** The share of a round's finds that gets past the Monster's card. */
export const KEPT = 0.7;

/** The Kids' thinking by Day, under a belief about the Monster. */
export class DayPlanner {
  readonly #worth: Worth;

  constructor(
    readonly view: View,
    readonly belief: Belief,
  ) {
    this.#worth = worthGiven(view.components, belief);
  }

  /** What a Kid can expect from starting a Search here. */
  prospect(place: Place): number {
    return bestRun(this.view.piles[place], 0, this.#worth);
  }

  search(legal: readonly Move[]): Advice<Lane> {
    const { view } = this;
    const open = legal.filter((move) => move.type === 'search');
    const move = best(open, ({ place }) => this.prospect(place));
    const monster = suspect(this.belief);
    const weapons = hurtBy(cardsIn(view.piles[move.place])).filter((each) => each === monster);
    const where = `the ${PLACE_NAMES[move.place]}`;
    const draw =
      weapons.length > 0
        ? `${where} holds ${plural(weapons.length, 'weapon')} for it`
        : `${where} offers the most for the risk`;
    return { move, reason: `${capitalised(describeClues(view.clues))}; ${draw}.` };
  }

  press(mayPeek: boolean): Advice<Lane> {
    const kid = defined(searcher(this.view));
    const pile = this.view.piles[defined(kid.place)];
    const risked = atRisk(this.view, kid);
    const gain = bestRun(pile, total(risked, this.#worth), this.#worth);
    const risk = chanceOf(pile, 'encounter');
    const odds = `The encounter is 1 card in ${pile.rest.length} (${percent(risk)})`;
    const stake = risked.length > 0 ? plural(risked.length, 'item') : 'nothing';
    const [next] = pile.top;
    if (next) {
      const type = gain > 0 ? 'draw' : 'stop';
      const verdict = isDanger(next) ? 'stop now' : gain > 0 ? 'there is no risk' : 'leave it';
      return { move: { type }, reason: `The next card is ${aCard(next)}, so ${verdict}.` };
    }
    if (gain > 0) {
      const left = pile.rest.filter(isItem).length;
      const reason = `${odds}, with ${stake} to lose and ${left} to find: draw.`;
      return { move: { type: 'draw' }, reason };
    }
    if (risk === 1) {
      return { move: { type: 'stop' }, reason: 'Only the encounter is left here, so stop.' };
    }
    if (mayPeek) {
      return {
        move: { type: 'peek' },
        reason: `${odds}, so have ${nameOf(kid.name)} look before drawing.`,
      };
    }
    return { move: { type: 'stop' }, reason: `${odds}, with ${stake} to lose: stop here.` };
  }

  /** What this Kid can expect from just one more card. */
  gainFromOne(kid: Kid): number {
    const next = nextCards(this.view.piles[defined(kid.place)]);
    const loss = total(atRisk(this.view, kid), this.#worth);
    return total(next, (card) => (isDanger(card) ? -loss : this.#worth(card))) / next.length;
  }

  nudge(): Advice<Lane> {
    const kid = best(this.view.kids, (each) => this.gainFromOne(each));
    if (this.gainFromOne(kid) <= 0) {
      return { move: { type: 'decline' }, reason: 'Every Kid has more to lose than to find.' };
    }
    const risk = percent(chanceOf(this.view.piles[defined(kid.place)], 'encounter'));
    const stake = atRisk(this.view, kid).length > 0 ? 'little' : 'nothing';
    return {
      move: { type: 'nudge', kid: kid.name },
      reason: `${nameOf(kid.name)} has ${stake} to lose, and the risk is ${risk}.`,
    };
  }

  /** What the rest of the Day would bring, less the cost of the encounters that it would add. */
  searchingOn(): { gain: number; more: number } {
    const { components, piles, kids, round } = this.view;
    const stored = cardsIn(piles.treehouse);
    const prospects = LOCATIONS.map((place) => this.prospect(place)).sort((a, b) => b - a);
    const left = DAY_ROUNDS - round;
    const perRound = KEPT * sum(kids.map((_, turn) => Math.max(0, nth(prospects, turn))));
    const added = encountersFor(components, stored.length + kids.length * left);
    const more = added - encountersFor(components, stored.length);
    return { gain: perRound * left - more * ENCOUNTER_COST * total(stored, this.#worth), more };
  }

  vote(): Advice<Lane> {
    const { gain, more } = this.searchingOn();
    const [night, left] = [gain <= 0, DAY_ROUNDS - this.view.round];
    const deck = `The treehouse holds ${plural(cardsIn(this.view.piles.treehouse).length, 'card')}`;
    const reason = night
      ? `${deck}, and what is left in town is not worth ${more > 0 ? 'another encounter at Night' : 'fetching'}.`
      : `${deck}, and the town has finds for ${plural(left, 'more round')}: search on.`;
    return { move: { type: 'vote', night }, reason };
  }
}
