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
export const OWN_CARDS = [
  ...UNIQUE_CARDS.zombie,
  ...UNIQUE_CARDS.vampire,
  ...UNIQUE_CARDS.werewolf,
] as const;
export const MONSTER_CARDS = ['ladder', 'mirror', 'disaster', 'cat', ...OWN_CARDS] as const;

export type Monster = (typeof MONSTERS)[number];
export type KidName = (typeof KIDS)[number];
export type Location = (typeof LOCATIONS)[number];
export type Place = (typeof PLACES)[number];
export type Weapon = (typeof WEAPONS)[number];
export type Item = (typeof ITEMS)[number];
export type Card = (typeof CARDS)[number];
export type Cards = readonly Card[];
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
export const isOwnCard = isOneOf(OWN_CARDS);
export const isDanger = isOneOf(['encounter', 'ambush']);

/** The sorts of card that an ability or an effect can be about. */
export type CardKind = 'items' | 'luck' | 'weapons';
export const IS_OF_KIND: Readonly<Record<CardKind, (card: Card) => card is Item>> = {
  items: isItem,
  luck: isCharm,
  weapons: isWeapon,
};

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
