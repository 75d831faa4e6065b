import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { enemiesOn } from '#machines/avel/lookups.ts';
import { placeName } from '#machines/avel/names.ts';
import { LEFT, MARKET, RIGHT } from '#machines/avel/pieces.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Lesson } from '#machines/core/scene.ts';
import { always, canActAt, hasSurvived, hasWon, judging } from './judging.ts';
import { LAST_TO_PLAY, movesTo, names, whereYouAre } from './judging.ts';

const [CIRCLES, QUARRY, ALCHEMIST, MARSH, CRATER] = [5, 7, 8, 10, 11];
const FAR_TILES = [8, 9, 10, 11, 12];

export const baseGame: Lesson<Avel>[] = [
  {
    id: 'goal',
    title: 'Defeat the Beast',
    teach:
      'You all win by defeating the Beast and every other monster. In a battle, you and the enemy roll together. Each sword is an attack, and each shield cancels one.',
    goal: 'Finish off the Beast.',
    hints: ['Tap “Battle the Beast”. Then roll, and deal the damage.'],
    rules: [cite('avel-goal'), cite('avel-battle'), cite('avel-damage')],
    names,
    position: arrange({
      heroes: [
        { tile: RIGHT, items: [held('Lucky axe+'), held('Raven buckler+')] },
        { tile: QUARRY },
      ],
      actions: 1,
      bosses: [{ tile: RIGHT, damage: 12 }],
      script: {
        green: ['attack', 'attack'],
        orange: ['attack', 'defence'],
        black: ['attack', 'defence'],
        purple: ['attack', 'blank', 'blank'],
      },
    }),
    judge: judging({
      met: hasWon,
      inReach: (attempt) => canActAt(attempt, RIGHT),
      right: () =>
        'Three attacks against one defence: 2 damage, and Avel is safe. A real game starts far weaker, so next, get stronger.',
      wrong: (attempt) =>
        `${whereYouAre(attempt)} The Beast is still standing. Battle it while you share its tile.`,
    }),
  },
  {
    id: 'explore',
    title: 'Two actions a turn',
    teach:
      'Each turn you take 2 actions: move, battle, rest, or use your tile. To move, tap a neighbouring tile. If it is face down, you turn it up.',
    goal: 'Turn up any face-down tile.',
    hints: ['Move twice, away from the castle.'],
    rules: [cite('avel-actions'), cite('avel-move'), cite('avel-explore')],
    names,
    position: arrange({ heroes: [{ tile: MARKET }, {}], faceDown: FAR_TILES }),
    judge: judging({
      met: ({ hero }) => FAR_TILES.includes(hero.tile),
      inReach: (attempt) => FAR_TILES.some((tile) => movesTo(attempt, tile) <= attempt.actions),
      right: ({ state, hero }) =>
        `Two moves, and you found ${placeName(state, hero.tile)}. ` +
        (enemiesOn(state, hero.tile).length > 0
          ? 'Its lair brought a monster, which never starts a fight.'
          : 'It has no lair, so no monster appeared.'),
      wrong: (attempt) =>
        `${whereYouAre(attempt)} It takes both actions, moving away from the castle.`,
    }),
  },
  {
    id: 'shortcuts',
    title: 'Take a shortcut',
    teach:
      'Tiles with a blue swirl are shortcuts. They count as neighbours of each other, however far apart they lie.',
    goal: 'Turn up the tile with the red crater.',
    hints: ['It is too far to walk. You stand on a shortcut, and another lies beside the crater.'],
    rules: [cite('avel-shortcuts'), cite('avel-explore')],
    names,
    position: arrange({ heroes: [{ tile: LEFT }, {}], faceDown: [4, 6, 8, 9, 11, 12] }),
    judge: judging({
      met: ({ hero }) => hero.tile === CRATER,
      inReach: (attempt) => movesTo(attempt, CRATER) <= attempt.actions,
      right: () => 'One action for the shortcut, and one to explore.',
      wrong: (attempt) =>
        `${whereYouAre(attempt)} ` +
        (attempt.events.some(
          (event) => event.type === 'moved' && event.tile === attempt.state.tiles[MARSH],
        )
          ? 'The shortcut was right. From the marsh, step onto the crater.'
          : 'The crater is too far to walk. Take the shortcut first.'),
    }),
  },
  {
    id: 'break-off',
    title: 'Know when to stop',
    teach:
      'One battle is up to 3 clashes, and you may break off after any of them. At 0 toughness you are stunned: back to the castle, without your coins and one item.',
    goal: 'Wound the Wolf, but do not get stunned.',
    hints: ['Fight one clash, then look at your hearts before you roll again.'],
    rules: [cite('avel-stop-battle'), cite('avel-stunned'), cite('avel-damage-stays')],
    names,
    position: arrange({
      heroes: [{ tile: RIGHT, toughness: 2, coins: 4 }, { tile: QUARRY }],
      monsters: [{ token: tokenNamed('Wolf'), tile: RIGHT }],
      actions: 1,
      script: {
        green: always('attack', 'blank'),
        black: always('attack', 'blank'),
        purple: always('blank'),
      },
    }),
    judge: judging({
      met: ({ saw }) => saw('retreated'),
      inReach: (attempt) => canActAt(attempt, RIGHT),
      right: () =>
        'You broke off on your last heart, and kept your coins. The Wolf keeps its damage, so anyone can finish it later.',
      wrong: (attempt) =>
        attempt.saw('stunned')
          ? 'You rolled again on your last heart, and lost it. You are back at the castle, with no coins.'
          : `${whereYouAre(attempt)} The Wolf is unhurt. Battle it for one clash.`,
    }),
  },
  {
    id: 'battle',
    title: 'Use your equipment',
    teach:
      'Basic equipment helps once a battle. Use it after you roll, and before the damage is dealt.',
    goal: 'Defeat the Boar, and stay on your feet.',
    hints: [
      'You have 1 toughness. After the roll, your Ember shield can cancel the Boar’s attack.',
    ],
    rules: [cite('avel-equipment-timing'), cite('avel-simultaneous-damage'), cite('avel-rewards')],
    names,
    position: arrange({
      heroes: [{ tile: RIGHT, toughness: 1, items: [held('Ember shield')] }, { tile: QUARRY }],
      monsters: [{ token: tokenNamed('Boar', undefined, 1), tile: RIGHT }],
      actions: 1,
      script: { green: ['attack', 'attack'], black: ['attack'], purple: ['blank'] },
    }),
    judge: judging({
      met: ({ saw }) => saw('defeated') && !saw('stunned'),
      inReach: (attempt) => canActAt(attempt, RIGHT),
      right: () => 'The shield took the blow, and the Boar’s 4 coins are yours.',
      wrong: (attempt) =>
        attempt.saw('stunned')
          ? 'The Boar fell, but its attack stunned you. Both sides’ damage lands together, so use the shield first.'
          : `${whereYouAre(attempt)} The Boar is still there. Battle it, and use your shield.`,
    }),
  },
  {
    id: 'upgrade',
    title: 'Spend your coins',
    teach:
      'Using a tile takes an action. At the alchemist, 3 coins upgrade an item. It then adds a die to every clash, and more dice are what beat the Beast.',
    goal: 'Upgrade your axe.',
    hints: ['The alchemist is on a neighbouring tile. Move there, then upgrade your axe.'],
    rules: [cite('avel-alchemist'), cite('avel-upgrades'), cite('avel-tile-action')],
    names,
    position: arrange({
      heroes: [{ tile: CIRCLES, coins: 3, items: [held('Lucky axe')] }, {}],
      script: { green: always('blank') },
    }),
    judge: judging({
      met: ({ saw }) => saw('upgraded'),
      inReach: (attempt) => canActAt(attempt, ALCHEMIST),
      right: () =>
        'Your axe now adds an orange die. Aim for an upgraded weapon, shield and helmet.',
      wrong: (attempt) =>
        `${whereYouAre(attempt)} It takes one action to reach the alchemist, and one to upgrade.`,
    }),
  },
  {
    id: 'march',
    title: 'Hold the castle',
    teach:
      'After the Black Moon, every enemy steps towards the castle as each round ends. If even one gets in, you all lose. A wall stops one monster, once.',
    goal: 'Survive the end of this round.',
    hints: [
      'The Wolf is next to the castle, and too far from you. You stand at the quarry with 3 coins.',
    ],
    rules: [cite('avel-march'), cite('avel-defeat'), cite('avel-walls')],
    ...LAST_TO_PLAY,
    position: arrange({
      heroes: [{ tile: 12 }, { tile: QUARRY, coins: 3 }],
      active: 1,
      night: 1,
      bosses: [{}],
      monsters: [{ token: tokenNamed('Wolf'), tile: LEFT }],
    }),
    judge: judging({
      met: hasSurvived,
      inReach: (attempt) => attempt.saw('built') || canActAt(attempt, QUARRY),
      right: () =>
        'The Wolf broke the wall and stayed outside. You know the base game now: play it, or go on to the expansion.',
      wrong: (attempt) =>
        (attempt.state.outcome
          ? 'The Wolf walked in.'
          : `${whereYouAre(attempt)} That is too few to build a wall, or to battle the Wolf.`) +
        ' A wall from the quarry would hold it for a round.',
    }),
  },
];
