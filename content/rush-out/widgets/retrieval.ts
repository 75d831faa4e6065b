import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { seatStateId } from '#machines/rush-out/seat-states.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import { namesFor, field, happened, hasWandered, HERO_FAMILIAR, placing } from './table.ts';
import { ROWS, tempt } from './table.ts';

const WAYS = [
  'The Knight takes it back',
  'The card is completed',
  'A Gust clears the card',
] as const;

export const retrieval: Scene<RushOut> = {
  title: 'Three ways home',
  intro:
    'The Knight’s Familiar is on the Troll. However it comes off, watch which side it lands on.',
  names: namesFor(3),
  calculator: true,
  fields: [field('way', 'What happens next', WAYS)],
  temptations: [
    tempt(
      'Try moving the Knight’s Familiar',
      HERO_FAMILIAR,
      'heroes-1',
      'key',
      seatStateId(SORCERER, 'free'),
    ),
  ],
  position(choices, components) {
    const way = chosen(choices, 'way', WAYS);
    const isGust = way === 'A Gust clears the card';
    return arrange({
      components,
      players: [
        isGust ? { on: 'sorcerer-1', placed: ['shield', 'shield'], hand: ['shield'] } : {},
        {
          on: 'heroes-0',
          placed: ['sword'],
          hand: [way === 'The card is completed' ? 'sword' : 'shield', 'key'],
          familiars: ['sword'],
        },
        {},
      ],
      movers: [isGust ? SORCERER : 1],
      rows: ROWS,
    });
  },
  next: (_step, legal) =>
    placing(legal, {}) ??
    legal.find((move) => move.type === 'retrieve' && move.piece === HERO_FAMILIAR),
  ends: (step) => happened(step, 'wentHome') || hasWandered(step),
};
