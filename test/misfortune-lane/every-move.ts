import {
  CARDS,
  KIDS,
  MONSTERS,
  PLACES,
  OWN_CARDS,
  SHARED_CARDS,
} from '#machines/misfortune-lane/cards.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';

// prettier-ignore
const PLAIN = [
  'draw', 'stop', 'peek', 'decline', 'deposit', 'unmask', 'begin', 'confront', 'pass', 'trade',
  'keep', 'withdraw',
] as const;

export const everyMove: Move[] = [
  ...PLAIN.map((type) => ({ type })),
  ...MONSTERS.map((monster) => ({ type: 'become' as const, monster })),
  ...KIDS.flatMap((kid) => [
    ...(['recruit', 'nudge', 'chase'] as const).map((type) => ({ type, kid })),
    ...CARDS.map((card) => ({ type: 'take' as const, kid, card })),
  ]),
  ...PLACES.flatMap((place) => (['search', 'place'] as const).map((type) => ({ type, place }))),
  ...[...SHARED_CARDS, ...OWN_CARDS].map((card) => ({ type: 'play' as const, card })),
  ...[true, false].flatMap((yes): Move[] => [
    { type: 'vote', night: yes },
    { type: 'hypnotise', discard: yes },
  ]),
];
