// A scene asks for pieces by what they do, and gets the nearest that the reader's box has.
import type { Components, Item } from '#machines/avel/components.ts';
import { DICE, type Colour, type DieColour, type Face, type Shape } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import type { Script } from '#machines/core/chance.ts';
import { nth, range } from '#machines/core/lists.ts';
import { ImpossibleTable, nearestFirst } from '#machines/core/scene.ts';

type Wish = (item: Item) => boolean;

export const addsAgainst =
  (colour: Colour): Wish =>
  ({ basic: { trick } }) =>
    trick?.kind === 'add' && trick.against === colour;

export const worksAgainst =
  (colour: Colour): Wish =>
  ({ basic }) =>
    basic.trick?.against === colour;

export const rerollsGreen: Wish = ({ basic: { trick } }) =>
  trick?.kind === 'reroll' && !!trick.dice?.includes('green');

/** Every item of a shape, with those that meet the wish first. */
export function itemsOf({ items }: Components, shape: Shape, wish: Wish = () => true): Held[] {
  const all = items.flatMap((item, id) => (item.shape === shape ? { id, item } : []));
  return nearestFirst(all, [({ item }) => !wish(item)]).map(({ id }) => ({ id, upgraded: false }));
}

/** Every monster token of a colour. The cruel hunters are left in the box. */
export const tokensOf = ({ monsters }: Components, colour: Colour): number[] =>
  range(monsters.length).filter(
    (token) => monsters[token]?.colour === colour && monsters[token].kind !== 'hunter',
  );

/** The monster most like a small one of this colour and toughness, other than those taken. */
export function monsterLike(
  { monsters }: Components,
  colour: Colour,
  toughness: number,
  taken: readonly number[] = [],
): number {
  const free = monsters.flatMap((monster, token) =>
    monster.kind === 'hunter' || taken.includes(token) ? [] : { ...monster, token },
  );
  const [nearest] = nearestFirst(free, [
    (each) => each.colour !== colour,
    (each) => each.kind !== 'small',
    (each) => Math.abs(each.toughness - toughness),
  ]);
  if (!nearest) throw new ImpossibleTable('This box has too few monsters.');
  return nearest.token;
}

/** From the face that does least to the one that does most. */
const BY_STRENGTH: readonly Face[] = ['blank', 'defence', 'spell', 'attack'];

/** These rolls, with the nearest face in place of any that a die lacks. */
export function rolls({ dice }: Components, wished: Partial<Record<DieColour, Face[]>>): Script {
  const nearest = (die: DieColour, face: Face): Face => {
    const gap = (other: Face): number =>
      Math.abs(BY_STRENGTH.indexOf(other) - BY_STRENGTH.indexOf(face));
    return nth(nearestFirst<Face>(dice[die], [gap]), 0);
  };
  return Object.fromEntries(
    DICE.flatMap((die) => (wished[die] ? [[die, wished[die].map((f) => nearest(die, f))]] : [])),
  );
}
