import { arrange } from '#machines/avel/arrange.ts';
import type { Components } from '#machines/avel/components.ts';
import type { Avel } from '#machines/avel/game.ts';
import { gearOf } from '#machines/avel/gear.ts';
import type { Shape } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import { range } from '#machines/core/lists.ts';
import type { Scene } from '#machines/core/scene.ts';
import { PENALTY_TEXTS } from '#src/games/avel/words.ts';
import { amount, isOver, listField, NAMES, preferring, saw } from './fields.ts';
import { tileField, toughnessField } from './fields.ts';
import { everySide, gearField, worn } from './gear-field.ts';
import { addsAgainst, itemsOf, rolls, worksAgainst } from './pieces.ts';

/** What Warner may wear in each place, beginning with what he has in the rulebook's example. */
function wardrobe(components: Components): [Shape, Held[]][] {
  const basic = (shape: Shape, wish: Parameters<typeof itemsOf>[2]): Held[] =>
    itemsOf(components, shape, wish).slice(0, 1);
  const upgraded: typeof basic = (shape, wish) =>
    basic(shape, wish).map((held) => ({ ...held, upgraded: true }));
  const first: [Shape, Held[]][] = [
    ['weapon', upgraded('weapon', addsAgainst('blue'))],
    ['helmet', upgraded('helmet', worksAgainst('green'))],
    [
      'shield',
      [
        ...basic('shield', addsAgainst('brown')),
        ...basic('shield', addsAgainst('green')),
        ...upgraded('shield', addsAgainst('blue')),
      ],
    ],
  ];
  return first.map(([shape, sides]) => [shape, everySide(components, shape, sides)]);
}

const EFFECTS = {
  spitting: 'Spitting',
  thunder: 'Thunderous attack',
  deceit: 'Deceitful hit',
  ally: 'Ally from inside',
};

export const clash: Scene<Avel> = {
  title: 'Battling the Moon Monster',
  intro:
    'Warner fights the two clashes of the rulebook’s example. Then change the token, and see what it does to his dice.',
  names: ['Warner'],
  fields: (components) => [
    listField(
      'token',
      'Permanent effect',
      components.moonMonster.permanent.map(
        ({ colour, effect }) => `${colour}: ${PENALTY_TEXTS[effect]}`,
      ),
      3,
    ),
    ...wardrobe(components).map(([shape, sides]) => gearField(components, shape, sides)),
    toughnessField('Warner’s toughness', components, 5),
  ],
  temptations: [{ label: 'Try to leave mid-clash', move: { type: 'retreat' }, at: 'rolled' }],
  position: (choices, components) =>
    arrange({
      variant: 'moon-monster',
      components,
      heroes: [
        {
          tile: 7,
          toughness: amount(choices, 'toughness'),
          items: wardrobe(components).flatMap(([shape, sides]) => worn(choices, shape, sides)),
        },
      ],
      bosses: [{ tile: 7 }],
      pair: { immediate: 0, permanent: amount(choices, 'token') },
      script: rolls(components, {
        green: ['attack', 'blank', 'blank', 'blank'],
        blue: ['defence', 'defence'],
        yellow: ['blank', 'blank'],
        purple: ['attack', 'blank', 'blank', 'attack', 'attack', 'blank'],
      }),
      moves: [{ type: 'fight', enemy: -1 }],
    }),
  next(step, legal) {
    const second = step.position.state.battle?.clash === 2;
    const { components, heroes } = step.position.state;
    const shields = (heroes[0]?.items ?? [])
      .map(({ id }) => gearOf(components, id))
      .flatMap(({ shape, name }) => (shape === 'shield' ? name : []));
    const shield = legal.find((move) => move.type === 'use' && shields.includes(move.source));
    return (second && shield) || preferring(second ? 'retreat' : 'roll', 'resolve')(step, legal);
  },
  ends: ({ position }) => position.state.battle === null,
};

export const effects: Scene<Avel> = {
  title: 'Who does it hit?',
  intro:
    'End the round. The Moon Monster steps towards the castle, draws new tokens, and strikes from where it now stands.',
  names: NAMES.slice(0, 3),
  fields: (components) => [
    listField(
      'token',
      'Next token',
      components.moonMonster.immediate.map(({ effect, direction }) =>
        `${EFFECTS[effect]} ${direction ?? ''}`.trim(),
      ),
    ),
    ...[2, 6, 8].map((tile, seat) =>
      tileField(`hero-${seat}`, `${NAMES[seat]} is at`, components, tile),
    ),
  ],
  position: (choices, components) =>
    arrange({
      variant: 'moon-monster',
      components,
      heroes: range(3).map((seat) => ({ tile: amount(choices, `hero-${seat}`) })),
      active: 2,
      bosses: [{ tile: 10 }],
      pair: { immediate: 3, permanent: 0 },
      nextPair: { immediate: amount(choices, 'token'), permanent: 3 },
    }),
  next: preferring('endTurn'),
  ends: (step) => saw(step, 'lashed') || isOver(step),
};
