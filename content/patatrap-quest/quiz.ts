import { playLine } from '#machines/core/line.ts';
import { nth } from '#machines/core/lists.ts';
import { listed } from '#machines/core/words.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { cite } from '#machines/core/rule-id.ts';
import { CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
import { game, type Patatrap } from '#machines/patatrap-quest/game.ts';
import type { Question } from '#src/learn/teaching.ts';
import { castle } from './figures.ts';
import { BOARDS } from './parts.ts';

/** The numbers of the trapdoors that Fox may land on. From the entrance, these are also the steps. */
const reachable: Question<Patatrap>['answer'] = ({ position }) =>
  listed(
    game
      .legalMoves(position, 0)
      .flatMap((move) => (move.type === 'move' ? Number(move.to) + 1 : [])),
    'or',
  );

const onTop = arrange({
  at: 'draw',
  daredevils: [{ place: 'tower', items: ['sword'], cards: ['bow'] }, { place: 8 }],
  topCards: ['sword', 'bow'],
  stairs: 5,
});

export const quiz: readonly Question<Patatrap>[] = [
  {
    figure: {
      ...castle,
      position: arrange({
        at: 'move',
        roll: { white: 2, yellow: 2, woke: false },
        daredevils: [{ place: 0 }, { place: 1 }],
        trapdoors: { 0: 'sword', 1: 'bow' },
        stairs: 9,
      }),
      alt: 'Fox is on trapdoor 1, and Owl on trapdoor 2.',
    },
    ask: 'Fox, on trapdoor 1, rolls two 2s. Which trapdoors can Fox land on?',
    options: ['3 or 5', '4 or 6', '3, 4 or 5'],
    answer: reachable,
    why: 'Fox moves 2 or 4, and Owl’s open trapdoor is not counted.',
    rule: cite('patatrap-skip-open'),
  },
  {
    figure: {
      names: castle.names,
      position: arrange({
        daredevils: [{ awake: false }, {}],
        stairs: 9,
        script: { white: [2], yellow: ['wake'] },
      }),
      moves: [{ type: 'roll' }],
      only: `.dice, ${BOARDS}`,
      ours: 'the drawing, and the bell for the wake symbol',
      alt: 'The dice show 2 and the wake symbol.',
    },
    ask: 'Fox’s Familiar was Asleep, and this roll wakes it. How far does Fox move?',
    options: ['Not at all', '2', '1 or 2'],
    answer: reachable,
    why: 'Waking your Familiar leaves you the other die, and you must move by it.',
    rule: cite('patatrap-wake-move'),
  },
  {
    figure: {
      ...castle,
      position: onTop,
      moves: [{ type: 'draw' }],
      only: `.castle, ${BOARDS}`,
      alt: 'Fox is on the tower with two won cards and no Items.',
    },
    ask: 'Fox has just spent a last Item on a second card. What now?',
    options: ['Fox may stop there', 'Fox must draw again'],
    answer: ({ position }) =>
      game.whyNot(position, 0, { type: 'pass' }) ? 'Fox must draw again' : 'Fox may stop there',
    why: 'The clash goes on until you win or are thrown off, even with nothing in hand.',
    rule: cite('patatrap-keep-drawing'),
  },
  {
    figure: {
      ...castle,
      position: onTop,
      moves: [{ type: 'draw' }, { type: 'draw' }],
      viewer: 0,
      alt: 'Fox, on the tower, has drawn a Bow card and missed.',
    },
    ask: 'Fox has won two cards, and cannot pay for the third. How many will Fox still need on the next visit?',
    options: ['1', '2', '3'],
    answer: (step) =>
      String(
        CARDS_TO_WIN -
          nth(playLine(game, step, [{ type: 'putBack' }]).position.state.daredevils, 0).cards
            .length,
      ),
    why: 'Being thrown off costs you none of the cards that you have won.',
    rule: cite('patatrap-ejected'),
  },
];
