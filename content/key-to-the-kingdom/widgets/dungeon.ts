import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { currentSpace } from '#machines/key-to-the-kingdom/moving.ts';
import { chosenThrows, SOLO, throwFields } from './fields.ts';
import { chosenGear, gearFields } from './gear-fields.ts';

export const dungeon: Scene<KeyGame> = {
  title: 'Three tries in the dungeon',
  intro:
    'Knight gets one throw a turn, and needs a 1 or an 8. The other players’ turns are left out.',
  names: SOLO,
  fields: [
    ...gearFields('equipped', 'Knight has Equipment'),
    ...throwFields({ 'First turn': 3, 'Second turn': 4, 'Third turn': 6 }),
  ],
  temptations: [{ label: 'Try to pay now', move: { type: 'forfeit', gear: 'net' }, at: 'throw' }],
  position: (choices, components) =>
    arrange({
      components,
      adventurers: [
        {
          place: atlasOf({ components }).sole('dungeon', 'banshee').id,
          gear: chosenGear(choices, 'equipped'),
        },
      ],
      throws: chosenThrows(choices, 3),
    }),
  ends: ({ position }) => currentSpace(position.state).kind !== 'dungeon',
};
