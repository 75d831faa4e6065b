import { nth } from '#machines/core/lists.ts';
import type { Components } from './components-schema.ts';
import { FACES, SYMBOLS, type DieSymbol, type Effect } from './components.ts';

const times = (copies: number, symbol: DieSymbol): DieSymbol[] =>
  Array<DieSymbol>(copies).fill(symbol);
const after = (symbol: DieSymbol, steps = 1): DieSymbol =>
  nth(SYMBOLS, (SYMBOLS.indexOf(symbol) + steps) % SYMBOLS.length);

/** Each symbol with each of the symbols that lie these many steps after it. */
const pairs = (...steps: number[]): [DieSymbol, DieSymbol][] =>
  SYMBOLS.flatMap((one) => steps.map((step): [DieSymbol, DieSymbol] => [one, after(one, step)]));

const CHARACTERS: DieSymbol[] = ['sword', 'shield', 'key', 'torch'];

const ordeal = (size: number, symbol: DieSymbol): Components['ordeals'][number] => ({
  needs: times(size, symbol),
  banner: size > 3 ? after(symbol) : null,
});

const spell = (effect: Effect, needs: DieSymbol[]): Components['spells'][number] => ({
  effect,
  needs,
  banner: effect === 'gust' ? after(nth(needs, 0), 4) : null,
});

/** Every value here is a stand-in, and is stated in an entry. */
export const BOX: Components = {
  faces: [...FACES],
  characters: CHARACTERS,
  ordeals: [
    ...SYMBOLS.flatMap((symbol) => [3, 3, 3, 3, 4].map((size) => ordeal(size, symbol))),
    ...CHARACTERS.map((symbol) => ordeal(5, symbol)),
  ],
  spells: [
    ...pairs(1, 2, 3, 4).map(([one, other]) => spell('dragon', [one, one, one, other])),
    ...pairs(1, 2).map(([one, other]) => spell('gust', [one, one, other, other])),
    ...SYMBOLS.map((symbol) => spell('gust', times(3, symbol))),
    ...pairs(1, 2).map(([one, other]) => spell('curse', [one, one, one, other, other])),
    spell('curse', [...SYMBOLS]),
    spell('curse', [...SYMBOLS]),
  ],
  decks: {
    relaxed: [
      { heroes: 9, sorcerer: 10 },
      { heroes: 14, sorcerer: 8 },
      { heroes: 19, sorcerer: 8 },
    ],
    realTime: [
      { heroes: 9, sorcerer: 9 },
      { heroes: 14, sorcerer: 8 },
      { heroes: 21, sorcerer: 8 },
    ],
  },
  dragonStars: 2,
  reactions: { roll: 1100, other: 700 },
};
