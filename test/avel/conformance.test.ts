import { bots, game } from '#machines/avel/index.ts';
import { moves, type Move } from '#machines/avel/moves.ts';
import { HERO_DICE, MAGIC, SHAPES, SPIRITS } from '#machines/avel/pieces.ts';
import { range } from '#machines/core/lists.ts';
import { conforms } from '../conformance/conformance.ts';

const each = (types: string, field: string, values: readonly unknown[], more = {}) =>
  types.split(' ').flatMap((type) => values.map((value) => ({ type, [field]: value, ...more })));

const everyMove = [
  ...Object.keys(moves)
    .filter((type) => type !== 'name')
    .map((type) => ({ type })),
  { type: 'fly' },
  ...each('move sealAt trapAt driveTo shove route', 'tile', [-1, ...range(17)]),
  ...each('sell drink wear upgrade take pay forfeit drop shoot', 'item', [
    0,
    7,
    13,
    18,
    24,
    99,
    ...MAGIC,
  ]),
  ...each('trap', 'trap', range(4)),
  ...each('feel', 'shape', [...SHAPES, 'boots']),
  ...each('claim', 'as', ['trophy', 'charge']),
  ...each('addDie', 'die', HERO_DICE),
  ...each('roll', 'extra', HERO_DICE),
  ...each('use', 'source', [...SPIRITS, 'Moon power', 'Moon shard', 'Lucky axe']),
  ...each('pick', 'die', range(14)),
  ...each('pick', 'die', range(4), { face: 'attack' }),
  ...each('resolve', 'guard', [-1, 0, 1, 2, 3]),
  ...each('call', 'spirit', SPIRITS),
  ...each('name', 'spirit', SPIRITS, { text: '' }),
  ...range(3).flatMap((from) => each('giveCoin', 'to', range(3), { from })),
] as Move[];

conforms({
  game,
  bots,
  games: 3,
  samples: 70,
  candidates: ({ state }) => [
    ...everyMove,
    ...(each('fight aim haunt snare', 'enemy', [
      99,
      ...state.enemies.map(({ id }) => id),
    ]) as Move[]),
  ],
  scramble({ state }, _viewer, random) {
    const { tiles, small, big, magic, spirits, immediate, permanent } = state.hidden;
    const faceDown = random.shuffle(tiles.filter((_, tile) => !state.tiles[tile]));
    return {
      ...state,
      hidden: {
        tiles: state.tiles.map((tile) => tile ?? faceDown.pop()!),
        small: random.shuffle(small),
        big: random.shuffle(big),
        magic: random.shuffle(magic),
        spirits: random.shuffle(spirits),
        immediate: random.shuffle(immediate),
        permanent: random.shuffle(permanent),
      },
    };
  },
});
