import { nth } from '#machines/core/lists.ts';
import type { Field, Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import type { Components } from '#machines/key-to-the-kingdom/components.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { START } from '#machines/key-to-the-kingdom/pieces.ts';
import { chosenThrows, PAIR, pickField, throwFields, turnIsOver } from './fields.ts';
import { spaceAway } from './places.ts';

function placeField(id: string, label: string, components: Components, steps: number): Field {
  const five = nth(components.board.king.closed, 4);
  const near = [five, spaceAway(components, five, 1), spaceAway(components, five, 2)];
  const places = {
    [five]: 'On his 5',
    [nth(near, 1)]: 'Next to his 5',
    [nth(near, 2)]: 'Two steps from his 5',
    [atlasOf({ components }).sole('whirlpool', 'banshee').id]: 'In the Whirlpool',
    [START]: 'In Start',
  };
  return pickField(id, label, places, nth(near, steps));
}

export const demonKing: Scene<KeyGame> = {
  title: 'The Demon King lands',
  intro:
    'One throw moves him, then Knight. See whom he catches, then tap a space beyond him to be told why not.',
  names: PAIR,
  fields: (components) => [
    placeField('knight', 'Knight is', components, 2),
    placeField('elf', 'Elf is', components, 1),
    ...throwFields({ 'Knight throws': 5 }),
  ],
  temptations: [
    { label: 'Try to pass him', move: { type: 'move', to: 'b-pool-n/b-pool-e/2' }, at: 'move' },
  ],
  position: (choices, components) =>
    arrange({
      components,
      adventurers: [{ place: choices.knight }, { place: choices.elf }],
      throws: chosenThrows(choices, 1),
    }),
  ends: turnIsOver,
};
