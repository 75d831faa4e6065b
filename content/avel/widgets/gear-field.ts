import { uniqBy } from 'es-toolkit/array';
import type { Components } from '#machines/avel/components.ts';
import { gearOf } from '#machines/avel/gear.ts';
import type { Shape } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import type { Choices, Field } from '#machines/core/scene.ts';
import { capitalised } from '#machines/core/words.ts';
import { itemText } from '#src/games/avel/words.ts';
import { amount, listField } from './fields.ts';
import { itemsOf } from './pieces.ts';

/** Either side of every item of a shape, after those that a scene puts first. */
export function everySide(components: Components, shape: Shape, first: readonly Held[]): Held[] {
  const all = itemsOf(components, shape).flatMap((held) => [held, { ...held, upgraded: true }]);
  const sides = [...first, ...all].map(({ id, upgraded }) => ({
    id,
    upgraded: upgraded && !!gearOf(components, id).upgraded,
  }));
  return uniqBy(sides, ({ id, upgraded }) => `${id} ${upgraded}`);
}

/** What a hero wears in one place: one of these, or nothing. */
export function gearField(components: Components, shape: Shape, sides: readonly Held[]): Field {
  const label = (held: Held): string =>
    `${gearOf(components, held.id).name}${held.upgraded ? ', upgraded' : ''}`;
  return {
    ...listField(shape, capitalised(shape), [...sides.map(label), 'none']),
    note: (choices) => worn(choices, shape, sides).map((held) => itemText(components, held))[0],
  };
}

export const worn = (choices: Choices, shape: Shape, sides: readonly Held[]): Held[] =>
  sides.filter((_, index) => index === amount(choices, shape));
