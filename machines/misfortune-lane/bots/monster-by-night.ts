import { uniqBy } from 'es-toolkit/array';
import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, unique } from '#machines/core/lists.ts';
import { isDanger, isPower, type Card, type KidName, type MonsterCard } from '../cards.ts';
import { LUCK_PER_DAMAGE, NIGHT_ROUNDS, type Effect } from '../components.ts';
import { withDefence, withHealing, tally } from '../confront.ts';
import type { Lane } from '../game.ts';
import { withMirrorHanded, withoutCards } from '../inventory.ts';
import { aCard, CARD_NAMES, nameOf } from '../names.ts';
import type { Move } from '../moves.ts';
import { type PublicState } from '../state.ts';
import { cardInPlay, chaseable, returnableItems, isAimed, pickable, returns } from '../targets.ts';
import { strengthOf, luckCardsLost, type Strength } from '../targets.ts';
import { cardsIn, type View } from '../view.ts';
import { certainly } from '../suspicion.ts';
import { total, worthGiven, type Worth } from './worth.ts';

/** The chance that a given card is part of a given later attack. */
const REDRAWN = 0.2;

type Aim = Extract<Move, { type: 'take' | 'chase' }>;

/** The state after a card, and the move that picks the card's first target. */
interface Outcome {
  readonly state: PublicState;
  readonly move?: Aim;
}

function withTaken(state: PublicState, kid: KidName, cards: Card[], effect: Effect): PublicState {
  const next = withoutCards(state, kid, cards);
  return returns(effect) ? next : { ...next, vanished: [...next.vanished, ...cards] };
}

/** The Monster's thinking by Night: end the round with all the health that it can. */
export class MonsterNightPlanner {
  readonly #worth: Worth;

  constructor(readonly view: View) {
    this.#worth = worthGiven(view.components, certainly(defined(view.monster)));
  }

  /** Health after Confront, and the later damage that Vanished cards will never do. */
  #score(state: PublicState): number {
    const health = state.health - tally(state).damage;
    const later = (NIGHT_ROUNDS - state.round) * REDRAWN;
    const gone = total(state.vanished, this.#worth) / LUCK_PER_DAMAGE;
    return (health > 0 ? health : health - 100) + later * gone;
  }

  #aimed(state: PublicState, { effect, amount }: Strength): Outcome {
    const targets: [Aim, Card[]][] =
      effect === 'returnHand'
        ? chaseable(state).map((kid) => [{ type: 'chase', kid: kid.name }, returnableItems(kid)])
        : uniqBy(pickable(state, effect), ({ card }) => card)
            .sort((a, b) => this.#worth(b.card) - this.#worth(a.card))
            .slice(0, 3)
            .map((held) => [{ type: 'take', ...held }, [held.card]]);
    if (amount === 0 || targets.length === 0) return { state };
    const outcomes = targets.map(([move, cards]) => {
      const next = withTaken(state, move.kid, cards, effect);
      return { move, state: this.#aimed(next, { effect, amount: amount - 1 }).state };
    });
    return best(outcomes, (outcome) => this.#score(outcome.state));
  }

  #after(card: MonsterCard): PublicState {
    const { view } = this;
    if (!isPower(card)) return withMirrorHanded(view);
    const strength = strengthOf(view, card);
    const { effect, amount } = strength;
    if (isAimed(effect)) return this.#aimed(view, strength).state;
    if (effect === 'heal') return withHealing(view, amount);
    if (effect !== 'returnBestLuck' && effect !== 'vanishWorstLuck')
      return withDefence(view, strength);
    return view.kids.reduce<PublicState>(
      (now, kid) => withTaken(now, kid.name, luckCardsLost(view, kid, strength), effect),
      view,
    );
  }

  /** The card that leaves the Monster the most health after this attack, and the state after it. */
  strongest(): { card: MonsterCard; state: PublicState } {
    return best(
      unique(this.view.stash).map((card) => ({ card, state: this.#after(card) })),
      ({ state }) => state.health - tally(state).damage,
    );
  }

  /** The health that a card would usually save in a later round. */
  #laterWorth(card: MonsterCard): number {
    if (!isPower(card)) return 0.2;
    const { effect, amount } = strengthOf(this.view, card);
    if (effect === 'drain') return (0.7 * amount) / LUCK_PER_DAMAGE;
    if (effect === 'returnHand' || effect === 'cap') return 1.3;
    return (effect === 'heal' ? 0.85 : 0.6) * amount;
  }

  play(): Advice<Lane> {
    const { view } = this;
    const card = best(
      unique(view.stash),
      (each) => this.#score(this.#after(each)) - this.#laterWorth(each),
    );
    const after = this.#after(card);
    const [before, now] = [tally(view).damage, tally(after).damage];
    const name = CARD_NAMES[card];
    let reason = `Nothing is worth a strong card now, so spend the ${name} card.`;
    if (view.stash.length === 1) reason = `${name} is your last card, and you must play it.`;
    else if (before >= view.health && now >= after.health) reason = 'No card can save you now.';
    else if (now < before) reason = `${name} cuts this attack from ${before} damage to ${now}.`;
    else if (after.health > view.health)
      reason = `${name} brings you up to ${after.health} health.`;
    else if (after.vanished.length > view.vanished.length) {
      reason = `${name} thins the Kids’ deck for the rounds to come.`;
    }
    return { move: { type: 'play', card }, reason };
  }

  aim(): Advice<Lane> {
    const { view } = this;
    const card = defined(cardInPlay(view));
    const { effect } = strengthOf(view, isPower(card) ? card : 'cat');
    const outcome = this.#aimed(view, { effect, amount: view.aims });
    const move = defined(outcome.move);
    const target =
      move.type === 'take'
        ? `${nameOf(move.kid)}’s ${CARD_NAMES[move.card]}`
        : `what ${nameOf(move.kid)} holds`;
    const [before, now] = [tally(view).damage, tally(outcome.state).damage];
    const reason =
      now < before
        ? `Take ${target}, and the attack can fall from ${before} damage to ${now}.`
        : `No pick changes this attack, so take the best that you can: ${target}.`;
    return { move, reason };
  }

  hypnotise(): Advice<Lane> {
    const cards = cardsIn(this.view.piles.treehouse);
    const card = defined(cards[0]);
    const average = total(cards, this.#worth) / cards.length;
    // An Ambush with a thin deck under it would only hand the Kids their discards back.
    const recycles = card === 'ambush' && this.view.discards.length > cards.length;
    const discard = recycles || (!isDanger(card) && this.#worth(card) > 0.5 * average);
    const fate = recycles
      ? 'would only bring their discards back, so discard it'
      : discard
        ? 'would help the Kids, so discard it'
        : `${isDanger(card) ? 'ends the first Kid’s turn' : 'does the Kids little good'}, so leave it`;
    return { move: { type: 'hypnotise', discard }, reason: `Drawing ${aCard(card)} ${fate}.` };
  }
}
