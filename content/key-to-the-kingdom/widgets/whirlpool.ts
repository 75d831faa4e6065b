import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import {
  chosenThrows,
  isYes,
  PAIR,
  pickField,
  throwFields,
  turnIsOver,
  yesNoField,
} from './fields.ts';
import { spacesAway } from './places.ts';

export const whirlpool: Scene<KeyGame> = {
  title: 'Whirlpool against Deep Magic',
  intro:
    'Knight can jump in with a 2. Elf may stop the board opening: keep her card instead, to watch it fold.',
  names: PAIR,
  fields: [
    pickField('board', 'The board is', { closed: 'Closed', open: 'Open' }, 'closed'),
    yesNoField('magic', 'Elf has Deep Magic'),
    ...throwFields({ 'Knight throws': 2, 'Elf throws to get clear': 5 }),
  ],
  position(choices, components) {
    const isOpen = choices.board === 'open';
    const pool = atlasOf({ components }).sole('whirlpool', isOpen ? 'temple' : 'banshee').id;
    const knight = spacesAway(components, pool, 2, { safeFrom: 2 }).at(isOpen ? -1 : 0) ?? pool;
    const elf = components.board.shores[isOpen ? 'castle' : 'banshee'];
    return arrange({
      components,
      adventurers: [
        { place: knight },
        { place: elf, magic: isYes(choices, 'magic') ? 'held' : 'none' },
      ],
      throws: chosenThrows(choices, 2),
    });
  },
  next: ({ position }, legal) =>
    legal.find(
      (move) => move.type === 'move' && atlasOf(position.state).at(move.to).kind === 'whirlpool',
    ),
  ends: turnIsOver,
};
