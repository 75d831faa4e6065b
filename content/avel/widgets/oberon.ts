import { arrange } from '#machines/avel/arrange.ts';
import { cellsOf } from '#machines/avel/backpack.ts';
import type { Components } from '#machines/avel/components.ts';
import type { Avel } from '#machines/avel/game.ts';
import { gearOf, isSlot } from '#machines/avel/gear.ts';
import { COLOURS, MAGIC, RIGHT, SHAPES, type Shape } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import { range } from '#machines/core/lists.ts';
import { ImpossibleTable, type Choices, type Field, type Scene } from '#machines/core/scene.ts';
import { capitalised } from '#machines/core/words.ts';
import { amount, coinsField, isChoosingAction, listField, NO_OR_YES } from './fields.ts';
import { numberField, picked, purpleFace, purpleField, saw } from './fields.ts';
import { itemsOf, rerollsGreen, tokensOf } from './pieces.ts';

const HAS = 'Simon has';

/** As many of a shape as one hero could wear and carry. */
function mostOf(components: Components, shape: Shape): Held[] {
  const { columns, rows } = components.backpack;
  return itemsOf(components, shape, rerollsGreen).filter(
    (held, index) =>
      (index + 1 - Number(isSlot(shape))) * cellsOf(components, held) <= columns * rows,
  );
}

const countField = (id: string, label: string, most: number, initial: number): Field =>
  numberField(id, label, range(most + 1), initial, HAS);

const hasMagic = (choices: Choices): boolean => choices.magic === '1';

export const oberon: Scene<Avel> = {
  title: 'Trading with Oberon',
  intro:
    'Fill Simon’s purse, gear and trophies, then try the trade. If something is missing, you are told what.',
  names: ['Simon'],
  calculator: true,
  fields: (components) => [
    listField(
      'offer',
      'On offer',
      MAGIC.map((item) => gearOf(components, item).name),
    ),
    purpleField(components, 'blank'),
    { ...coinsField('Coins', components, 2), group: HAS },
    ...SHAPES.map((shape) => {
      const id = capitalised(shape);
      return countField(id, `${id}s`, mostOf(components, shape).length, Number(shape === 'weapon'));
    }),
    ...COLOURS.map((colour) =>
      countField(
        colour,
        `Trophies, ${colour}`,
        tokensOf(components, colour).length,
        Number(colour !== 'green'),
      ),
    ),
    { ...listField('spirit', 'The coin spirit', NO_OR_YES), group: HAS },
    { ...listField('magic', 'Magical items', NO_OR_YES), group: HAS },
    ...MAGIC.map((item) => ({
      ...listField(item, gearOf(components, item).name, NO_OR_YES),
      group: 'His magical items',
      shown: hasMagic,
    })),
  ],
  position(choices, components) {
    const offer = picked(choices, 'offer', MAGIC);
    const magic = MAGIC.filter((item) => hasMagic(choices) && amount(choices, item));
    if (magic.includes(offer)) {
      throw new ImpossibleTable('Oberon cannot offer an item that Simon already has.');
    }
    const items = [
      ...magic.map((id) => ({ id, upgraded: false })),
      ...SHAPES.flatMap((shape) =>
        mostOf(components, shape).slice(0, amount(choices, capitalised(shape))),
      ),
    ];
    const trophies = COLOURS.flatMap((colour) =>
      tokensOf(components, colour).slice(0, amount(choices, colour)),
    );
    const spirits = amount(choices, 'spirit') ? (['coins'] as const) : [];
    return arrange({
      variant: spirits.length > 0 ? 'beast+oberon+titania' : 'beast+oberon',
      components,
      heroes: [{ tile: RIGHT, coins: amount(choices, 'coins'), items, trophies, spirits }],
      oberon: { tile: RIGHT, offer },
      script: { purple: [purpleFace(choices)] },
    });
  },
  next: (step) => (isChoosingAction(step) ? { type: 'trade' } : undefined),
  ends: (step) => saw(step, 'walked', 'moon'),
};
