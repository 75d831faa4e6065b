import { plural } from '#machines/core/words.ts';
import { isPower, type KidName, type Monster, type MonsterCard } from './cards.ts';
import type { Components, Effect } from './components.ts';
import { forKidCount, type PublicState } from './state.ts';

type CardContext = Pick<PublicState, 'components' | 'seats' | 'night'>;

const luckCards = (amount: number): string => (amount === 1 ? 'luck card' : `${amount} luck cards`);

const EFFECT_TEXT: Record<Effect, (amount: number) => string> = {
  returnItems: (amount) => `Return ${plural(amount, 'held item')}.`,
  vanishItems: (amount) => `Vanish ${plural(amount, 'held item')}.`,
  vanishLuck: (amount) => `Vanish ${plural(amount, 'held luck card')}.`,
  vanishWeapons: (amount) => `Vanish ${plural(amount, 'held weapon')}.`,
  returnHand: (amount) => `Return all the items of ${plural(amount, 'Kid')}.`,
  returnBestLuck: (amount) => `Return each Kid’s best ${luckCards(amount)}.`,
  vanishWorstLuck: (amount) => `Vanish each Kid’s lowest ${luckCards(amount)}.`,
  drain: (amount) => `Take ${amount} luck off this attack.`,
  ward: (amount) => `Ignore ${plural(amount, 'weapon')} this round.`,
  cap: (amount) => `Take at most ${amount} damage this round.`,
  heal: (amount) => `Regain ${amount} health.`,
};

/** What a Monster card says at this table. */
export function cardText(state: CardContext, card: MonsterCard): string {
  const { powers, luck, disasterRounds } = state.components;
  if (isPower(card))
    return EFFECT_TEXT[powers[card].effect](forKidCount(state, powers[card].amount));
  if (card === 'disaster') {
    return `Return a location’s finds, and shut it for ${plural(disasterRounds, 'round')}.`;
  }
  const where = state.night ? 'Give to the oldest Kid' : 'Put on a deck';
  return `${where}. It counts −${-luck[card]} luck.`;
}

export function passiveText(state: CardContext, monster: Monster): string {
  if (monster === 'vampire') return 'Reveal the top card, and choose whether to discard it.';
  const amount = forKidCount(state, state.components.passives[monster]);
  return monster === 'zombie'
    ? `Vanish the lowest ${luckCards(amount)} in the discard pile.`
    : `Take ${amount} luck off the round’s attack.`;
}

export function abilityText({ luckyBonus }: Components, kid: KidName): string {
  return {
    nora: 'Once a round, she may turn up her next card before she risks it.',
    stan: 'His weapons cannot be Vanished.',
    gus: 'An encounter leaves him the first item that he drew.',
    sally: 'Once a round, she may have any Kid draw one more card.',
    mabel: `She adds ${luckyBonus} luck in Confront if she holds a luck card.`,
    theo: 'A ladder or broken mirror costs no luck while he holds it.',
    pip: 'The Monster’s cards cannot Return his items.',
  }[kid];
}
