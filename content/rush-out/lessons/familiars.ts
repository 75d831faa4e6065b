import { cite } from '#machines/core/rule-id.ts';
import type { Lesson } from '#machines/core/scene.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import { KNIGHT } from '../actions.ts';
import { BIG_ROWS, CURSE, GUST, HERO_FAMILIAR, namesFor, ROWS } from '../widgets/table.ts';
import { SUMMONS, tempt } from '../widgets/table.ts';
import { completes, withoutRolling } from './judging.ts';

export const familiarLessons: readonly Lesson<RushOut>[] = [
  {
    id: 'activate',
    title: 'Familiars: two Stars',
    teach:
      'The add-on gives each hero a creature called a Familiar. Yours is the dim, round token on the Knapsack beside the Knight’s name. Two Stars on that Knapsack turn it Active.',
    goal: 'Make your own Familiar Active without rolling.',
    hints: ['Tap the Knight’s Knapsack twice, before you place anything else.'],
    rules: [cite('rush-activate'), cite('rush-tile-rules'), cite('rush-stars-return')],
    names: namesFor(3),
    seats: [KNIGHT],
    position: arrange({ players: [{}, { hand: ['star', 'star', 'key'] }, {}], rows: BIG_ROWS }),
    judge: withoutRolling({
      seat: KNIGHT,
      isDone: (event) => event.type === 'activated' && event.seat === KNIGHT,
      ways: [['home-1']],
      praise: 'Your Familiar is Active, and both dice are back for you to roll.',
      advice: 'Next time, put both Stars on the Knight’s Knapsack.',
    }),
  },
  {
    id: 'familiar',
    title: 'Familiars: a wild die',
    teach:
      'Your Familiar is Active, so it is an extra die that shows any symbol but a Star. Tap it in your tray, then tap a card. Like your dice, it can never move to another card.',
    goal: 'Complete the four-Key Door without rolling.',
    hints: ['Put your three Keys on the Door, and use the Familiar for the last space.'],
    rules: [cite('rush-use'), cite('rush-wild'), cite('rush-familiar-returns')],
    names: namesFor(3),
    seats: [KNIGHT],
    temptations: [tempt('Try the Familiar as a Star', HERO_FAMILIAR, 'dragon', 'star')],
    position: arrange({
      players: [{}, { hand: ['key', 'key', 'key'], familiars: ['active'] }, {}],
      rows: BIG_ROWS,
    }),
    judge: withoutRolling({
      seat: KNIGHT,
      isDone: completes,
      ways: [['heroes-1']],
      praise: 'Three dice and a Familiar filled four spaces. It is home again, Inactive.',
      advice: 'Next time, put all three Keys and the Familiar on the Door.',
    }),
  },
  {
    id: 'coffer',
    title: 'Familiars: the sorcerer’s pair',
    teach:
      'As the sorcerer you have two Familiars, and each pair of Stars on your Coffer activates one. You may use both at once, on the same Spell. One is Active already, and one more Summons brings the dragon to the heroes’ deck.',
    goal: 'Win the round without rolling.',
    hints: [
      'Fill the Coffer first, while you have nothing on a Spell.',
      'Two Swords and two Familiars make a Summons.',
    ],
    rules: [cite('rush-coffer-one'), cite('rush-both-familiars'), cite('rush-dragon-wins')],
    names: namesFor(3),
    temptations: [tempt('Try a Star on a Knapsack', 0, 'home-1', 'star')],
    position: arrange({
      players: [
        { hand: ['star', 'star', 'sword', 'sword', 'torch'], familiars: ['active', 'inactive'] },
        {},
        {},
      ],
      movers: [SORCERER],
      rows: { ...ROWS, sorcerer: [SUMMONS, { ...GUST, banner: 'potion' }, CURSE] },
      dragon: 3,
    }),
    judge: withoutRolling({
      seat: SORCERER,
      isDone: ({ type }) => type === 'roundWon',
      ways: [['sorcerer-0'], ['home-0', 'sorcerer-0']],
      praise: 'The dragon has them. You are ready for a whole game, on either side.',
      advice:
        'Next time, fill the Coffer first, then the Summons with both Swords, one Familiar as a Sword and one as the Key.',
    }),
  },
];
