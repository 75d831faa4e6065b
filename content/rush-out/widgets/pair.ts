import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import { SORCERER_DICE } from '#machines/rush-out/components.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { seatStateId } from '#machines/rush-out/seat-states.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import { chosenHand, handFields } from './hand-fields.ts';
import { namesFor, field, happened, hasWandered, placing, ROWS } from './table.ts';
import { SORCERER_FAMILIARS, tempt } from './table.ts';

const ACTIVE = ['One', 'Neither', 'Both'] as const;
const HOMES = {
  Neither: ['inactive', 'inactive'],
  One: ['active', 'inactive'],
  Both: ['active', 'active'],
} as const;
const [FIRST, SECOND] = SORCERER_FAMILIARS;
const COMMITTED = seatStateId(SORCERER, 'located');
/** Tried when nothing else fits, so that the refusal says why the Summons is a piece short. */
const INACTIVE_SECOND = { type: 'place', piece: SECOND, on: 'sorcerer-0', as: 'sword' } as const;

export const pair: Scene<RushOut> = {
  title: 'The sorcerer’s pair',
  intro:
    'Fill the Coffer to activate one more Familiar, then put both on the Summons. Try to split them.',
  names: namesFor(3),
  fields: (components) => [
    field('active', 'Familiars already Active', ACTIVE),
    ...handFields(components, 'The sorcerer’s dice', ['star', 'star', 'sword', 'sword', 'potion']),
  ],
  temptations: [tempt('Try the second on the Gust', SECOND, 'sorcerer-1', 'shield', COMMITTED)],
  position: (choices, components) =>
    arrange({
      components,
      players: [
        {
          hand: chosenHand(components, choices, SORCERER_DICE),
          familiars: HOMES[chosen(choices, 'active', ACTIVE)],
        },
        {},
        {},
      ],
      movers: [SORCERER],
      rows: ROWS,
    }),
  next: (_step, legal) =>
    (placing(legal, { piece: SECOND }) ? undefined : placing(legal, { on: 'home-0' })) ??
    placing(legal, { piece: FIRST, on: 'sorcerer-0', as: 'key' }) ??
    placing(legal, { piece: SECOND, on: 'sorcerer-0' }) ??
    placing(legal, { on: 'sorcerer-0' }) ??
    INACTIVE_SECOND,
  ends: (step) => happened(step, 'completed') || hasWandered(step),
};
