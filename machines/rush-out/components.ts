export const SYMBOLS = ['sword', 'shield', 'key', 'torch', 'potion'] as const;
export const FACES = [...SYMBOLS, 'star'] as const;
export const EFFECTS = ['gust', 'curse', 'dragon'] as const;

export type DieSymbol = (typeof SYMBOLS)[number];
export type Face = (typeof FACES)[number];
export type Effect = (typeof EFFECTS)[number];

export const SEATS = { min: 3, max: 5 };
export const HERO_DICE = 3;
export const SORCERER_DICE = 5;
export const FACE_UP = 3;
export const MOST_COLOURS = 2;
export const STARS_TO_ACTIVATE = 2;
export const ROUNDS_TO_WIN = 2;
/** The dragon crosses the heroes' cards, and then reaches their deck. */
export const DRAGON_STEPS = FACE_UP + 1;
