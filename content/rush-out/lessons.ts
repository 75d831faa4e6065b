import { nth } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, pass, type Lesson, type Verdict } from '#machines/core/scene.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER, type Event } from '#machines/rush-out/state.ts';
import { BIG_DOOR, namesFor, CURSE, DOOR, GHOST, GUST, happened, ROWS } from './widgets/table.ts';
import { SUMMONS, tempt, TROLL } from './widgets/table.ts';

const KNIGHT = [1];

function rollsMade(step: Step<RushOut>): number {
  const { from } = step;
  return from ? rollsMade(from.step) + Number(from.action.move.type === 'roll') : 0;
}

/** Passes once something has happened, unless it has taken more rolls than the goal allows. */
function within(
  rolls: number,
  type: Event['type'],
  right: string,
  wrong: string,
): (step: Step<RushOut>) => Verdict {
  return (step) => {
    if (happened(step, type)) return pass(right);
    return rollsMade(step) > rolls ? fail(wrong) : undefined;
  };
}

export const lessons: readonly Lesson<RushOut>[] = [
  {
    id: 'escape',
    title: 'Hero: rush out!',
    teach:
      'You are the Knight, running from the sorcerer with his treasure. Cover a card’s symbols with matching dice, and the next card is drawn. The first side to empty its deck wins the round, and two rounds win the game. The base game here comes from reviews, with dice and cards of our own.',
    goal: 'Complete any card, to draw your side’s last one.',
    hints: [
      'Roll, then tap a glowing card once for each die that fits. Roll the rest as often as you like.',
    ],
    rules: [cite('rush-goal'), cite('rush-place'), cite('rush-deck-wins'), cite('rush-our-game')],
    names: namesFor(3),
    seats: KNIGHT,
    position: arrange({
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
    seats: KNIGHT,
    position: arrange({
      players: [{}, { on: 'heroes-0', placed: ['sword'], hand: ['torch', 'torch'] }, {}],
      rows: ROWS,
      rolls: ['torch', 'shield', 'potion'],
    }),
    judge: within(
      1,
      'completed',
      'Giving up one die won you a whole card.',
      'That is a second roll. Two Torches in hand were worth more than one Sword on a card.',
    ),
  },
  {
    id: 'teamwork',
    title: 'Hero: Stars and teammates',
    teach:
      'Your Star counts as your character’s symbol: for the Knight, a Sword. Heroes can share a card, and big cards need that. But a card holds at most two colours.',
    goal: 'Complete a card without rolling.',
    hints: ['The Door already has two colours. The Troll has one, and your Star is a Sword.'],
    rules: [cite('rush-hero-star'), cite('rush-teamwork'), cite('rush-two-colours')],
    names: namesFor(5),
    seats: KNIGHT,
    position: arrange({
      players: [
        {},
        { hand: ['key', 'star', 'sword'] },
        { on: 'heroes-1', placed: ['key', 'key'] },
        { on: 'heroes-1', placed: ['key'] },
        { on: 'heroes-0', placed: ['sword'] },
      ],
      rows: { ...ROWS, heroes: [TROLL, BIG_DOOR, GHOST] },
    }),
    judge: within(
      0,
      'completed',
      'Your Sword and your Star finished the Ranger’s work.',
      'No roll was needed: a Sword and a Star would have finished the Troll.',
    ),
  },
  {
    id: 'dragon',
    title: 'Hero: push the dragon back',
    teach:
      'The sorcerer’s Summons walks the dragon along your cards. It blocks the card that it stands on, and wins the round if it reaches your deck. Stars on the Dragon tile, at the left of your row, push it back one step.',
    goal: 'Push the dragon back without rolling.',
    hints: ['Your die under the dragon still ties you to that card. Take it back first.'],
    rules: [cite('rush-dragon-blocks'), cite('rush-dragon-tile'), cite('rush-dragon-wins')],
    names: namesFor(3),
    seats: KNIGHT,
    position: arrange({
      players: [{}, { on: 'heroes-2', placed: ['torch'], hand: ['star', 'star'] }, {}],
      rows: ROWS,
      dragon: 3,
    }),
    judge: within(
      0,
      'dragonPushed',
      'One more Summons would have lost you the round. Now it takes two.',
      'Your two Stars were enough, once your Torch was off the Ghost.',
    ),
  },
  {
    id: 'familiar',
    title: 'Hero: your Familiar',
    teach:
      'Two Stars on your Knapsack make your Familiar Active. It is then an extra die that shows any symbol but a Star. Tap it in your tray, then tap a card. Afterwards it goes home Inactive.',
    goal: 'Complete the four-Key Door alone, with only one roll.',
    hints: [
      'Put both Stars on your Knapsack first. They come back for you to roll.',
      'Place your Key before you roll, and use the Familiar for the last space.',
    ],
    rules: [cite('rush-activate'), cite('rush-wild'), cite('rush-familiar-returns')],
    names: namesFor(3),
    seats: KNIGHT,
    position: arrange({
      players: [{}, { hand: ['star', 'star', 'key'] }, {}],
      rows: { ...ROWS, heroes: [GHOST, BIG_DOOR, { needs: ['potion', 'potion', 'potion'] }] },
      rolls: ['key', 'key', 'shield'],
    }),
    judge: within(
      1,
      'completed',
      'Three dice and a Familiar fill four spaces. Two more Stars will activate it again.',
      'That is a second roll. Activate the Familiar and place your Key before you roll.',
    ),
  },
  {
    id: 'spells',
    title: 'Sorcerer: cast a Spell',
    teach:
      'Now you are the sorcerer, alone with five dice. Each Spell that you complete also hurts the heroes: a Gust clears a card, a Curse lengthens their deck, and a Summons moves the dragon. Your Star is any symbol on a yellow banner, on either side’s cards.',
    goal: 'Without rolling, blow three dice off one card.',
    hints: [
      'The Troll’s banner shows a Shield, so your Star can finish the Gust. Aim at the Door.',
    ],
    rules: [cite('rush-cast'), cite('rush-sorcerer-star'), cite('rush-remove-how-many')],
    names: namesFor(3),
    position: arrange({
      players: [
        { hand: ['shield', 'potion', 'shield', 'star', 'key'] },
        { on: 'heroes-0', placed: ['sword'] },
        { on: 'heroes-1', placed: ['key', 'key', 'key'] },
      ],
      movers: [SORCERER],
      rows: {
        sorcerer: [SUMMONS, GUST, CURSE],
        heroes: [
          { needs: ['sword', 'sword', 'sword', 'sword'], banner: 'shield' },
          BIG_DOOR,
          GHOST,
        ],
      },
    }),
    judge(step) {
      if (rollsMade(step) > 0)
        return fail('No roll was needed: your Star could be the third Shield.');
      if (!happened(step, 'blownOff')) return undefined;
      return nth(step.position.state.players, 2).location
        ? fail('That cost the Knight one die. The Dwarf had three on the Door.')
        : pass('The Dwarf must start again, and your own deck is a card shorter.');
    },
  },
  {
    id: 'coffer',
    title: 'Sorcerer: two Familiars',
    teach:
      'You have two Familiars, and each pair of Stars on your Coffer activates one. You may use both at once, on the same Spell. One is Active already, and the dragon is a step from the heroes’ deck.',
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
      rows: {
        heroes: [TROLL, DOOR, GHOST],
        sorcerer: [SUMMONS, { ...GUST, banner: 'potion' }, CURSE],
      },
      dragon: 3,
    }),
    judge: within(
      0,
      'roundWon',
      'The dragon has them. You are ready for a whole game, on either side.',
      'No roll was needed: two Swords and both Familiars would have cast the Summons.',
    ),
  },
];
