// What a Monster card does at this table. Rules and bots go by the effect, never by the card's name.
import { FIRST_CARDS } from './box.ts';
import type { CardKind, Monster, MonsterCard } from './cards.ts';
import type { Fate, Passive, Whom, WrittenEffect } from './components.ts';
import { forKidCount, type PublicState } from './state.ts';

export type CardContext = Pick<PublicState, 'components' | 'seats' | 'night'>;

export interface Taking {
  readonly fate: Fate;
  readonly cards: CardKind;
}

/** The Monster picks this many cards, or Kids. A strike shuts a location for this many rounds. */
export interface Aimed extends Taking {
  readonly effect: 'pick' | 'chase' | 'strike';
  readonly amount: number;
}

export interface Seizure extends Taking {
  readonly effect: 'seize';
  readonly whom: Whom;
  readonly which: 'best' | 'lowest';
  readonly amount: number;
}

/** The card itself goes on a deck by Day, and into a Kid's hand at Night. */
export interface Curse {
  readonly effect: 'curse';
  readonly whom: Whom;
}

export interface Resistance {
  readonly effect: 'drain' | 'ward' | 'cap' | 'heal';
  readonly amount: number;
}

export type Effect = Aimed | Seizure | Curse | Resistance;

const EACH_KIDS_LUCK = { effect: 'seize', cards: 'luck', whom: 'each' } as const;

/** Common effects have a short form, which our cards use. */
const READY_MADE = {
  returnItems: { effect: 'pick', fate: 'return', cards: 'items' },
  vanishItems: { effect: 'pick', fate: 'vanish', cards: 'items' },
  vanishLuck: { effect: 'pick', fate: 'vanish', cards: 'luck' },
  vanishWeapons: { effect: 'pick', fate: 'vanish', cards: 'weapons' },
  returnHand: { effect: 'chase', fate: 'return', cards: 'items' },
  returnBestLuck: { ...EACH_KIDS_LUCK, fate: 'return', which: 'best' },
  vanishWorstLuck: { ...EACH_KIDS_LUCK, fate: 'vanish', which: 'lowest' },
} as const;

type Written = WrittenEffect | (Curse & Pick<WrittenEffect, 'also'>);

const isReadyMade = (
  written: Written,
): written is Extract<Written, { effect: keyof typeof READY_MADE }> => written.effect in READY_MADE;

function writtenOn({ components, night }: CardContext, card: MonsterCard): Written {
  const { powers, sharedCards = FIRST_CARDS.sharedCards } = components;
  const { mirror, disaster, nightCat = powers.cat } = sharedCards;
  if (card === 'ladder') return { effect: 'curse', whom: 'oldest' };
  if (card === 'mirror') return { effect: 'curse', ...mirror };
  if (card === 'disaster') return disaster;
  return card === 'cat' && night ? nightCat : powers[card];
}

function atTable(state: CardContext, written: Written): Effect {
  if (written.effect === 'curse') return written;
  if (written.effect === 'strike') return { ...written, amount: state.components.disasterRounds };
  const amount = forKidCount(state, written.amount);
  return isReadyMade(written) ? { ...READY_MADE[written.effect], amount } : { ...written, amount };
}

/** The card's main effect, which is the only one that may need aiming. */
export function effectOf(state: CardContext, card: MonsterCard): Effect {
  return atTable(state, writtenOn(state, card));
}

/** All that a card does, in order, with its main effect last. By Day there is no attack to resist. */
export function effectsOf(state: CardContext, card: MonsterCard): Effect[] {
  const written = writtenOn(state, card);
  const extras = (written.also ?? []).filter(({ effect }) => state.night || effect === 'seize');
  return [...extras, written].map((each) => atTable(state, each));
}

/** A power with no strength given, as the Vampire's Hypnosis needs none, has a strength of 1. */
export function passiveOf(
  state: CardContext,
  monster: Monster,
): { readonly effect: Passive; readonly amount: number } {
  const { passivePowers = FIRST_CARDS.passivePowers, passives } = state.components;
  const amount = forKidCount(state, passives[monster] ?? [1, 1, 1]);
  return { effect: passivePowers[monster], amount };
}
