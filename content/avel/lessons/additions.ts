import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { placeName } from '#machines/avel/names.ts';
import { LEFT, RIGHT } from '#machines/avel/pieces.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Lesson } from '#machines/core/scene.ts';
import { always, canActAt, judging, LAST_TO_PLAY, movesTo, names } from './judging.ts';
import { whereYouAre, type Attempt } from './judging.ts';

const hasBeaten = ({ events }: Attempt, enemy: string): boolean =>
  events.some((event) => event.type === 'defeated' && event.enemy === enemy);

export const additions: Lesson<Avel>[] = [
  {
    id: 'moon-monster',
    title: 'The Moon Monster',
    teach:
      'The Moon Monster replaces the Beast. Each round it steps, and then strikes as its new tokens say. Say the next is Thunderous attack: 1 damage on its tile, and on every tile next to it.',
    goal: 'End the round without being hit.',
    hints: ['It will step to the quarry first. End up at least two tiles from there.'],
    rules: [
      cite('avel-moon-monster-round'),
      cite('avel-thunderous-attack'),
      cite('avel-permanent-effects'),
    ],
    ...LAST_TO_PLAY,
    position: arrange({
      variant: 'moon-monster',
      heroes: [{}, { tile: 5, toughness: 2 }],
      active: 1,
      actions: 1,
      bosses: [{ tile: 10 }],
      pair: { immediate: 0, permanent: 1 },
      nextPair: { immediate: 3, permanent: 3 },
    }),
    judge: judging({
      met: ({ saw }) => saw('lashed') && !saw('hurt'),
      inReach: ({ actions }) => actions > 0,
      right: () =>
        'Out of reach. It strikes from where it ends its move, and no shield can block that.',
      wrong: ({ state, hero }) =>
        `It stepped to the quarry first, and then hit you at ${placeName(state, hero.tile)}. Only heroes two or more tiles away are safe.`,
    }),
  },
  {
    id: 'oberon',
    title: 'Oberon’s trophies',
    teach:
      'With Oberon in play, you keep the monsters that you defeat as trophies. On his tile, and for no action, he swaps a magical item for its price in coins, equipment and trophies.',
    goal: 'Get the Seven-league boots.',
    hints: ['He wants 3 coins and a brown trophy. The Spider is brown.'],
    rules: [cite('avel-trophies'), cite('avel-oberon-trade'), cite('avel-oberon-moves')],
    names,
    position: arrange({
      variant: 'beast+oberon',
      heroes: [{ tile: 3, coins: 1 }, { tile: 7 }],
      actions: 1,
      oberon: { tile: 3, offer: 'boots' },
      monsters: [
        { token: tokenNamed('Bat', undefined, 1), tile: 3 },
        { token: tokenNamed('Spider', undefined, 1), tile: 3 },
      ],
      script: { green: ['attack', 'defence'], black: always('blank'), purple: always('blank') },
    }),
    judge: judging({
      met: ({ saw }) => saw('walked'),
      inReach: (attempt) => canActAt(attempt, RIGHT) || hasBeaten(attempt, 'Spider'),
      right: () => 'The Spider gave you both coins and trophy, and the trade took no action.',
      wrong(attempt) {
        if (hasBeaten(attempt, 'Spider'))
          return 'You had the whole price, but ended your turn. Trading takes no action, so you could still have done it.';
        return hasBeaten(attempt, 'Bat')
          ? 'The Bat is a blue trophy, and Oberon wants a brown one.'
          : `${whereYouAre(attempt)} Oberon wants a brown trophy, so battle the Spider.`;
      },
    }),
  },
  {
    id: 'titania',
    title: 'Titania’s spirits',
    teach:
      'On Titania’s tile, 2 coins hire the spirit that she shows. A spirit helps once. Neither hiring nor calling it takes an action.',
    goal: 'Defeat the distant Troll this turn.',
    hints: ['Titania is on the glade, one move away. Her spirit defeats a monster anywhere.'],
    rules: [cite('avel-titania-hire'), cite('avel-spirit-use'), cite('avel-spirit-defeat')],
    names,
    position: arrange({
      variant: 'beast+titania',
      heroes: [{ coins: 2 }, { tile: 7 }],
      actions: 1,
      titania: { tile: 1, offer: 'slay' },
      monsters: [{ token: tokenNamed('Troll'), tile: 12 }],
    }),
    judge: judging({
      met: ({ saw }) => saw('fell'),
      inReach: (attempt) => movesTo(attempt, LEFT) <= attempt.actions,
      right: () => 'One action to move, and the rest was free. This spirit brings no reward.',
      wrong(attempt) {
        if (attempt.saw('hired'))
          return 'You hired the spirit, but never called it. Calling takes no action.';
        return (
          `${whereYouAre(attempt)} ` +
          (attempt.hero.tile === LEFT
            ? 'Titania is right here, and hiring takes no action.'
            : 'Titania is at the glade, so move there first.')
        );
      },
    }),
  },
  {
    id: 'cruel-hunters',
    title: 'Cruel hunters',
    teach:
      'Anglers, wraiths and mimics are small monsters that keep a spirit caged. Beat one in a battle, and the spirit is yours. A kill from afar gives no reward, and so no spirit.',
    goal: 'Free a spirit.',
    hints: ['The javelin would defeat the Wraith, but free nothing. Walk over and battle it.'],
    rules: [cite('avel-hunter-reward'), cite('avel-hunter-ranged'), cite('avel-javelin')],
    names,
    position: arrange({
      variant: 'beast+oberon+cruel-hunters',
      heroes: [{ items: [held('javelin')] }, { tile: 7 }],
      oberon: { tile: 3, offer: 'book' },
      monsters: [{ token: tokenNamed('Wraith'), tile: 1, damage: 1 }],
      script: { green: ['attack', 'defence'], purple: ['attack', 'blank', 'blank'] },
    }),
    judge: judging({
      met: ({ saw }) => saw('freed'),
      inReach: (attempt) => !attempt.saw('fell') && canActAt(attempt, LEFT),
      right: () => 'The cage is open. A freed spirit works just like a hired one.',
      wrong: (attempt) =>
        attempt.saw('fell')
          ? 'The javelin defeated the Wraith, so no spirit came free. Only a battle opens the cage.'
          : `${whereYouAre(attempt)} It takes one action to reach the Wraith, and one to battle it.`,
    }),
  },
];
