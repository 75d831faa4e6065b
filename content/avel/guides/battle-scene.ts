import { arrange } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { RIGHT } from '#machines/avel/pieces.ts';
import type { Scene } from '#machines/core/scene.ts';
import { amount, NAMES, preferring, toughnessField } from '../widgets/fields.ts';
import { monsterLike, rolls } from '../widgets/pieces.ts';

export const battle: Scene<Avel> = {
  title: 'Fight on, or break off?',
  intro:
    'Rowan has begun a battle with a tough monster. Deal the damage, and then choose whether to risk another clash. Try it with less toughness too.',
  names: NAMES.slice(0, 2),
  fields: (components) => [toughnessField('Rowan’s toughness', components, 4)],
  temptations: [{ label: 'Try to leave mid-clash', move: { type: 'retreat' }, at: 'rolled' }],
  position(choices, components) {
    const token = monsterLike(components, 'blue', 3, [monsterLike(components, 'blue', 3)]);
    return arrange({
      components,
      heroes: [{ tile: RIGHT, toughness: amount(choices, 'toughness') }, {}],
      monsters: [{ token, tile: RIGHT }],
      script: rolls(components, {
        green: ['attack', 'attack', 'defence', 'blank', 'attack', 'attack'],
        black: ['attack', 'attack', 'attack'],
        purple: ['defence', 'attack', 'blank'],
      }),
      moves: [{ type: 'fight', enemy: token }, { type: 'roll' }],
    });
  },
  next: preferring('resolve', 'roll'),
  ends: ({ position }) => position.state.battle === null,
};
