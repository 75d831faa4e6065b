import { count, nth, unique } from '#machines/core/lists.ts';
import { capitalised, listed, plural } from '#machines/core/words.ts';
import type { DieSymbol, Effect, Face } from './components.ts';
import { siteOf, spotOf } from './places.ts';
import { SORCERER, type Card, type Place, type Site, type PublicState } from './state.ts';

export const CHARACTERS = ['Sorcerer', 'Knight', 'Dwarf', 'Thief', 'Ranger'] as const;

const ORDEAL_NAMES: Record<DieSymbol, string> = {
  sword: 'Troll',
  shield: 'Trap',
  key: 'Door',
  torch: 'Ghost',
  potion: 'Spider',
};

export const SPELL_NAMES: Record<Effect, string> = {
  gust: 'Gust',
  curse: 'Curse',
  dragon: 'Summons',
};

export const SLOTS = ['left', 'middle', 'right'];

export const faceName = (face: Face): string => capitalised(face);

/** "2 Swords and 1 Key". */
export function faceList(faces: readonly Face[]): string {
  const many = (face: Face): string => `${faceName(face)}${face === 'torch' ? 'es' : 's'}`;
  return listed(
    unique(faces).map((face) => plural(count(faces, face), faceName(face), many(face))),
  );
}

export function cardName({ effect, needs }: Card): string {
  return effect ? SPELL_NAMES[effect] : ORDEAL_NAMES[nth(needs, 0)];
}

/** "the left Troll", "the Coffer", "the Knight's Knapsack". */
export function siteName({ place, card }: Site): string {
  const spot = spotOf(place);
  if (spot.kind === 'dragon') return 'the Dragon tile';
  if (spot.kind === 'card') return `the ${SLOTS[spot.slot]} ${card ? cardName(card) : 'card'}`;
  return spot.owner === SORCERER ? 'the Coffer' : `the ${CHARACTERS[spot.owner]}’s Knapsack`;
}

export const placeName = (state: PublicState, place: Place): string =>
  siteName(siteOf(state, place));
