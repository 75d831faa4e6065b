import { percent } from '#machines/core/words.ts';
import { isWeapon, WEAKNESS, type Card, type Place } from '#machines/misfortune-lane/cards.ts';
import type { Event } from '#machines/misfortune-lane/state.ts';
import type { Phase } from '#machines/misfortune-lane/statechart.ts';
import { chanceOf, type View } from '#machines/misfortune-lane/view.ts';

export function isIn({ phase }: View, ...phases: Phase[]): boolean {
  return phases.includes(phase);
}

/** Whether it is a Kid's turn to search. */
export function isSearching(view: View): boolean {
  return isIn(view, 'daySearch', 'dayPress', 'nightSearch', 'nightPress');
}

export function isInvestigating(view: View): boolean {
  return isSearching(view) || isIn(view, 'daySally', 'nightSally');
}

export function isUseless({ night, monster }: View, card: Card): boolean {
  return night && !!monster && isWeapon(card) && card !== WEAKNESS[monster];
}

/** The chance that the next card here ends a Kid's turn. */
export function riskAt({ piles }: View, place: Place): string {
  return percent(chanceOf(piles[place], 'encounter') + chanceOf(piles[place], 'ambush'));
}

export function lastOf<Type extends Event['type']>(
  events: readonly Event[],
  type: Type,
): (Event & { type: Type }) | undefined {
  return events.findLast((event): event is Event & { type: Type } => event.type === type);
}
