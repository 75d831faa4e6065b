// Oberon's prices, and what a hero has to pay them with, as a table counts them.
import { expand } from '#machines/core/lists.ts';
import type { Price } from '../names.ts';
import { COLOURS, SHAPES } from '../pieces.ts';
import { funds, unpaid } from '../purse.ts';

/** A colour stands for trophies of that colour. */
export const GOODS = ['coins', ...SHAPES, ...COLOURS] as const;

export type Good = (typeof GOODS)[number];
export type Goods = Readonly<Record<Good, number>>;

export interface Hand {
  readonly goods: Goods;
  readonly coinSpirit: boolean;
}

export const asPrice = (goods: Goods): Price => ({
  coins: goods.coins,
  items: expand(SHAPES, goods),
  trophies: expand(COLOURS, goods),
});

export function lacking(price: Price, { goods, coinSpirit }: Hand): Price | null {
  const coins = funds({ coins: goods.coins, spirits: coinSpirit ? ['coins'] : [] });
  return unpaid(price, { ...asPrice(goods), coins });
}
