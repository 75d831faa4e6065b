import { uniqBy } from 'es-toolkit/array';
import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, sum, unique } from '#machines/core/lists.ts';
import { isDanger, type Item, type MonsterCard } from '../cards.ts';
import { LUCK_PER_DAMAGE, NIGHT_ROUNDS, type Fate } from '../components.ts';
import { tally, withResistance } from '../confront.ts';
import { effectsOf, type Aimed, type Effect } from '../effects.ts';
import type { Lane } from '../game.ts';
import { withMirrorHanded, withoutCards } from '../inventory.ts';
import { aCard, CARD_NAMES, nameOf } from '../names.ts';
import type { Move } from '../moves.ts';
import { type PublicState } from '../state.ts';
import { chaseable, kidsMeant, pickable, seized, takingInPlay, type Loss } from '../targets.ts';
import { cardsIn, type View } from '../view.ts';
import { certainly } from '../suspicion.ts';
import { total, worthGiven, type Worth } from './worth.ts';

/** The chance that a given card is part of a given later attack. */
const REDRAWN = 0.2;
/** With more picks than this to come, it tries only the best card, or the search would not end. */
const DEEPEST = 4;

type Aim = Extract<Move, { type: 'take' | 'chase' }>;

/** The state after a card, and the move that picks the card's first target. */
interface Outcome {
  readonly state: PublicState;
  readonly move?: Aim;
}

export function withTaken(state: PublicState, { kid, cards }: Loss, fate: Fate): PublicState {
  const next = withoutCards(state, kid, cards);
  return fate === 'return' ? next : { ...next, vanished: [...next.vanished, ...cards] };
}

/** The health that an effect would usually save in a later round. */
export function laterWorth(effect: Effect): number {
  if (effect.effect === 'curse') return 0.2;
  if (effect.effect === 'drain') return (0.7 * effect.amount) / LUCK_PER_DAMAGE;
  if (effect.effect === 'chase' || effect.effect === 'cap') return 1.3;
  return (effect.effect === 'heal' ? 0.85 : 0.6) * effect.amount;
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

  /** The best that the Monster can do with a card's picks. */
  aimed(state: PublicState, effect: Aimed): Outcome {
    const { amount, fate } = effect;
    const targets: [Aim, Item[]][] =
      effect.effect === 'chase'
        ? chaseable(state, effect).map(({ kid, cards }) => [{ type: 'chase', kid }, cards])
        : uniqBy(pickable(state, effect), ({ card }) => card)
            .sort((a, b) => this.#worth(b.card) - this.#worth(a.card))
            .slice(0, amount > DEEPEST ? 1 : 3)
            .map((held) => [{ type: 'take', ...held }, [held.card]]);
    if (amount === 0 || targets.length === 0) return { state };
    const outcomes = targets.map(([move, cards]) => {
      const next = withTaken(state, { kid: move.kid, cards }, fate);
      return { move, state: this.aimed(next, { ...effect, amount: amount - 1 }).state };
    });
    return best(outcomes, (outcome) => this.#score(outcome.state));
  }

  #afterEffect(state: PublicState, effect: Effect): PublicState {
    switch (effect.effect) {
      case 'pick':
      case 'chase':
      case 'strike':
        return this.aimed(state, effect).state;
      case 'seize':
        return seized(state, effect).reduce(
          (now, loss) => withTaken(now, loss, effect.fate),
          state,
        );
      case 'curse':
        return withMirrorHanded(state, defined(kidsMeant(state, effect.whom)[0]).name);
      default:
        return withResistance(state, effect);
    }
  }

  /** The table after this card, aimed as well as it can be. */
  after(card: MonsterCard): PublicState {
    return effectsOf(this.view, card).reduce<PublicState>(
      (state, effect) => this.#afterEffect(state, effect),
      this.view,
    );
  }

  /** The card that leaves the Monster the most health after this attack, and the state after it. */
  strongest(): { card: MonsterCard; state: PublicState } {
    return best(
      unique(this.view.stash).map((card) => ({ card, state: this.after(card) })),
      ({ state }) => state.health - tally(state).damage,
    );
  }

  play(): Advice<Lane> {
    const { view } = this;
    const card = best(
      unique(view.stash),
      (each) => this.#score(this.after(each)) - sum(effectsOf(view, each).map(laterWorth)),
    );
    const after = this.after(card);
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
    const effect = view.phase === 'nightChase' ? 'chase' : 'pick';
    const outcome = this.aimed(view, { ...takingInPlay(view), effect, amount: view.aims });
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
