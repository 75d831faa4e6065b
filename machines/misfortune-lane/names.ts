import { count, unique } from '#machines/core/lists.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import type { Card, KidName, Monster, MonsterCard, Place } from './cards.ts';
import type { Passive } from './components.ts';

export const PLACE_NAMES: Record<Place, string> = {
  graveyard: 'Graveyard',
  chapel: 'Chapel',
  lodge: 'Lodge',
  museum: 'Museum',
  school: 'School',
  store: 'Store',
  fair: 'Fair',
  treehouse: 'Treehouse',
};

export const CARD_NAMES: Record<Card | MonsterCard, string> = {
  penny: 'Penny',
  clover: 'Clover',
  horseshoe: 'Horseshoe',
  rabbit: 'Rabbit’s Foot',
  shovel: 'Shovel',
  water: 'Holy Water',
  blunderbuss: 'Blunderbuss',
  ladder: 'Ladder',
  mirror: 'Broken Mirror',
  encounter: 'Encounter',
  ambush: 'Ambush',
  cat: 'Black Cat',
  disaster: 'Disaster',
  bite: 'Bite',
  horde: 'Horde',
  stench: 'Stench',
  rise: 'Rise Again',
  mesmerise: 'Mesmerise',
  swarm: 'Bat Swarm',
  mist: 'Mist Form',
  feast: 'Feast',
  shred: 'Shred',
  pounce: 'Pounce',
  hide: 'Thick Hide',
  moon: 'Full Moon',
};

export const PASSIVE_NAMES: Record<Passive, string> = {
  rot: 'Rot',
  hypnosis: 'Hypnosis',
  drain: 'Howl',
  ward: 'Ward',
  cap: 'Toughness',
  heal: 'Healing',
};

export const nameOf = (who: KidName | Monster): string => capitalised(who);

/** "a Clover", "the Ambush", "Holy Water". */
export function aCard(card: Card | MonsterCard): string {
  const name = CARD_NAMES[card];
  if (card === 'water') return name;
  if (card === 'ambush') return `the ${name}`;
  return `${card === 'encounter' ? 'an' : 'a'} ${name}`;
}

/** "a Clover and Shovel ×2". */
export function cardList(cards: readonly (Card | MonsterCard)[]): string {
  const parts = unique(cards).map((card) => {
    const copies = count(cards, card);
    return copies > 1 ? `${CARD_NAMES[card]} ×${copies}` : aCard(card);
  });
  return listed(parts) || 'nothing';
}
