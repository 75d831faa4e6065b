// Selectors for the parts of the drawing that figures and the demonstration point at.
import type { Place } from '#machines/misfortune-lane/cards.ts';
import { PLACE_NAMES } from '#machines/misfortune-lane/names.ts';

export const lot = (place: Place): string => `[aria-label^="${PLACE_NAMES[place]},"]`;
export const KID_BOARDS = '[aria-label="The Kids, oldest first"]';
/** Counted from 1, the oldest. */
export const kidBoard = (turn: number): string => `${KID_BOARDS} > li:nth-child(${turn})`;

export const OUR_TOWN = 'the drawing, the town’s names and decks, and the Kids’ ages';
export const OUR_VISIT = 'the drawing, the location’s name and deck, and the luck values';
export const OUR_CARDS = 'the drawing, the luck values and the Kids’ ages';
export const OUR_GAME =
  'the drawing, the town, the luck values, the Kids’ ages, and most of what the characters and Monster cards do';
