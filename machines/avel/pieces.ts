/** The kinds of thing in the box. Their values are in `box.ts`. */
export const COLOURS = ['blue', 'brown', 'green'] as const;
export const HERO_DICE = ['green', 'blue', 'orange', 'yellow'] as const;
export const MONSTER_DICE = ['black', 'purple'] as const;
export const DICE = [...HERO_DICE, ...MONSTER_DICE] as const;
export const FACES = ['attack', 'defence', 'spell', 'blank'] as const;
export const SIZES = ['small', 'big'] as const;
export const SLOTS = ['weapon', 'shield', 'helmet'] as const;
export const SHAPES = [...SLOTS, 'elixir'] as const;
export const SUPPLIES = ['wall', 'seal', 'trap'] as const;
export const DIFFICULTIES = ['easy', 'moderate', 'difficult'] as const;
export const MAPS = ['first-map', 'second-map'] as const;
export const SCENARIOS = ['jump-the-castle', 'precious-transport', 'moon-machines'] as const;
export const QUESTS = ['beast', 'moon-monster', ...SCENARIOS] as const;
export const MODES = ['oberon', 'titania', 'cruel-hunters'] as const;
export const POWERS = ['reroll', 'heal', 'move'] as const;
export const IMMEDIATE_EFFECTS = ['spitting', 'thunder', 'deceit', 'ally'] as const;
/** Clockwise, with the castle at the bottom of the map. */
export const DIRECTIONS = ['up', 'up-right', 'down-right', 'down', 'down-left', 'up-left'] as const;
// prettier-ignore
export const PERMANENT_EFFECTS = [
  'noArms', 'scales', 'fewerColoured', 'spikes', 'noElixirs', 'fewerGreen',
] as const;
export const PENALTIES = [...PERMANENT_EFFECTS, 'noWeapon', 'noShield', 'noHelmet'] as const;
// prettier-ignore
export const TILES = [
  'castle', 'glade', 'market', 'woods', 'lake', 'circles', 'camp', 'quarry', 'alchemist', 'village',
  'marsh', 'crags', 'wilderness', 'hideout', 'workshop',
] as const;
// prettier-ignore
export const MAGIC = [
  'scepter', 'mixture', 'aegis', 'silverHelmet', 'boots', 'book', 'javelin', 'ruby',
] as const;
// prettier-ignore
export const SPIRITS = [
  'coins', 'heal', 'stride', 'action', 'search', 'upgrade', 'push', 'slay', 'change', 'symbols',
  'blank', 'reroll',
] as const;
export const RANGED_ITEMS = ['javelin', 'ruby'] as const;

export type Colour = (typeof COLOURS)[number];
export type HeroDie = (typeof HERO_DICE)[number];
export type DieColour = (typeof DICE)[number];
export type Face = (typeof FACES)[number];
export type Size = (typeof SIZES)[number];
export type Shape = (typeof SHAPES)[number];
export type Supply = (typeof SUPPLIES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type QuestId = (typeof QUESTS)[number];
export type Scenario = (typeof SCENARIOS)[number];
export type Mode = (typeof MODES)[number];
export type Power = (typeof POWERS)[number];
export type Direction = (typeof DIRECTIONS)[number];
export type Penalty = (typeof PENALTIES)[number];
export type Tile = (typeof TILES)[number];
export type Magic = (typeof MAGIC)[number];
export type Spirit = (typeof SPIRITS)[number];

/** An ordinary item's place in the components, or a magical item's name. */
export type ItemId = number | Magic;

export const SEATS = { min: 1, max: 4 };
export const CLASHES = 3;
/** The dice of each hero colour in the box. */
export const DICE_OF_A_COLOUR = 2;
export const SPIRIT_PRICE = 2;
export const SPIRIT_COINS = 4;
/** Of a spirit, in characters. */
export const LONGEST_NAME = 20;

/** The four tiles that start face up are the first four of every map. */
export const [CASTLE, LEFT, MARKET, RIGHT] = [0, 1, 2, 3];
