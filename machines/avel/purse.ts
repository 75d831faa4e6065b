import { nth, withoutOne } from '#machines/core/lists.ts';
import { gearOf } from './gear.ts';
import type { Price } from './names.ts';
import { SPIRIT_COINS, type Magic } from './pieces.ts';
import type { Hero, PublicState } from './state.ts';

/** What a hero can spend. The coin spirit counts as its 4 coins. */
export const funds = ({ coins, spirits }: Pick<Hero, 'coins' | 'spirits'>): number =>
  coins + (spirits.includes('coins') ? SPIRIT_COINS : 0);

/** What a hero could pay with: funds, the shapes of ordinary items, and the colours of trophies. */
export interface Means {
  readonly coins: number;
  readonly items: readonly string[];
  readonly trophies: Price['trophies'];
}

/** The part of a price that these means do not cover, or `null` if they cover it all. */
export function unpaid(price: Price, { coins, items, trophies }: Means): Price | null {
  const lacking = {
    coins: Math.max(0, price.coins - coins),
    items: items.reduce<Price['items']>(
      (rest, shape) => withoutOne(rest, shape as Price['items'][number]),
      price.items,
    ),
    trophies: trophies.reduce(withoutOne, price.trophies),
  };
  return lacking.coins + lacking.items.length + lacking.trophies.length > 0 ? lacking : null;
}

/** The part of Oberon's price that a hero lacks, or `null` if they have it all. */
export function shortfall({ components }: PublicState, hero: Hero, item: Magic): Price | null {
  return unpaid(components.oberon[item], {
    coins: funds(hero),
    items: hero.items.flatMap(({ id }) =>
      typeof id === 'number' ? gearOf(components, id).shape : [],
    ),
    trophies: hero.trophies.map((token) => nth(components.monsters, token).colour),
  });
}
