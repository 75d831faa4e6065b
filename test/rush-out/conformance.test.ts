import { range } from '#machines/core/lists.ts';
import { FACES } from '#machines/rush-out/components.ts';
import { bots, game } from '#machines/rush-out/index.ts';
import { ROWS } from '#machines/rush-out/places.ts';
import type { Move } from '#machines/rush-out/moves.ts';
import type { Place } from '#machines/rush-out/state.ts';
import { conforms } from '../conformance/conformance.ts';

const PLACES: Place[] = [
  ...ROWS.heroes,
  ...ROWS.sorcerer,
  'dragon',
  'home-0',
  'home-1',
  'home-4',
  'home-9',
];

const everyMove: Move[] = [
  ...(['leave', 'wait', 'ready'] as const).map((type) => ({ type })),
  ...[[], [0], [2], [3], [9], [0, 0], [1, 0], [0, 1], [0, 1, 2], range(5)].map((keep) => ({
    type: 'roll' as const,
    keep,
  })),
  ...[-1, ...range(8)].map((piece) => ({ type: 'retrieve' as const, piece })),
  ...[0, 2, 3, 5, 6].flatMap((piece) =>
    FACES.flatMap((as) => [
      ...PLACES.map((on) => ({ type: 'place' as const, piece, on, as })),
      ...ROWS.sorcerer.map((on, aim) => ({ type: 'place' as const, piece, on, as, aim })),
    ]),
  ),
];

conforms({
  game,
  bots,
  games: 3,
  samples: 100,
  candidates: () => everyMove,
  scramble: ({ state }, _viewer, random) => ({
    ...state,
    decks: {
      heroes: random.shuffle(state.decks.heroes),
      sorcerer: random.shuffle(state.decks.sorcerer),
    },
  }),
});
