import { unique } from '#machines/core/lists.ts';
import { isCharm, isItem, isPower, isWeapon, type Card, type Item } from './cards.ts';
import type { KidName, Location, MonsterCard, Power } from './cards.ts';
import type { Effect } from './components.ts';
import { forKidCount, type Kid, type PublicState } from './state.ts';

export interface Strength {
  readonly effect: Effect;
  readonly amount: number;
}

export interface Held {
  readonly kid: KidName;
  readonly card: Item;
}

/** The effects for which the Monster picks held cards, and the cards that each can pick. */
const PICKS: Partial<Record<Effect, (card: Card) => card is Item>> = {
  returnItems: isItem,
  vanishItems: isItem,
  vanishLuck: isCharm,
  vanishWeapons: isWeapon,
};

/** Whether the Monster goes on to choose cards or a Kid for this effect. */
export const isAimed = (effect: Effect): boolean => effect in PICKS || effect === 'returnHand';

export function strengthOf(state: PublicState, card: Power): Strength {
  const { effect, amount } = state.components.powers[card];
  return { effect, amount: forKidCount(state, amount) };
}

export function cardInPlay({ played }: PublicState): MonsterCard | undefined {
  return played.at(-1);
}

export function effectInPlay(state: PublicState): Effect | undefined {
  const card = cardInPlay(state);
  return card && isPower(card) ? state.components.powers[card].effect : undefined;
}

export function returns(effect: Effect): boolean {
  return effect.startsWith('return');
}

/** Whether a Kid's ability keeps this card from this effect. */
export function isProtected({ name }: Kid, card: Card, effect: Effect): boolean {
  return returns(effect) ? name === 'pip' : name === 'stan' && isWeapon(card);
}

export function pickable(state: PublicState, effect = effectInPlay(state)): Held[] {
  const fits = effect && PICKS[effect];
  if (!fits) return [];
  return state.kids.flatMap((kid) =>
    unique(kid.inventory.filter(fits))
      .filter((card) => !isProtected(kid, card, effect))
      .map((card) => ({ kid: kid.name, card })),
  );
}

/** What a Kid loses to a Monster card that Returns all of their items. */
export function returnableItems(kid: Kid): Item[] {
  return kid.inventory.filter(isItem).filter((card) => !isProtected(kid, card, 'returnHand'));
}

/** The held items that this card would Return if it were aimed at this location. */
export function struckItems({ kids }: PublicState, card: MonsterCard, at: Location): Item[] {
  return kids.filter(({ place }) => card === 'disaster' && place === at).flatMap(returnableItems);
}

export function chaseable({ kids }: PublicState): Kid[] {
  return kids.filter((kid) => returnableItems(kid).length > 0);
}

/** The luck cards that a Kid loses to an effect which takes each Kid's best or lowest. */
export function luckCardsLost(
  { components }: PublicState,
  kid: Kid,
  { effect, amount }: Strength,
): Card[] {
  const { luck } = components;
  const order = effect === 'returnBestLuck' ? -1 : 1;
  return kid.inventory
    .filter(isCharm)
    .filter((card) => !isProtected(kid, card, effect))
    .sort((a, b) => order * (luck[a] - luck[b]))
    .slice(0, amount);
}
