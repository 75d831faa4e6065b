import { range } from '#machines/core/lists.ts';
import { ADVENTURES, ITEMS } from '#machines/patatrap-quest/components.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import type { Move } from '#machines/patatrap-quest/moves.ts';
import { conforms } from '../conformance/conformance.ts';

const everyMove: Move[] = [
  ...(['roll', 'reroll', 'keep', 'draw', 'putBack', 'tally', 'pass'] as const).map((type) => ({
    type,
  })),
  ...[-1, 'tower' as const, ...range(13)].map((to) => ({ type: 'move' as const, to })),
  ...ITEMS.flatMap((item) => [
    { type: 'choose' as const, item },
    { type: 'discard' as const, item },
  ]),
  ...range(5).map((from) => ({ type: 'steal' as const, from })),
  ...ADVENTURES.map((adventure) => ({ type: 'begin' as const, adventure })),
];

conforms({
  game,
  bots,
  candidates: () => everyMove,
  scramble({ state }, viewer, random) {
    const hidden = random.shuffle(state.trapdoors.filter((_, space) => !state.seen[space]));
    const trapdoors = state.trapdoors.map((each, space) =>
      state.seen[space] ? each : hidden.pop()!,
    );
    const known = viewer !== null && state.sawTop.includes(viewer) ? 1 : 0;
    const deck = [...state.deck.slice(0, known), ...random.shuffle(state.deck.slice(known))];
    return { ...state, trapdoors, deck };
  },
});
