import { history, type Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, pass, type Lesson, type Verdict } from '#machines/core/scene.ts';
import { nth } from '#machines/core/lists.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import type { Item } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import type { Daredevil, Event } from '#machines/patatrap-quest/state.ts';
import { STAY_PUT, turnHasPassed } from './widgets/fields.ts';

const names = ['Fox', 'Owl'];
const learner = ({ position }: Step<Patatrap>): Daredevil => nth(position.state.daredevils, 0);

const eventsIn = (step: Step<Patatrap>): Event[] =>
  history(step).flatMap(({ position }) => position.state.log.map(({ event }) => event));

const happened = (step: Step<Patatrap>, type: Event['type']): boolean =>
  eventsIn(step).some((event) => event.type === type);

/** "You landed on trapdoor 3 and found the Thief." */
function landing(step: Step<Patatrap>): string {
  const opened = eventsIn(step).find((event) => event.type === 'opened');
  if (!opened) return 'You climbed the tower.';
  return `You landed on trapdoor ${opened.space + 1} and found the ${TRAPDOOR_NAMES[opened.trapdoor]}.`;
}

/** Judges a turn once it has ended. A failure says where the learner went, and then advises. */
function afterTurn(
  reached: (step: Step<Patatrap>) => boolean,
  praise: string,
  advice: string | ((step: Step<Patatrap>) => string),
): (step: Step<Patatrap>) => Verdict {
  return (step) => {
    if (!turnHasPassed(step)) return undefined;
    if (reached(step)) return pass(praise);
    return fail(`${landing(step)} ${typeof advice === 'string' ? advice : advice(step)}`);
  };
}

const holds = (item: Item) => (step: Step<Patatrap>) => learner(step).items.includes(item);

export const lessons: readonly Lesson<Patatrap>[] = [
  {
    id: 'goal',
    title: 'Chase off the monster',
    teach:
      'Shlob the spider has taken over the tower, and you are Fox, up there to face her. Each of her cards asks for one Item. Spend that Item and the card is yours. Three cards win the game.',
    goal: 'Win three of Shlob’s cards.',
    hints: ['Tap Shlob, in the middle, to draw a card. If you hold its Item, you attack with it.'],
    rules: [cite('patatrap-goal'), cite('patatrap-attack'), cite('patatrap-win')],
    names,
    position: arrange({
      at: 'draw',
      daredevils: [{ place: 'tower', items: ['sword', 'sword', 'bow'] }, {}],
      topCards: ['sword', 'bow', 'sword'],
      stairs: 5,
    }),
    judge: ({ position }) =>
      position.at.includes('over')
        ? pass(
            'Three Items, three cards: you win. A real game starts with no Items, so next, find some.',
          )
        : undefined,
  },
  {
    id: 'move',
    title: 'Roll, and choose your dice',
    teach:
      'Items hide under the trapdoors. Roll two dice, then move clockwise by either one or by both. You open the trapdoor that you land on. A small picture marks each one seen before, and Key says what it does.',
    goal: 'Get a Sword.',
    hints: ['The Sword is under trapdoor 2. You need not use both dice.'],
    rules: [cite('patatrap-choose-dice'), cite('patatrap-must-move'), cite('patatrap-sword')],
    names,
    temptations: [STAY_PUT],
    position: arrange({
      daredevils: [{ awake: false }, {}],
      trapdoors: { 0: 'bow', 1: 'sword', 2: 'bow' },
      seen: [1, 2],
      stairs: 8,
      script: { white: [2], yellow: [1] },
    }),
    judge: afterTurn(
      holds('sword'),
      'One die was enough. At a real table the trapdoor shuts when you leave, and you must remember what it hides.',
      'With a 2 and a 1 you may move 1, 2 or 3.',
    ),
  },
  {
    id: 'counting',
    title: 'Open trapdoors don’t count',
    teach:
      'A trapdoor stays open while a pawn stands on it. You cannot land there, and you jump it without counting it. So other players can carry you further than your dice would.',
    goal: 'Get the Bow, four ahead.',
    hints: ['Owl’s trapdoor is free to jump, so the Bow is only 3 steps away.'],
    rules: [cite('patatrap-skip-open'), cite('patatrap-trapdoors-close')],
    names,
    position: arrange({
      daredevils: [
        { place: 1, items: ['sword'], awake: false },
        { place: 3, items: ['bow'] },
      ],
      trapdoors: { 1: 'sword', 2: 'sword', 3: 'bow', 4: 'raven', 5: 'bow' },
      seen: [5],
      stairs: 9,
      script: { white: [1], yellow: [2] },
    }),
    judge: afterTurn(
      holds('bow'),
      'Four trapdoors in three steps, thanks to Owl.',
      'Count only the closed trapdoors on the way to the Bow.',
    ),
  },
  {
    id: 'familiar',
    title: 'Ask your Familiar',
    teach:
      'While your Familiar is Awake, you may reroll. That puts it to sleep until you roll the wake symbol, a bell on our yellow die. The bell is worth no steps.',
    goal: 'Get the Sword under trapdoor 5.',
    hints: ['If your roll cannot reach the Sword, tap Reroll.'],
    rules: [cite('patatrap-reroll'), cite('patatrap-wake'), cite('patatrap-wake-move')],
    names,
    position: arrange({
      daredevils: [{}, {}],
      trapdoors: { 0: 'gargoyle', 1: 'bow', 2: 'bow', 4: 'sword' },
      seen: [0, 1, 4],
      stairs: 8,
      script: { white: [1, 3], yellow: [1, 2] },
    }),
    judge: afterTurn(
      holds('sword'),
      'The reroll paid off. Your Familiar now sleeps until you roll the bell.',
      (step) =>
        happened(step, 'rerolled')
          ? 'Your reroll gave a 3 and a 2, and together they reach the Sword.'
          : 'When a roll is no use and your Familiar is Awake, reroll before you move.',
    ),
  },
  {
    id: 'thief',
    title: 'Pay the Thief',
    teach:
      'Some trapdoors hide a trick. The Thief takes one of your Items, but you choose which. Shlob asks for both Swords and Bows, so try to keep one of each.',
    goal: 'Keep a Sword and a Bow.',
    hints: ['You have two Swords, so you can spare one.'],
    rules: [cite('patatrap-thief')],
    names,
    position: arrange({
      at: 'move',
      roll: { white: 1, yellow: 'wake', woke: true },
      daredevils: [{ place: 2, items: ['sword', 'sword', 'bow'] }, {}],
      trapdoors: { 2: 'sword', 3: 'thief' },
      seen: [3],
      stairs: 10,
    }),
    judge: afterTurn(
      (step) => holds('sword')(step) && holds('bow')(step),
      'You gave up a spare Sword, and can still answer either card.',
      'You gave up your only Bow.',
    ),
  },
  {
    id: 'jester',
    title: 'Let the Jester muddle things',
    teach:
      'The Jester swaps the nearest closed trapdoor on each side of it, and nobody looks. Owl remembers a Sword under trapdoor 4.',
    goal: 'Move that Sword somewhere else.',
    hints: ['Land on the Jester, next to the Sword.'],
    rules: [cite('patatrap-jester')],
    names,
    position: arrange({
      daredevils: [{ place: 1, awake: false }, {}],
      trapdoors: { 1: 'bow', 2: 'bow', 3: 'sword', 4: 'jester', 5: 'thief' },
      seen: [3, 4, 5],
      stairs: 10,
      script: { white: [2], yellow: [1] },
    }),
    judge: afterTurn(
      ({ position }) => position.state.trapdoors[3] !== 'sword',
      'The Thief is now under trapdoor 4, and the Sword under 6.',
      'Only the Jester moves trapdoors.',
    ),
  },
  {
    id: 'towers',
    title: 'Fly with the Raven',
    teach:
      'The Raven and the Gargoyle each have a small tower beside the ring. Open one, and your pawn goes straight to its tower. Your next turn starts from there.',
    goal: 'Reach the Raven’s Tower, across the castle.',
    hints: ['The Raven is under trapdoor 2.'],
    rules: [cite('patatrap-side-towers'), cite('patatrap-side-tower-space')],
    names,
    position: arrange({
      daredevils: [{ awake: false }, {}],
      trapdoors: { 0: 'gargoyle', 1: 'raven', 2: 'bow' },
      seen: [0, 1],
      stairs: 10,
      script: { white: [2], yellow: [1] },
    }),
    judge: afterTurn(
      (step) => learner(step).place === 'raven',
      'Two steps took you most of the way round.',
      'Only the Raven takes you to the Raven’s Tower.',
    ),
  },
  {
    id: 'tricks',
    title: 'Run from the Ghost',
    teach:
      'The Ghost chases you to the next free trapdoor with a torch, and you open that one. Sometimes that is just where you want to go.',
    goal: 'Get the out-of-reach Bow.',
    hints: ['The Bow’s trapdoor has a torch.', 'Land on the Ghost on purpose.'],
    rules: [cite('patatrap-ghost')],
    names,
    position: arrange({
      daredevils: [{ place: 2, items: ['sword'], awake: false }, {}],
      trapdoors: { 2: 'sword', 3: 'sword', 4: 'raven', 5: 'ghost', 7: 'bow' },
      seen: [3, 4, 5, 7],
      stairs: 10,
      script: { white: [2], yellow: [1] },
    }),
    judge: afterTurn(
      holds('bow'),
      'The Ghost chased you straight to the Bow.',
      'Only the Ghost sends you to a torch.',
    ),
  },
  {
    id: 'stairs',
    title: 'Up the stairs, and down again',
    teach:
      'The top is one step past the trapdoor that the stairs face, and you need no exact roll. Draw until you win, or lack the Item and are thrown off. Won cards stay yours.',
    goal: 'Climb up and win a card.',
    hints: ['Roll, then tap the tower in the middle.'],
    rules: [
      cite('patatrap-stairs'),
      cite('patatrap-stairs-count'),
      cite('patatrap-keep-drawing'),
      cite('patatrap-ejected'),
    ],
    names,
    temptations: [{ label: 'Try to retreat', move: { type: 'pass' }, at: 'draw' }],
    position: arrange({
      daredevils: [{ place: 4, items: ['sword', 'bow'], awake: false }, {}],
      trapdoors: { 4: 'bow', 5: 'jester', 6: 'raven', 7: 'sword' },
      stairs: 5,
      topCards: ['sword', 'sword'],
      script: { white: [3], yellow: ['wake'] },
    }),
    judge: afterTurn(
      (step) => learner(step).cards.length > 0,
      'You fell, but you keep your card. Only you know that the next one asks for a Sword.',
      'The top was 2 steps away, so your 3 was more than enough.',
    ),
  },
];
