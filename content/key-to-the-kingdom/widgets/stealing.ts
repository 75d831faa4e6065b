import type { Field, Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { Components } from '#machines/key-to-the-kingdom/components.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { START } from '#machines/key-to-the-kingdom/pieces.ts';
import { chosenThrows, countField, countOf, goingTo, PAIR, pickField } from './fields.ts';
import { throwFields, turnIsOver } from './fields.ts';
import { spaceAway } from './places.ts';

const HOLDERS = ['ice', 'temple', 'banshee', 'castle', 'tower', 'island'] as const;

const knightsPlace = (components: Components): string =>
  spaceAway(components, START, 2, { safeFrom: 4 });

function elfField(components: Components): Field {
  const knight = knightsPlace(components);
  const far = spaceAway(components, knight, 4, { safeFrom: 4 });
  const places = {
    [far]: 'Four steps away',
    [spaceAway(components, knight, 2)]: 'Two steps away',
    [spaceAway(components, knight, 3, { kind: 'white' })]: 'On a White Dagger',
    [START]: 'In Start',
  };
  return pickField('elf', 'Elf is', places, far);
}

export const stealing: Scene<KeyGame> = {
  title: 'Landing on a rival',
  intro: 'Elf has two holders. Knight must land on her exactly, and picks one without looking.',
  names: PAIR,
  viewer: 0,
  fields: (components) => [
    elfField(components),
    countField('rich', 'Elf’s holders', HOLDERS.length, 2),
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
        { place: knightsPlace(components) },
        { place: choices.elf, holders: HOLDERS.slice(0, countOf(choices, 'rich', 2)) },
      ],
      cards: { ice: 'key', temple: 'cobra' },
      throws: chosenThrows(choices, 2),
    }),
  next: ({ position }, legal) => goingTo(legal, position.state.adventurers[1]?.place),
  ends: turnIsOver,
};
