import { nth, withoutOne } from '#machines/core/lists.ts';
import { gearOf } from './gear.ts';
import type { Price } from './names.ts';
import { SPIRIT_COINS, type Magic } from './pieces.ts';
import type { Hero, PublicState } from './state.ts';

/** What a hero can spend. The coin spirit counts as its 4 coins. */
export const funds = ({ coins, spirits }: Hero): number =>
  coins + (spirits.includes('coins') ? SPIRIT_COINS : 0);

/** The part of Oberon's price that a hero lacks, or `null` if they have it all. */
export function shortfall({ components }: PublicState, hero: Hero, item: Magic): Price | null {
  const price = components.oberon[item];
  const shapes = hero.items.flatMap(({ id }) =>
    typeof id === 'number' ? gearOf(components, id).shape : [],
  );
  const colours = hero.trophies.map((token) => nth(components.monsters, token).colour);
  const lacking = {
    coins: Math.max(0, price.coins - funds(hero)),
    items: shapes.reduce(
      (rest, shape) => withoutOne(rest, shape as Price['items'][number]),
      price.items,
    ),
    trophies: colours.reduce(withoutOne, price.trophies),
  };
  return lacking.coins + lacking.items.length + lacking.trophies.length > 0 ? lacking : null;
}
