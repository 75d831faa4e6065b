import { nth, range } from '#machines/core/lists.ts';
import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { ITEMS, MONSTERS } from '#machines/misfortune-lane/cards.ts';
import { DAY_ROUNDS, type Components } from '#machines/misfortune-lane/components.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { boxedItems, mirrorsIn } from '#machines/misfortune-lane/setup.ts';
import { amount, LARGEST, monsterField, namesOf, numberField } from './fields.ts';

const KIDS = ['stan', 'gus', 'mabel', 'pip'] as const;

/** The real box's 55 location cards less its 8 bad ones, with the Day's ladders and mirrors. */
const MOST_IN_REAL_BOX = 52;

function mostStored(components: Components): number {
  const boxed = boxedItems(components).length + components.ladders + mirrorsIn(components);
  return Math.min(LARGEST, Math.max(MOST_IN_REAL_BOX, boxed));
}

export const nightSetup: Scene<Lane> = {
  title: 'Set up your Night',
  intro:
    'Enter what the Kids have stored, then reveal the Monster to see its stash, the encounters to add and its health.',
  names: namesOf(KIDS),
  viewer: null,
  calculator: true,
  fields: (components) => [
    monsterField('werewolf'),
    numberField('kids', 'Kids', 2, KIDS.length, 2),
    numberField('stored', 'Cards deposited', 0, mostStored(components), 12),
    numberField('rounds', 'Day rounds', 1, DAY_ROUNDS, 4),
  ],
  temptations: [{ label: 'Take out a bad card', move: { type: 'withdraw' }, at: 'unmask' }],
  position: (choices, components) =>
    arrange({
      at: 'unmask',
      components,
      monster: chosen(choices, 'monster', MONSTERS),
      kids: KIDS.slice(0, amount(choices, 'kids')).map((name) => ({ name })),
      round: amount(choices, 'rounds'),
      treehouse: range(amount(choices, 'stored')).map((each) => nth(ITEMS, each % ITEMS.length)),
    }),
  ends: ({ position }) => position.state.night,
};
