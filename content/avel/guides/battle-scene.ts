import { arrange, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { RIGHT } from '#machines/avel/pieces.ts';
import type { Scene } from '#machines/core/scene.ts';
import { amount, NAMES, numberField, preferring } from '../widgets/fields.ts';

export const battle: Scene<Avel> = {
  title: 'Fight on, or break off?',
  intro:
    'Rowan has begun a battle with the Serpent. Deal the damage, and then choose whether to risk another clash. Try it with less toughness too.',
  names: NAMES.slice(0, 2),
  fields: [numberField('toughness', 'Rowan’s toughness', [1, 2, 3, 4, 5], 4)],
  temptations: [{ label: 'Try to leave mid-clash', move: { type: 'retreat' }, at: 'rolled' }],
  position(choices, components) {
    const token = tokenNamed('Serpent', components, 1);
    return arrange({
      components,
      heroes: [{ tile: RIGHT, toughness: amount(choices, 'toughness') }, {}],
      monsters: [{ token, tile: RIGHT }],
      script: {
        green: ['attack', 'attack', 'defence', 'blank', 'attack', 'attack'],
        black: ['attack', 'attack', 'attack'],
        purple: ['defence', 'attack', 'blank'],
      },
      moves: [{ type: 'fight', enemy: token }, { type: 'roll' }],
    });
  },
  next: preferring('resolve', 'roll'),
  ends: ({ position }) => position.state.battle === null,
};
