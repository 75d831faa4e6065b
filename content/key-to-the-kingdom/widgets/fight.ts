import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { nth } from '#machines/core/lists.ts';
import { challengeField, isYes, laterThrowFields, ofType, PAIR, testThrows } from './fields.ts';
import { throwFields, turnIsOver, yesNoField } from './fields.ts';
import { chosenGear, gearFields } from './gear-fields.ts';
import { spaceAway } from './places.ts';

export const fight: Scene<KeyGame> = {
  title: 'A fight at the Banshee Towers',
  intro:
    'Knight throws a 6, and may stop short at the Black Dagger to fight. Our monsters are stand-ins.',
  names: PAIR,
  viewer: 0,
  fields: ({ monsters }) => [
    challengeField('Monster', monsters, 'demonic-dwarf'),
    yesNoField('there', 'The Treasure is still there'),
    ...gearFields('aided', 'Knight has the card that helps'),
    ...throwFields({ 'First for the fight': 6, Second: 4, Third: 5 }),
    ...laterThrowFields(monsters),
  ],
  temptations: [
    { label: 'Try to walk straight in', move: { type: 'move', to: 'banshee' }, at: 'move' },
    { label: 'Try to fight again', move: { type: 'fight', to: 'banshee-w' }, at: 'retreatThrow' },
  ],
  position(choices, components) {
    const monster =
      components.monsters.find(({ id }) => id === choices.challenge) ?? nth(components.monsters, 0);
    const { links } = atlasOf({ components }).sole('location', 'banshee');
    const daggers = links.filter(({ kind }) => kind === 'black');
    const place = spaceAway(components, nth(daggers, daggers.length - 1).id, 2, { safeFrom: 6 });
    return arrange({
      components,
      adventurers: [
        { place, gear: chosenGear(choices, 'aided', monster) },
        { holders: isYes(choices, 'there') ? [] : ['banshee'] },
      ],
      cards: { banshee: 'crown' },
      monsters: [monster.id],
      throws: [6, ...testThrows(choices)],
    });
  },
  next: (_step, legal) => ofType(legal, 'fight'),
  ends: turnIsOver,
};
