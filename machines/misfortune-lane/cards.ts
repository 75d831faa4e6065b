export const MONSTERS = ['zombie', 'vampire', 'werewolf'] as const;
export const KIDS = ['nora', 'stan', 'gus', 'sally', 'mabel', 'theo', 'pip'] as const;
// prettier-ignore
export const LOCATIONS = [
  'graveyard', 'chapel', 'lodge', 'museum', 'school', 'store', 'fair',
] as const;
export const PLACES = [...LOCATIONS, 'treehouse'] as const;

export const CHARMS = ['penny', 'clover', 'horseshoe', 'rabbit'] as const;
export const WEAPONS = ['shovel', 'water', 'blunderbuss'] as const;
/** What the Kids come for: luck cards and weapons. */
export const ITEMS = [...WEAPONS, ...CHARMS] as const;
export const JUNK = ['ladder', 'mirror'] as const;
/** All that can be in a deck. */
export const CARDS = [...ITEMS, ...JUNK, 'encounter', 'ambush'] as const;

export const UNIQUE_CARDS = {
  zombie: ['bite', 'horde', 'stench', 'rise'],
  vampire: ['mesmerise', 'swarm', 'mist', 'feast'],
  werewolf: ['shred', 'pounce', 'hide', 'moon'],
} as const;
export const SHARED_CARDS = ['ladder', 'mirror', 'cat', 'disaster'] as const;
/** The Monster cards that act at once, rather than being put somewhere. */
// prettier-ignore
export const POWERS = [
  'cat', ...UNIQUE_CARDS.zombie, ...UNIQUE_CARDS.vampire, ...UNIQUE_CARDS.werewolf,
] as const;
export const MONSTER_CARDS = ['ladder', 'mirror', 'disaster', ...POWERS] as const;

export type Monster = (typeof MONSTERS)[number];
export type KidName = (typeof KIDS)[number];
export type Location = (typeof LOCATIONS)[number];
export type Place = (typeof PLACES)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Item = (typeof ITEMS)[number];
export type Card = (typeof CARDS)[number];
export type Cards = readonly Card[];
export type Power = (typeof POWERS)[number];
export type MonsterCard = (typeof MONSTER_CARDS)[number];

export const WEAKNESS: Readonly<Record<Monster, Weapon>> = {
  zombie: 'shovel',
  vampire: 'water',
  werewolf: 'blunderbuss',
};

function isOneOf<T extends string>(kinds: readonly T[]): (card: string) => card is T {
  const set = new Set<string>(kinds);
  return (card): card is T => set.has(card);
}

export const isCharm = isOneOf(CHARMS);
export const isWeapon = isOneOf(WEAPONS);
export const isItem = isOneOf(ITEMS);
export const isJunk = isOneOf(JUNK);
export const isPower = isOneOf(POWERS);
export const isDanger = isOneOf(['encounter', 'ambush']);

/** The Monster that each weapon among these cards hurts. */
export function hurtBy(cards: readonly Card[]): Monster[] {
  return MONSTERS.flatMap((monster) =>
    cards.filter((card) => card === WEAKNESS[monster]).map(() => monster),
  );
}

/** In a fixed order, which tells nothing of the order that they came in. */
export function sorted(cards: readonly Card[]): Card[] {
  return CARDS.flatMap((kind) => cards.filter((card) => card === kind));
}
