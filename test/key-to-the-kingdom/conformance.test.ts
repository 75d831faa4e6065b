import { range } from '#machines/core/lists.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import { bots, game } from '#machines/key-to-the-kingdom/index.ts';
import { byWorld, GEAR, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import { conforms } from '../conformance/conformance.ts';

const everyMove: Move[] = [
  ...(['throw', 'cross', 'pay', 'spare', 'hide', 'leave', 'cast', 'allow'] as const).map(
    (type) => ({ type }),
  ),
  ...[true, false].map((high): Move => ({ type: 'call', high })),
  ...WORLDS.flatMap((holder): Move[] => [
    { type: 'steal', holder },
    { type: 'claim', holder },
  ]),
  ...GEAR.map((gear): Move => ({ type: 'forfeit', gear })),
  ...range(7).map((companion): Move => ({ type: 'bring', companion })),
];
const journeys = [...atlasOf(game).spaces.keys(), 'nowhere'].flatMap((to): Move[] => [
  { type: 'move', to },
  { type: 'fight', to },
]);

conforms({
  game,
  bots,
  games: 5,
  samples: 100,
  candidates: ({ at }) => [
    ...everyMove,
    ...(at.includes('move') ? journeys : journeys.slice(0, 4)),
  ],
  scramble({ state }, viewer, random) {
    const unseen = WORLDS.filter(
      (holder) =>
        !state.shown.includes(holder) && !state.seenBy[holder].some((seat) => seat === viewer),
    );
    const cards = random.shuffle(unseen.map((holder) => state.hidden[holder]));
    const hidden = byWorld((holder) =>
      unseen.includes(holder) ? cards.pop()! : state.hidden[holder],
    );
    return { ...state, hidden, deck: random.shuffle(state.deck) };
  },
});
