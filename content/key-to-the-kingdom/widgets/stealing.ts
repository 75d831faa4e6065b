import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import {
  chosenThrows,
  goingTo,
  isYes,
  PAIR,
  pickField,
  throwFields,
  turnIsOver,
  yesNoField,
} from './fields.ts';

const PLACES = {
  'b-pool-w': 'Four steps away',
  'b-fork': 'Two steps away',
  'rat-s': 'On a White Dagger',
  start: 'In Start',
};

export const stealing: Scene<KeyGame> = {
  title: 'Landing on a rival',
  intro: 'Elf has two holders. Knight must land on her exactly, and picks one without looking.',
  names: PAIR,
  viewer: 0,
  fields: [
    pickField('elf', 'Elf is', PLACES, 'b-pool-w'),
    yesNoField('rich', 'Elf has Treasure'),
    ...throwFields({ 'First throw': 4, 'Next throw': 2 }),
  ],
  temptations: [
    { label: 'Try to steal in passing', move: { type: 'steal', holder: 'ice' }, at: 'move' },
    { label: 'Try to take another', move: { type: 'steal', holder: 'temple' }, at: 'loot' },
  ],
  position: (choices, components) =>
    arrange({
      components,
      adventurers: [
        { place: 'long/b-fork/1' },
        { place: choices.elf, holders: isYes(choices, 'rich') ? ['ice', 'temple'] : [] },
      ],
      cards: { ice: 'key', temple: 'cobra' },
      throws: chosenThrows(choices, 2),
    }),
  next: ({ position }, legal) => goingTo(legal, position.state.adventurers[1]?.place),
  ends: turnIsOver,
};
