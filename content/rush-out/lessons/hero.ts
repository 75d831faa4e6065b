import { count, nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, pass, type Lesson } from '#machines/core/scene.ts';
import { plural } from '#machines/core/words.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { KNIGHT } from '../actions.ts';
import { BASE_GAME, BIG_ROWS, happened, namesFor, ROWS, tempt } from '../widgets/table.ts';
import { afterFilling, completes, rollsMade, withoutRolling } from './judging.ts';

export const heroLessons: readonly Lesson<RushOut>[] = [
  {
    id: 'escape',
    title: 'Hero: rush out!',
    teach:
      'You are the Knight, running from the sorcerer with his treasure. Cover a card’s symbols with matching dice, and the next card is drawn. The first side to empty its deck wins the round. The base game here comes from reviews, with dice and cards of our own.',
    goal: 'Complete any card, to draw your side’s last one.',
    hints: [
      'Roll, then tap a glowing card once for each die that fits. Roll the rest as often as you like.',
    ],
    rules: [cite('rush-goal'), cite('rush-place'), cite('rush-deck-wins'), cite('rush-our-game')],
    names: namesFor(3),
    seats: [KNIGHT],
    position: arrange({
      variant: BASE_GAME,
      players: [{}, {}, {}],
      rows: ROWS,
      left: { heroes: 1, sorcerer: 2 },
      rolls: ['key', 'potion', 'key', 'shield', 'key'],
    }),
    judge: (step) =>
      happened(step, 'roundWon')
        ? pass(
            'You are out! In a real game nobody waits: everyone rolls at once, as fast as they can.',
          )
        : undefined,
  },
  {
    id: 'one-location',
    title: 'Hero: one card at a time',
    teach:
      'All your placed dice must be on one card. To start another, take them back, and roll them again before you use them. You have one die on the Troll, and have just rolled two Torches.',
    goal: 'Complete a card with only one more roll.',
    hints: [
      'Take your Sword back, and the Torches are free to go on the Ghost.',
      'Place both Torches before you roll.',
    ],
    rules: [cite('rush-one-location'), cite('rush-take-back'), cite('rush-no-moving')],
    names: namesFor(3),
    seats: [KNIGHT],
    position: arrange({
      variant: BASE_GAME,
      players: [{}, { on: 'heroes-0', placed: ['sword'], hand: ['torch', 'torch'] }, {}],
      rows: ROWS,
      rolls: ['torch', 'shield', 'potion'],
    }),
    judge(step) {
      if (happened(step, 'completed')) return pass('Giving up one die won you a whole card.');
      if (rollsMade(step) > 1) {
        return fail('That was a second roll. Your three Torches were enough for the Ghost.');
      }
      if (rollsMade(step) === 0 || afterFilling(step, KNIGHT, 'heroes-2')) return undefined;
      const { location, pieces } = nth(step.position.state.players, KNIGHT);
      if (location === 'heroes-0') {
        return fail(
          'You rolled with your Sword still on the Troll. Next time, take it back first, so that you can roll it too.',
        );
      }
      const torches = count(
        pieces.map((piece) => piece.kind === 'die' && piece.face),
        'torch',
      );
      return fail(
        `You have had your roll, and have only ${plural(torches, 'Torch', 'Torches')}. Next time, leave both Torches on the Ghost, and roll just the third die.`,
      );
    },
  },
  {
    id: 'star',
    title: 'Hero: your Star',
    teach:
      'A Star is not wild. It counts as the one symbol on your character, which is shown beside your name. For the Knight, that is a Sword.',
    goal: 'Complete a card without rolling.',
    hints: ['Two Swords and your Star make three Swords.'],
    rules: [cite('rush-hero-star'), cite('rush-setup-character')],
    names: namesFor(3),
    seats: [KNIGHT],
    temptations: [tempt('Try the Star on the Door', 1, 'heroes-1', 'key')],
    position: arrange({
      variant: BASE_GAME,
      players: [{}, { hand: ['sword', 'star', 'sword'] }, {}],
      rows: ROWS,
    }),
    judge: withoutRolling({
      seat: KNIGHT,
      isDone: completes,
      ways: [['heroes-0']],
      praise: 'Your Star was the third Sword.',
      advice: 'Next time, put both Swords and the Star on the Troll.',
    }),
  },
  {
    id: 'teamwork',
    title: 'Hero: share a card',
    teach:
      'Heroes can share a card, but it holds at most two colours. Your teammates have started on the Troll and the Door, and you have the dice to finish either.',
    goal: 'Complete a card without rolling.',
    hints: ['The Door already has two colours. The Troll has one.'],
    rules: [cite('rush-teamwork'), cite('rush-two-colours')],
    names: namesFor(5),
    seats: [KNIGHT],
    position: arrange({
      variant: BASE_GAME,
      players: [
        {},
        { hand: ['key', 'sword', 'sword'] },
        { on: 'heroes-1', placed: ['key', 'key'] },
        { on: 'heroes-1', placed: ['key'] },
        { on: 'heroes-0', placed: ['sword'] },
      ],
      rows: BIG_ROWS,
    }),
    judge: withoutRolling({
      seat: KNIGHT,
      isDone: completes,
      ways: [['heroes-0']],
      praise: 'Your two Swords finished the Ranger’s work.',
      advice: 'Next time, put both Swords on the Troll, where yours is only the second colour.',
    }),
  },
  {
    id: 'dragon',
    title: 'Hero: push the dragon back',
    teach:
      'The sorcerer walks the dragon along your cards. It blocks the card that it stands on, and wins the round if it reaches your deck. Stars on the Dragon tile, at the left of your row, push it back one step.',
    goal: 'Push the dragon back without rolling.',
    hints: ['Your die under the dragon still ties you to that card. Take it back first.'],
    rules: [cite('rush-dragon-blocks'), cite('rush-dragon-tile'), cite('rush-dragon-wins')],
    names: namesFor(3),
    seats: [KNIGHT],
    position: arrange({
      variant: BASE_GAME,
      players: [{}, { on: 'heroes-2', placed: ['torch'], hand: ['star', 'star'] }, {}],
      rows: ROWS,
      dragon: 3,
    }),
    judge: withoutRolling({
      seat: KNIGHT,
      isDone: ({ type }) => type === 'dragonPushed',
      ways: [['dragon']],
      praise: 'The dragon was one step from your deck. Now it is two.',
      advice: 'Next time, take your Torch back, then put both Stars on the Dragon tile.',
    }),
  },
];
