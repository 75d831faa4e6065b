import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { COLOURS } from '#machines/avel/pieces.ts';
import { range } from '#machines/core/lists.ts';
import type { Scene } from '#machines/core/scene.ts';
import {
  amount,
  isChoosingAction,
  isOver,
  listField,
  NAMES,
  numberField,
  picked,
  preferring,
  saw,
  tileField,
} from './fields.ts';

const NO_OR_YES = ['no', 'yes'];
const SHARDS = [[], ['green'], ['blue', 'green'], COLOURS] as const;

export const amphiozes: Scene<Avel> = {
  title: 'How the amphiozes run',
  intro:
    'End the round. As in the rulebook’s example, green has one shortest step, so blue must take its other one. Brown goes last.',
  names: NAMES.slice(0, 1),
  fields: (components) => [
    listField('first', 'Their first move', NO_OR_YES),
    ...[6, 2, 10].map((tile, index) => ({
      ...tileField(`thief-${index}`, `The ${COLOURS[index]} one is at`, components, tile),
      shown: ({ first }: Record<string, string>) => first === '0',
    })),
  ],
  position(choices, components) {
    const first = amount(choices, 'first') === 1;
    const bosses = range(3).map((index) =>
      first ? {} : { tile: amount(choices, `thief-${index}`) },
    );
    return arrange({
      variant: 'jump-the-castle',
      components,
      heroes: [{}],
      bosses,
      night: first ? 1 : 3,
      walls: 1,
    });
  },
  next: preferring('endTurn'),
  ends: (step) => saw(step, 'turn') || isOver(step),
};

export const cart: Scene<Avel> = {
  title: 'Driving the cart',
  intro:
    'Agatha is beside the workshop. A monster pins the cart, a matching shard lends her a reroll, and the door opens only to all 3 shards.',
  names: ['Agatha'],
  fields: [
    listField('shards', 'Shards aboard', ['none', 'green', 'blue and green', 'all three'], 2),
    listField('monster', 'On her tile', ['no monster', 'a green monster', 'a brown monster'], 1),
  ],
  temptations: [{ label: 'Try to walk in', move: { type: 'move', tile: 12 }, at: 'act' }],
  position(choices, components) {
    const aboard: readonly string[] = picked(choices, 'shards', SHARDS);
    const place = (colour: string, tile: number): number | 'aboard' =>
      aboard.includes(colour) ? 'aboard' : tile;
    const name = picked(choices, 'monster', ['', 'Toad', 'Spider']);
    return arrange({
      variant: 'precious-transport',
      components,
      heroes: [{ tile: 8 }],
      cart: {
        tile: 8,
        shards: { blue: place('blue', 7), brown: place('brown', 8), green: place('green', 10) },
      },
      monsters: name ? [{ token: tokenNamed(name, components), tile: 8 }] : [],
      script: {
        green: ['blank', 'defence', 'attack', 'blank'],
        purple: ['blank', 'blank', 'blank'],
        black: ['blank', 'blank'],
      },
    });
  },
  // Driving in is tried even if the rules refuse it, so that the reader is told why.
  next: (step, legal) =>
    step.position.at.includes('driveTo')
      ? { type: 'driveTo', tile: step.position.state.tiles.indexOf('workshop') }
      : (preferring('load', 'fight', 'roll', 'use', 'pick', 'resolve')(step, legal) ??
        (isChoosingAction(step) ? { type: 'drive' } : undefined)),
  ends: (step) => saw(step, 'drove', 'moon') || isOver(step),
};

export const charging: Scene<Avel> = {
  title: 'Charging a machine',
  intro:
    'Three heroes play, and one token lies by the blue machine, as in the rulebook’s example. Rowan defeats a blue monster.',
  names: NAMES.slice(0, 3),
  fields: ({ machines }) => [
    numberField(
      'level',
      'The blue machine’s level',
      range(machines.secondPower).map((n) => n + 1),
      machines.firstPower - 1,
    ),
    numberField('tokens', 'Tokens beside it', [0, 1], 1),
    listField('by', 'Defeated', [
      'in a battle',
      'by Oberon’s javelin',
      'in a battle, with Oberon in play',
    ]),
  ],
  position(choices, components) {
    const by = amount(choices, 'by');
    return arrange({
      variant: by > 0 ? 'moon-machines+oberon' : 'moon-machines',
      components,
      heroes: [{ tile: by === 1 ? 2 : 1, items: by === 1 ? [held('javelin')] : [] }, {}, {}],
      machines: {
        blue: {
          level: amount(choices, 'level'),
          tokens: amount(choices, 'tokens') ? [tokenNamed('Ooze', components)] : [],
        },
      },
      monsters: [{ token: tokenNamed('Bat', components, 1), tile: 1 }],
      script: {
        green: ['attack', 'defence'],
        black: ['blank'],
        purple: ['attack', 'blank', 'blank'],
      },
    });
  },
  next: preferring('shoot', 'fight', 'resolve'),
  ends: (step) => saw(step, 'fed', 'trophy', 'discarded', 'turn'),
};

export const draining: Scene<Avel> = {
  title: 'Dugbeetles at the machines',
  intro:
    'End the round. Green stays and drains. Blue arrives, and drains at once. Play on, and see the powers go.',
  names: NAMES.slice(0, 1),
  fields: ({ machines }) => [
    ...COLOURS.map((colour) =>
      numberField(
        colour,
        `The ${colour} machine’s level`,
        range(machines.secondPower).map((n) => n + 1),
        machines.firstPower,
      ),
    ),
    listField('trap', 'A trap by the blue machine', NO_OR_YES),
  ],
  position(choices, components) {
    const table = { variant: 'moon-machines', components, heroes: [{}] };
    const { machines } = arrange(table).state;
    const level = (colour: string): { level: number } => ({ level: amount(choices, colour) });
    return arrange({
      ...table,
      machines: { blue: level('blue'), brown: level('brown'), green: level('green') },
      bosses: [{ tile: 5 }, {}, { tile: machines?.green.tile }],
      traps: amount(choices, 'trap') && machines ? [{ trap: 2, tile: machines.blue.tile }] : [],
    });
  },
  next: preferring('endTurn'),
  ends: isOver,
};
