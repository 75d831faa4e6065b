// The three scenarios, on the first of our maps for each.

import { arrange, tokenNamed } from '#machines/avel/arrange.ts';
import { landOf } from '#machines/avel/lookups.ts';
import { CASTLE, LEFT, MARKET, RIGHT } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { range } from '#machines/core/lists.ts';
import { GOALS } from '../parts.ts';
import { monster, onMap, showing, type Figures } from './drawing.ts';

const END_ROUND = [{ type: 'endTurn' }] as const;
const HIDDEN = range(4, 13);

const theft = arrange({
  variant: 'jump-the-castle',
  heroes: [{ tile: 6 }, { tile: 10 }],
  active: 1,
  moon: 11,
});
const transport = arrange({ variant: 'precious-transport', heroes: [{}, {}], faceDown: HIDDEN });
const engines = arrange({ variant: 'moon-machines', heroes: [{}, {}], faceDown: HIDDEN });
const machines = defined(engines.state.machines);
const bat = monster('Bat', LEFT, 1);

export const scenarios: Figures = {
  theft: onMap(theft, ({ on, around }) => ({
    moves: END_ROUND,
    window: around(CASTLE, MARKET),
    callouts: [
      { at: on(CASTLE, 41, 22), text: 'Brog, Brug and Brugga, each with a moon shard inside' },
    ],
    ours: 'the drawing, the map, and the amphiozes’ toughness',
    caption: 'The story begins with a theft.',
    alt: 'Three amphiozes, blue, brown and green, stand on the castle tile.',
  })),
  getaway: onMap(
    arrange({
      variant: 'jump-the-castle',
      heroes: [{ tile: 6 }, { tile: 10 }],
      active: 1,
      night: 1,
      bosses: [{}, {}, {}],
    }),
    ({ on, arrow }) => ({
      moves: END_ROUND,
      arrows: [LEFT, MARKET, RIGHT].map((tile) => arrow(CASTLE, tile)),
      callouts: [
        {
          at: on(CASTLE, 41, 22),
          text: 'They start here: brown goes left, blue ahead and green right',
        },
        {
          at: on(defined(landOf(theft.state).half)),
          text: 'Their lair. If one gets here, you lose',
        },
      ],
      ours: 'the drawing, the map, and the amphiozes’ toughness',
      caption: 'The amphiozes’ first move.',
      alt: 'The three amphiozes have fanned out from the castle onto its three neighbours. Their lair is at the far end of the map.',
    }),
  ),
  transport: onMap(transport, ({ on }) => ({
    callouts: [
      { at: on(CASTLE, 68, 24), text: 'The cart starts at the castle' },
      { at: on(9, 34, 14), text: 'One of the 3 shards, each on a hidden tile' },
      { at: on(defined(landOf(transport.state).half)), text: 'The wizard’s workshop' },
    ],
    ours: 'the drawing, the map, and where the shards lie',
    caption: 'Precious transport, at the start.',
    alt: 'The cart and two heroes are on the castle. Three shards lie on face-down tiles, and the workshop is at the far side.',
  })),
  supplies: {
    ...showing(
      arrange({
        variant: 'precious-transport',
        heroes: [{ tile: 7, coins: 3 }, {}],
        cart: { tile: MARKET, shards: { blue: 'aboard', brown: 9, green: 10 } },
      }),
      GOALS,
    ),
    moves: [{ type: 'wall' }],
    ours: 'this tally, and how many supplies he needs',
    caption: 'Rowan has bought a wall, and the wizard has it at once.',
    alt: 'A tally for two players: one shard of three is aboard, the wall is delivered, and a seal and a trap are still wanted.',
  },
  machines: onMap(engines, ({ on }) => ({
    callouts: [
      {
        at: on(machines.blue.tile, 0),
        text: 'The one tile that counts as next to the blue machine',
      },
      { at: on(11), text: 'The crater, where the dugbeetles will appear' },
    ],
    ours: 'the drawing, the map, and the machines’ levels',
    caption: 'Three machines stand round the edge. Each shows its level of charge.',
    alt: 'A blue, a brown and a green machine stand outside the map, each joined to one tile, and each at level 2.',
  })),
  charging: {
    ...showing(
      arrange({
        variant: 'moon-machines',
        heroes: [{ tile: LEFT }, {}, {}],
        machines: { blue: { tokens: [tokenNamed('Ooze')] } },
        monsters: [bat],
        script: {
          green: ['attack', 'blank'],
          black: ['blank'],
          purple: ['blank', 'blank', 'blank'],
        },
      }),
      `${GOALS} li:nth-child(2)`,
    ),
    moves: [{ type: 'fight', enemy: bat.token }, { type: 'roll' }, { type: 'resolve', guard: 0 }],
    pair: true,
    ours: 'the drawing, the levels, and which colour gives which power',
    caption: 'With three heroes, a second blue monster raises the blue machine one level.',
    alt: 'Before: the blue machine is at level 2, with one token beside it. After: it is at level 3, has no tokens, and gives a reroll.',
  },
  draining: onMap(
    arrange({
      variant: 'moon-machines',
      heroes: [{}, {}],
      active: 1,
      machines: { blue: { level: 3 } },
      bosses: [{ tile: 5 }],
    }),
    ({ on, arrow, around }) => ({
      moves: END_ROUND,
      pair: true,
      window: around(machines.blue.tile, 5),
      arrows: [{ ...arrow(5, machines.blue.tile), when: 'before' }],
      callouts: [
        {
          at: on(machines.blue.tile, 41, 14),
          text: 'It will stay here, and drain another level every round',
        },
      ],
      ours: 'the drawing, the map, and all the numbers',
      caption: 'The blue dugbeetle arrives, and its machine drops from 3 to 2 at once.',
      alt: 'Before: the blue dugbeetle is one step from the tile beside the blue machine, which is at level 3. After: it is on that tile, and the machine is at level 2.',
    }),
  ),
};
