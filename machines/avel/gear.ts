import { range } from '#machines/core/lists.ts';
import type { Components, Side } from './components.ts';
import { SLOTS, type ItemId, type Magic, type Shape } from './pieces.ts';
import type { Held, Hero, PublicState } from './state.ts';

export type Form = Shape | 'boots' | 'book' | 'javelin' | 'ruby';

export interface Gear {
  readonly name: string;
  readonly shape: Form;
  readonly basic: Side;
  readonly upgraded?: Side | undefined;
}

const PLAIN: Side = { dice: [] };
const MAGIC_GEAR: Record<Magic, Gear> = {
  scepter: { name: 'Scepter of dreams', shape: 'weapon', basic: { dice: ['yellow', 'orange'] } },
  mixture: { name: 'Might mixture', shape: 'elixir', basic: PLAIN },
  aegis: {
    name: 'Aegis of the stars',
    shape: 'shield',
    basic: { dice: ['blue'], trick: { kind: 'add', symbols: ['defence', 'defence'] } },
  },
  silverHelmet: {
    name: 'Helmet of the Silver Lady',
    shape: 'helmet',
    basic: { dice: ['yellow'], trick: { kind: 'change', count: 1 } },
  },
  boots: { name: 'Seven-league boots', shape: 'boots', basic: PLAIN },
  book: { name: 'Book of the best advice', shape: 'book', basic: PLAIN },
  javelin: { name: 'Thunder javelin', shape: 'javelin', basic: PLAIN },
  ruby: { name: 'Phoenix’s ruby', shape: 'ruby', basic: PLAIN },
};

export function gearOf(components: Components, id: ItemId): Gear {
  const gear = typeof id === 'number' ? components.items[id] : MAGIC_GEAR[id];
  if (!gear) throw new Error(`There is no item ${id}`);
  return gear;
}

export function sideOf(components: Components, { id, upgraded }: Held): Side {
  const gear = gearOf(components, id);
  return (upgraded && gear.upgraded) || gear.basic;
}

export const holds = ({ items }: Hero, id: ItemId): boolean => items.some((held) => held.id === id);

export const wornIn = (components: Components, { items }: Hero, slot: Form): Held | undefined =>
  items.find(({ id }) => gearOf(components, id).shape === slot);

export const isSlot = (shape: Form): boolean => SLOTS.some((slot) => slot === shape);

export function isWorn(components: Components, hero: Hero, id: ItemId): boolean {
  const { shape } = gearOf(components, id);
  return shape === 'boots' || (isSlot(shape) && wornIn(components, hero, shape)?.id === id);
}

export const carried = (components: Components, hero: Hero): Held[] =>
  hero.items.filter(({ id }) => !isWorn(components, hero, id));

export const upgradable = (components: Components, { items }: Hero): Held[] =>
  items.filter(({ id, upgraded }) => !upgraded && gearOf(components, id).upgraded);

export function heals(components: Components, id: ItemId): boolean {
  const { shape, basic } = gearOf(components, id);
  return typeof id === 'number' && shape === 'elixir' && basic.dice.length === 0;
}

/** The bag holds every ordinary item that no hero does. */
export const bagOf = ({ components, heroes }: PublicState): number[] =>
  range(components.items.length).filter((id) => !heroes.some((hero) => holds(hero, id)));

export const withItem = (hero: Hero, held: Held): Hero => ({
  ...hero,
  items: [...hero.items, held],
});

export const withoutItem = (hero: Hero, id: ItemId): Hero => ({
  ...hero,
  items: hero.items.filter((held) => held.id !== id),
});

/** The hero with this item moved to the front, where it is worn. */
export const wearing = (hero: Hero, id: ItemId): Hero => ({
  ...hero,
  items: [...hero.items.filter((held) => held.id === id), ...withoutItem(hero, id).items],
});
