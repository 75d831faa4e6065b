/** A World, its Key Location and that Location's holder share one id. */
export const WORLDS = ['banshee', 'ice', 'temple', 'castle', 'tower', 'island'] as const;
export const GEAR = ['axe', 'fire', 'food', 'hook', 'net', 'rope', 'shield', 'sword'] as const;
export const TREASURES = ['key', 'chalice', 'crown', 'ring', 'runesword', 'cobra'] as const;

export type World = (typeof WORLDS)[number];
export type Gear = (typeof GEAR)[number];
export type Treasure = (typeof TREASURES)[number];

export function byWorld<T>(value: (world: World, index: number) => T): Record<World, T> {
  const entries = WORLDS.map((world, index) => [world, value(world, index)]);
  return Object.fromEntries(entries) as Record<World, T>;
}

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];
export const SEATS = { min: 2, max: 6 };
/** The throws that open a dungeon or a Whirlpool, and the turns allowed for them. */
export const ESCAPE = { faces: [1, 8] as readonly number[], tries: 3 };
export const THROWS_TO_FLEE = 6;
export const QUICK_WIN = 8;
export const BRIDGE_SECTIONS = 6;
export const START = 'start';
export const VARIANTS = ['standard', 'quick'];
/** The options of the game's rule changes. */
export const OPTIONS = ['any-eight', 'hazard-now', 'swim-off'] as const;

/** From the left of the opened board. The flaps, 0 and 3, close over 1 and 2. */
export const COLUMN: Record<World, number> = {
  banshee: 1,
  ice: 2,
  temple: 0,
  castle: 1,
  tower: 2,
  island: 3,
};

export const isInside = (world: World): boolean => world !== 'banshee' && world !== 'ice';

/** The World on the other face of each flap. A Whirlpool is a hole between the two. */
export const REVERSE: Partial<Record<World, World>> = {
  banshee: 'temple',
  temple: 'banshee',
  ice: 'island',
  island: 'ice',
};

/** Where a fold sweeps the Adventurers of each World. */
export const SWEPT_TO = {
  banshee: 'castle',
  ice: 'tower',
  temple: 'banshee',
  castle: 'banshee',
  tower: 'ice',
  island: 'ice',
} as const satisfies Record<World, World>;
