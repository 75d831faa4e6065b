import { currentTask, enemyOf } from '#machines/avel/lookups.ts';
import type { Phase } from '#machines/avel/statechart.ts';
import type { View } from '#machines/avel/view.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { trickText } from './words.ts';

function act({ actions, ongoing }: View): string {
  if (ongoing?.left)
    return ongoing.kind === 'move'
      ? `move up to ${ongoing.left} further for free.`
      : 'make a second deal for free, or go on.';
  return actions > 0 ? `take an action (${actions} left).` : 'no actions left.';
}

const PROMPTS: Record<Phase, string | ((view: View) => string)> = {
  act,
  ready: ({ battle }) => (battle?.clash ? 'roll again, or break off.' : 'roll the first clash.'),
  rolled: ({ battle }) => (battle?.aids.length ? 'change or keep the roll.' : 'settle the clash.'),
  picking: ({ battle }) => `${trickText(defined(battle?.using).aid.trick)}.`,
  wishing: 'keep, or reroll once.',
  overflow: 'your backpack is too full. Leave something.',
  feel: 'feel in the bag.',
  upgrade: 'choose an item to upgrade.',
  take: 'take any item from the bag.',
  pay: (view) => `hand Oberon your ${currentTask(view, 'pay').shape}.`,
  forfeit: 'you are stunned. Give up an item.',
  claim: 'charge a machine, or keep a trophy.',
  sealAt: 'tap a lair to seal.',
  trapAt: 'tap a tile for the trap.',
  driveTo: 'tap where the cart goes.',
  aim: (view) => `tap the ${currentTask(view, 'aim').item}’s target.`,
  haunt: 'tap a monster for the spirit.',
  shove: 'tap where the monster goes.',
  route: (view) => `tap where the ${enemyOf(view, nth(defined(view.march).waiting, 0)).name} goes.`,
  snare: 'tap who the trap hits.',
  story: 'read the story aloud.',
  interlude: 'read how it ended.',
  over: 'the game is over.',
};

export function prompt(view: View): string {
  const text = PROMPTS[view.phase];
  return typeof text === 'string' ? text : text(view);
}

const MEANWHILE: Partial<Record<Phase, string>> = {
  act: 'The turn is over.',
  rolled: 'Defences cancel attacks…',
  picking: 'Only one die fits the trick.',
  upgrade: 'Only one item can be upgraded.',
  forfeit: 'Stunned! The only item is lost.',
};

export const meanwhile = ({ phase }: View): string => MEANWHILE[phase] ?? 'There is only one way.';
