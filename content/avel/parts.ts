// The parts of the drawing that figures keep and point at.

const part = (name: string): string => `[data-part="${name}"]`;

export const MAP = `${part('map')} .frame`;
export const TRACK = part('track');
export const BATTLE = part('battle');
export const ENEMIES = part('enemy');
export const GOALS = part('goals');
export const OFFERS = part('offers');
export const HERO = part('hero');

/** The tiles of the basic map, as `arrange` deals them. */
export const TILE = {
  castle: 0,
  glade: 1,
  market: 2,
  woods: 3,
  lake: 4,
  circles: 5,
  camp: 6,
  quarry: 7,
  alchemist: 8,
  village: 9,
  marsh: 10,
  crater: 11,
  forTwo: 12,
  forThree: 13,
  forFour: 14,
};
