// The base game's heroes, monsters and battles.

import { arrange, held } from '#machines/avel/arrange.ts';
import { BATTLE, ENEMIES, HERO, TILE } from '../parts.ts';
import { monster, OUR_BOARD, showing, type Figures } from './drawing.ts';

const { woods, alchemist, crater } = TILE;
const serpent = monster('Serpent', woods, 1);

export const heroes: Figures = {
  hero: {
    ...showing(arrange({ heroes: [{ items: [held('Frost sword')] }, {}] }), HERO),
    callouts: [
      { at: '.own > :first-child', text: 'Toughness: how much more damage you can take' },
      { at: '.slots', text: 'Places for a weapon, a shield and a helmet' },
      { at: '.pack', text: 'The backpack, with your coin in it' },
    ],
    ours: OUR_BOARD,
    caption: 'Rowan’s hero board, as the game begins.',
    alt: 'Rowan has five hearts of toughness, a sword, and one coin in a backpack.',
  },
  monsters: {
    ...showing(
      arrange({ heroes: [{}, {}], monsters: [serpent, monster('Cyclops', crater)] }),
      ENEMIES,
    ),
    callouts: [
      {
        at: ENEMIES,
        text: 'A small monster: 3 toughness, a black and a purple die, and 4 coins to win',
      },
      { at: `${ENEMIES} + ${ENEMIES}`, text: 'A big monster also weakens you while you fight it' },
    ],
    caption: 'A monster’s token gives its colour, toughness, dice and reward.',
    alt: 'A small blue Serpent, and a big blue Cyclops with 4 toughness that takes away one of your green dice.',
  },
  clash: {
    ...showing(
      arrange({
        heroes: [{ tile: woods }, {}],
        monsters: [serpent],
        script: { green: ['attack', 'attack'], black: ['attack'], purple: ['defence'] },
      }),
      BATTLE,
    ),
    moves: [{ type: 'fight', enemy: serpent.token }, { type: 'roll' }],
    callouts: [
      { at: '.cancelled', text: 'The Serpent’s shield cancels one of Rowan’s two swords' },
      { at: '.lane + .lane .pair', text: 'Rowan rolled no shield, so this sword gets through' },
    ],
    caption: 'One clash. Each side takes 1 damage.',
    alt: 'Rowan’s two green dice show attacks. The Serpent’s purple die shows a defence, and its black die an attack.',
  },
  upgrade: {
    ...showing(
      arrange({
        heroes: [
          { tile: alchemist, coins: 5, items: [held('Lucky axe'), held('Blue elixir')] },
          {},
        ],
      }),
      HERO,
    ),
    moves: [{ type: 'improve' }, { type: 'upgrade', item: held('Lucky axe').id }],
    pair: true,
    callouts: [
      { at: '.pack', text: 'Coins and an elixir share the backpack', when: 'before' },
      { at: '.slots', text: 'The weapon is turned over, and now adds an orange die' },
    ],
    ours: OUR_BOARD,
    caption: 'Rowan pays 3 coins for an upgrade.',
    alt: 'Before: Rowan has a basic weapon, an elixir and 5 coins. After: the weapon is upgraded, and 2 coins are left.',
  },
};
