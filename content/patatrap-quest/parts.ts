// Selectors for the parts of the drawing that figures and the demonstration point at.

export const door = (space: number): string => `[aria-label^="Trapdoor ${space + 1},"]`;
export const TOWER = '[aria-label*="’s tower"]';
export const BOARDS = '[aria-label="Character boards"]';

export const OUR_CASTLE = 'the drawing, and where the torches and side towers stand';
