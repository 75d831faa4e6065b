import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { START } from '#machines/key-to-the-kingdom/pieces.ts';
import {
  chosenThrows,
  countField,
  countOf,
  goingTo,
  isYes,
  PAIR,
  pickField,
  throwFields,
  turnIsOver,
  yesNoField,
} from './fields.ts';
import { spaceAway } from './places.ts';

/** The holders with neither the Key nor the Cobra. */
const OTHERS = ['temple', 'banshee', 'castle', 'island'] as const;

export const winning: Scene<KeyGame> = {
  title: 'Have I won?',
  intro: 'Knight is three steps from Start. Say what he carries, then take him home.',
  names: PAIR,
  viewer: 0,
  calculator: true,
  fields: [
    yesNoField('ice', 'The Key'),
    countField('temple', 'Other Treasures', OTHERS.length, 1),
    yesNoField('tower', 'The Cobra'),
    pickField('variant', 'Game', { standard: 'Standard', quick: 'Quick' }, 'standard'),
    ...throwFields({ 'Knight throws': 8 }),
  ],
  position: (choices, components) =>
    arrange({
      components,
      quick: choices.variant === 'quick',
      adventurers: [
        {
          place: spaceAway(components, START, 3, { safeFrom: 8 }),
          holders: [
            ...(isYes(choices, 'ice') ? (['ice'] as const) : []),
            ...OTHERS.slice(0, countOf(choices, 'temple', 1)),
            ...(isYes(choices, 'tower') ? (['tower'] as const) : []),
          ],
        },
        { place: spaceAway(components, components.board.shores.ice, 4, { safeFrom: 8 }) },
      ],
      cards: { ice: 'key', temple: 'chalice', tower: 'cobra' },
      throws: chosenThrows(choices, 1),
    }),
  next: (_step, legal) => goingTo(legal, START),
  ends: turnIsOver,
};
