import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { heroOf } from '#machines/avel/lookups.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Lesson } from '#machines/core/scene.ts';
import { always, happened, LAST_TO_PLAY, names, survives, withinTurn } from './judging.ts';

export const baseGame: Lesson<Avel>[] = [
  {
    id: 'goal',
    title: 'Defeat the Beast',
    teach:
      'When the Black Moon rises, the Beast marches on the castle. You all win by defeating it and every other monster. In a battle, you and the enemy roll together: each sword is an attack, and each shield cancels one.',
    goal: 'Finish off the Beast.',
    hints: ['Tap the tile that you share with the Beast. Then roll, and deal the damage.'],
    rules: [cite('avel-goal'), cite('avel-battle'), cite('avel-damage')],
    names,
    position: arrange({
      heroes: [{ tile: 2, items: [held('Lucky axe+'), held('Raven buckler+')] }, { tile: 6 }],
      bosses: [{ tile: 2, damage: 12 }],
      script: {
        green: ['attack', 'attack'],
        orange: ['attack', 'defence'],
        black: ['attack', 'defence'],
        purple: ['attack', 'blank', 'blank'],
      },
    }),
    judge: withinTurn(
      ({ position }) => !!position.state.outcome?.won,
      'Three attacks against one defence: 2 damage, and Avel is safe. A real game starts far weaker, so next, get stronger.',
      'The Beast is still standing. Battle it on your own tile.',
    ),
  },
  {
    id: 'explore',
    title: 'Two actions a turn',
    teach:
      'Each turn you take 2 actions: move, battle, rest, or use your tile. Moving onto a face-down tile turns it up. Tiles with a blue swirl are shortcuts, and count as neighbours of each other.',
    goal: 'Turn up the tile with the red crater.',
    hints: ['It is too far to walk. You stand on a shortcut, and another lies beside the crater.'],
    rules: [cite('avel-actions'), cite('avel-explore'), cite('avel-shortcuts')],
    names,
    position: arrange({ heroes: [{ tile: 1 }, {}], faceDown: [4, 6, 8, 9, 11, 12] }),
    judge: withinTurn(
      ({ position }) => position.state.tiles[11] !== null,
      'One action for the shortcut, and one to explore. A new lair brings a monster, but it never starts the fight.',
      'Your two actions are spent. Try the shortcut first.',
    ),
  },
  {
    id: 'battle',
    title: 'Use your equipment',
    teach:
      'One action buys up to 3 clashes, and damage stays on a monster. Basic equipment helps once a battle, after you roll. At 0 toughness you are stunned: back to the castle, without your coins and one item.',
    goal: 'Defeat the Boar, and stay on your feet.',
    hints: [
      'You have 1 toughness. After the roll, your Ember shield can cancel the Boar’s attack.',
    ],
    rules: [cite('avel-equipment-timing'), cite('avel-stunned'), cite('avel-rewards')],
    names,
    position: arrange({
      heroes: [{ tile: 3, toughness: 1, items: [held('Ember shield')] }, {}],
      monsters: [{ token: tokenNamed('Boar', undefined, 1), tile: 3 }],
      actions: 1,
      script: { green: ['attack', 'attack'], black: ['attack'], purple: ['blank'] },
    }),
    judge: withinTurn(
      (step) => happened('defeated')(step) && !happened('stunned')(step),
      'The shield took the blow, and the Boar’s 4 coins are yours.',
      'The Boar had to fall without hitting you. Both sides’ damage lands together, so use the shield.',
    ),
  },
  {
    id: 'upgrade',
    title: 'Spend your coins',
    teach:
      'The marketplace sells items, and the alchemist upgrades them, for 3 coins each. An upgraded item adds a die to every clash, which is what beats the Beast. Other tiles sell walls, seals and traps.',
    goal: 'Get a third die for your battles.',
    hints: ['The alchemist is on a neighbouring tile. Move there, then upgrade your axe.'],
    rules: [cite('avel-alchemist'), cite('avel-upgrades'), cite('avel-tile-action')],
    names,
    position: arrange({ heroes: [{ tile: 5, coins: 3, items: [held('Lucky axe')] }, {}] }),
    judge: withinTurn(
      ({ position }) => heroOf(position.state, 0).items.some(({ upgraded }) => upgraded),
      'Your axe now adds an orange die. Aim for an upgraded weapon, shield and helmet.',
      'You still roll only your 2 green dice. Visit the alchemist.',
    ),
  },
  {
    id: 'march',
    title: 'Hold the castle',
    teach:
      'After the Black Moon, every enemy steps towards the castle as each round ends. If even one gets in, you all lose. A wall stops one monster once, and walls are on sale only until the Beast’s first round is over.',
    goal: 'Survive the end of this round.',
    hints: [
      'The Wolf is next to the castle, and too far from you. You stand at the quarry with 3 coins.',
    ],
    rules: [cite('avel-march'), cite('avel-defeat'), cite('avel-walls')],
    ...LAST_TO_PLAY,
    position: arrange({
      heroes: [{ tile: 8 }, { tile: 7, coins: 3 }],
      active: 1,
      night: 1,
      bosses: [{}],
      monsters: [{ token: tokenNamed('Wolf'), tile: 1 }],
      script: { green: always('blank') },
    }),
    judge: survives(
      'The Wolf broke the wall and stayed outside. You know the base game now: play it, or go on to the expansion.',
      'The Wolf walked in. A wall would have held it for a round.',
    ),
  },
];
