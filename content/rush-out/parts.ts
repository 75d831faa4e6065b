// Selectors for the parts of the drawing that figures and the demonstration point at.

export const DUNGEON = '.dungeon';
export const SPELLS = '.lair .cards';
export const ORDEALS = '.dungeon .cards';
export const HERO_MATS = '.dungeon .mats';
export const HEROES_DECK = '.dungeon .pile';
export const DRAGON = '.dungeon .dragon';

/** A card or tile, by the start of its name: "Left Troll". */
export const named = (name: string): string => `button[aria-label^="${name}"]`;
export const mat = (seat: number): string =>
  seat === 0 ? '.lair .mat' : `.dungeon .mat:nth-child(${seat})`;

export const OUR_CARDS = 'the drawing, the cards and decks, the characters and the dice’s symbols';
export const OUR_TILES = 'the drawing, the creatures and the characters';
