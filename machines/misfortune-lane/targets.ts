// The cards and Kids that a Monster card can reach.
import { defined } from '#machines/core/defined.ts';
import { unique } from '#machines/core/lists.ts';
import { guardOf } from './abilities.ts';
import { IS_OF_KIND, isCharm, WEAKNESS, type Item } from './cards.ts';
import type { KidName, Location, MonsterCard } from './cards.ts';
import { LUCK_PER_DAMAGE, type Whom } from './components.ts';
import { effectOf, type Effect, type Seizure, type Taking } from './effects.ts';
import type { Kid, PublicState } from './state.ts';

export interface Held {
  readonly kid: KidName;
  readonly card: Item;
}

export interface Loss {
  readonly kid: KidName;
  readonly cards: Item[];
}

export function cardInPlay({ played }: PublicState): MonsterCard | undefined {
  return played.at(-1);
}

export function effectInPlay(state: PublicState): Effect | undefined {
  const card = cardInPlay(state);
  return card && effectOf(state, card);
}

/** What the card being aimed takes. */
export function takingInPlay(state: PublicState): Taking {
  const effect = effectInPlay(state);
  return defined(effect && 'fate' in effect ? effect : undefined);
}

export function kidsMeant({ kids }: PublicState, whom: Whom): readonly Kid[] {
  return whom === 'each' ? kids : whom === 'oldest' ? kids.slice(0, 1) : kids.slice(-1);
}

/** The cards of this Kid's that an effect is for, and that no ability guards. */
export function inReach(state: PublicState, kid: Kid, { cards, fate }: Taking): Item[] {
  return kid.inventory.filter(IS_OF_KIND[cards]).filter((card) => !guardOf(state, kid, card, fate));
}

export function pickable(state: PublicState, effect = effectInPlay(state)): Held[] {
  if (effect?.effect !== 'pick') return [];
  return state.kids.flatMap((kid) =>
    unique(inReach(state, kid, effect)).map((card) => ({ kid: kid.name, card })),
  );
}

function lossesOf(kids: readonly Kid[], lost: (kid: Kid) => Item[]): Loss[] {
  return kids
    .map((kid) => ({ kid: kid.name, cards: lost(kid) }))
    .filter(({ cards }) => cards.length > 0);
}

/** The Kids that the Monster may chase, and what each would lose. */
export function chaseable(state: PublicState, effect = effectInPlay(state)): Loss[] {
  if (effect?.effect !== 'chase') return [];
  return lossesOf(state.kids, (kid) => inReach(state, kid, effect));
}

/** What the Kids would lose if this card were aimed at this location. */
export function struck(state: PublicState, card: MonsterCard, at: Location): Loss[] {
  const effect = effectOf(state, card);
  if (effect.effect !== 'strike') return [];
  const visitors = state.kids.filter(({ place }) => place === at);
  return lossesOf(visitors, (kid) => inReach(state, kid, effect));
}

/** By Day every weapon ranks alike, or the order would give the Monster away. */
function rankOf({ components, night, monster }: PublicState, card: Item): number {
  if (isCharm(card)) return components.luck[card];
  return night && card !== WEAKNESS[defined(monster)] ? 0 : LUCK_PER_DAMAGE;
}

/** What the Kids lose to an effect that takes their best or lowest cards. */
export function seized(state: PublicState, effect: Seizure): Loss[] {
  const order = effect.which === 'best' ? -1 : 1;
  return lossesOf(kidsMeant(state, effect.whom), (kid) =>
    inReach(state, kid, effect)
      .sort((a, b) => order * (rankOf(state, a) - rankOf(state, b)))
      .slice(0, effect.amount),
  );
}
