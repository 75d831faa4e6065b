import { capitalised, plural } from '#machines/core/words.ts';
import { abilitiesOf } from './abilities.ts';
import { isJunk, type KidName, type Monster, type MonsterCard } from './cards.ts';
import type { Ability, Components } from './components.ts';
import { effectsOf, passiveOf, type CardContext, type Effect } from './effects.ts';
import { nameOf } from './names.ts';

const NOUNS = { items: 'item', luck: 'luck card', weapons: 'weapon' };
const WHOM = { each: 'each Kid', oldest: 'the oldest Kid', youngest: 'the youngest Kid' };
const WHEN = { always: '', day: 'by Day, ', night: 'at Night, ' };
const FATES = { return: 'Returned', vanish: 'Vanished', both: 'Returned or Vanished' };

/** To follow "best" or "first": "item", "2 items". */
const some = (amount: number, noun: string): string => (amount === 1 ? noun : plural(amount, noun));

function effectText(effect: Effect, night: boolean): string {
  const verb = 'fate' in effect ? capitalised(effect.fate) : '';
  const noun = 'cards' in effect ? NOUNS[effect.cards] : '';
  if (effect.effect === 'curse') return night ? `Give to ${WHOM[effect.whom]}.` : 'Put on a deck.';
  const { amount } = effect;
  switch (effect.effect) {
    case 'pick':
      return `${verb} ${plural(amount, `held ${noun}`)}.`;
    case 'chase':
      return `${verb} all the ${noun}s of ${plural(amount, 'Kid')}.`;
    case 'seize':
      return `${verb} ${WHOM[effect.whom]}’s ${effect.which} ${some(amount, noun)}.`;
    case 'strike':
      return `${verb} the ${noun}s found at a location, and shut it for ${plural(amount, 'round')}.`;
    case 'drain':
      return `Take ${amount} luck off this attack.`;
    case 'ward':
      return `Ignore ${plural(amount, 'weapon')} this round.`;
    case 'cap':
      return `Take at most ${amount} damage this round.`;
    case 'heal':
      return `Regain ${amount} health.`;
  }
}

/** What a Monster card says at this table. */
export function cardText(state: CardContext, card: MonsterCard): string {
  const text = effectsOf(state, card).map((effect) => effectText(effect, state.night));
  if (isJunk(card)) text.push(`It counts −${-state.components.luck[card]} luck.`);
  return text.join(' ');
}

export function passiveText(state: CardContext, monster: Monster): string {
  const { effect, amount } = passiveOf(state, monster);
  if (effect === 'hypnosis') return 'Reveal the top card, and choose whether to discard it.';
  if (effect === 'rot') return `Vanish the lowest ${some(amount, NOUNS.luck)} in the discard pile.`;
  if (effect === 'drain') return `Take ${amount} luck off the round’s attack.`;
  return effectText({ effect, amount }, true);
}

function clauseFor(ability: Ability, name: string, luckyBonus: number): string {
  const who = 'whom' in ability && ability.whom === 'everyone' ? 'each Kid' : name;
  const noun = 'cards' in ability ? NOUNS[ability.cards] : '';
  switch (ability.does) {
    case 'peek':
      return `once a round, ${name} may turn up the next card before risking it`;
    case 'nudge':
      return `once a round, ${name} may have any Kid draw one more card`;
    case 'keep':
      return `an encounter leaves ${who} the first ${some(ability.amount, noun)} drawn`;
    case 'guard':
      return `${who}’s ${noun}s cannot be ${FATES[ability.against]} by the Monster`;
    case 'ignoreBadLuck':
      return `ladders and broken mirrors cost ${who} no luck`;
    default: {
      const held = { attack: '', hand: ` if holding any ${noun}`, card: ` for each ${noun} held` };
      const what = ability.does === 'addLuck' ? 'luck' : 'damage';
      return `${name} adds ${ability.amount ?? luckyBonus} ${what} in Confront${held[ability.per]}`;
    }
  }
}

/** What a Kid's card says. */
export function abilityText(components: Components, kid: KidName): string {
  const sentences = abilitiesOf(components, kid).map((ability) => {
    const when = 'when' in ability ? WHEN[ability.when] : '';
    return capitalised(`${when}${clauseFor(ability, nameOf(kid), components.luckyBonus)}.`);
  });
  return sentences.join(' ') || 'No ability.';
}
