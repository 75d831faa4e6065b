import { arrange, held } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { COLOURS } from '#machines/avel/pieces.ts';
import { nth, range } from '#machines/core/lists.ts';
import type { Scene } from '#machines/core/scene.ts';
import { listed } from '#machines/core/words.ts';
import {
  amount,
  isChoosingAction,
  isOver,
  listField,
  NAMES,
  NO_OR_YES,
  numberField,
  picked,
  preferring,
  saw,
  tileField,
} from './fields.ts';
import { monsterLike, rolls } from './pieces.ts';

// prettier-ignore
const SHARDS = [
  [], ['green'], ['blue', 'green'], COLOURS, ['blue'], ['brown'], ['blue', 'brown'], ['brown', 'green'],
] as const;
const BLOCKERS = [null, 'green', 'brown', 'blue'] as const;
/** In a solo game, the half tile comes after the 12 whole ones. */
const WORKSHOP = 12;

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
    listField(
      'shards',
      'Shards aboard',
      SHARDS.map((aboard) => listed(aboard) || 'none'),
      2,
    ),
    listField(
      'monster',
      'On her tile',
      BLOCKERS.map((colour) => (colour ? `a ${colour} monster` : 'no monster')),
      1,
    ),
  ],
  temptations: [{ label: 'Try to walk in', move: { type: 'move', tile: WORKSHOP }, at: 'act' }],
  position(choices, components) {
    const aboard: readonly string[] = picked(choices, 'shards', SHARDS);
    const place = (colour: string, tile: number): number | 'aboard' =>
      aboard.includes(colour) ? 'aboard' : tile;
    const blocker = picked(choices, 'monster', BLOCKERS);
    const table = { variant: 'precious-transport', components };
    const doors = nth(landOf(arrange({ ...table, heroes: [{}] }).state).near, WORKSHOP);
    const tile = doors.includes(8) ? 8 : nth(doors, 0);
    return arrange({
      ...table,
      heroes: [{ tile }],
      cart: {
        tile,
        shards: { blue: place('blue', 7), brown: place('brown', tile), green: place('green', 10) },
      },
      monsters: blocker ? [{ token: monsterLike(components, blocker, 1), tile }] : [],
      script: rolls(components, {
        green: ['blank', 'defence', 'attack', 'blank'],
        purple: ['blank', 'blank', 'blank'],
        black: ['blank', 'blank'],
      }),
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
    numberField(
      'tokens',
      'Tokens beside it',
      range(nth(machines.cost, 2)),
      nth(machines.cost, 2) - 1,
    ),
    listField('by', 'Defeated', [
      'in a battle',
      'by Oberon’s javelin',
      'in a battle, with Oberon in play',
    ]),
  ],
  position(choices, components) {
    const by = amount(choices, 'by');
    const foe = monsterLike(components, 'blue', 1, [monsterLike(components, 'blue', 1)]);
    const tokens = range(amount(choices, 'tokens')).reduce<number[]>(
      (taken) => [...taken, monsterLike(components, 'blue', 2, [foe, ...taken])],
      [],
    );
    return arrange({
      variant: by > 0 ? 'moon-machines+oberon' : 'moon-machines',
      components,
      heroes: [{ tile: by === 1 ? 2 : 1, items: by === 1 ? [held('javelin')] : [] }, {}, {}],
      machines: {
        blue: {
          level: amount(choices, 'level'),
          tokens,
        },
      },
      monsters: [{ token: foe, tile: 1 }],
      script: rolls(components, {
        green: ['attack', 'defence'],
        black: ['blank'],
        purple: ['attack', 'blank', 'blank'],
      }),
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
