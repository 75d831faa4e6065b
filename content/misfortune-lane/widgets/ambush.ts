import { nth } from '#machines/core/lists.ts';
import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import type { Card } from '#machines/misfortune-lane/cards.ts';
import { fullHealth } from '#machines/misfortune-lane/confront.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import { searcher } from '#machines/misfortune-lane/state.ts';
import { byAge, namesOf } from './fields.ts';

const KIDS = ['stan', 'gus', 'mabel'] as const;
const HANDS: readonly Card[][] = [['shovel', 'clover'], ['horseshoe', 'ladder'], ['rabbit']];
const DANGERS = ['ambush', 'encounter'] as const;

export const ambush: Scene<Lane> = {
  title: 'Who does the Ambush hit?',
  intro:
    'The next card is a bad one. See what it does to the Kids who have searched, and to those still waiting.',
  names: namesOf(KIDS),
  fields: [
    {
      id: 'drawer',
      label: 'Who draws it',
      initial: 'gus',
      options: KIDS.map((value) => ({ value, label: nameOf(value) })),
    },
    {
      id: 'card',
      label: 'The next card',
      initial: 'ambush',
      options: [
        { value: 'ambush', label: 'The Ambush' },
        { value: 'encounter', label: 'An encounter' },
      ],
    },
  ],
  temptations: [{ label: 'Try to skip the draw', move: { type: 'pass' }, at: 'nightSearch' }],
  position(choices, components) {
    const kids = byAge(components, KIDS);
    const drawer = kids.indexOf(chosen(choices, 'drawer', KIDS));
    const danger = chosen(choices, 'card', DANGERS);
    const other = danger === 'ambush' ? 'encounter' : 'ambush';
    return arrange({
      components,
      at: 'nightPress',
      round: 2,
      health: Math.min(6, fullHealth({ components, seats: KIDS.length + 1 })),
      kids: KIDS.map((name) => {
        const turn = kids.indexOf(name);
        if (turn > drawer) return { name };
        return { name, inventory: nth(HANDS, turn), turn: turn < drawer ? 'stopped' : 'searching' };
      }),
      treehouse: [danger, 'clover', 'shovel', 'horseshoe', 'water', other, 'penny'],
      discards: ['horseshoe', 'clover', 'shovel'],
    });
  },
  next: ({ moves, position }) => ({
    type: moves === 0 || position.at.includes('nightSearch') ? 'draw' : 'stop',
  }),
  ends: ({ position }) => !searcher(position.state),
};
