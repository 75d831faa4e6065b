import { playLine } from '#machines/core/line.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { game, type KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Question } from '#src/learn/teaching.ts';
import { knightIn } from './judging.ts';
import { die, go } from './moves.ts';
import { closeUp, MAP, mat, MATS } from './parts.ts';

const TRIO = ['Knight', 'Elf', 'Dwarf'];

export const quiz: readonly Question<KeyGame>[] = [
  {
    figure: {
      ...closeUp('banshee', 10, 10, 230).view,
      names: TRIO,
      position: arrange({
        adventurers: [{}, { place: 'banshee-w/banshee-e/1' }, { place: 'banshee-w/banshee-e/4' }],
        throws: [3],
      }),
      only: MAP,
      ours: 'the map',
      alt: 'Elf stands one step from the Demon King’s space 3, and Dwarf two steps from it.',
    },
    ask: 'Elf is in green, and Dwarf in purple. Knight begins his turn with a 3. Who is captured?',
    options: ['Nobody', 'Elf', 'Elf and Dwarf'],
    answer(step) {
      const { log } = playLine(game, step, [die]).position.state;
      const caught = log.filter(({ event }) => event.type === 'captured');
      return listed(caught.map(({ event }) => nth(TRIO, event.seat))) || 'Nobody';
    },
    why: 'The Demon King takes anyone on his space or next to it, whoever threw.',
    rule: cite('key-king-captures'),
  },
  {
    figure: {
      ...closeUp('banshee', 0, 165, 260).view,
      position: arrange({ adventurers: [{ place: 'long/b-fork/2' }, {}], throws: [6] }),
      only: MAP,
      ours: 'the map',
      alt: 'Knight is two steps from a White Dagger of the Rat Pit.',
    },
    ask: 'Knight throws a 6, and reaches the White Dagger in 2. When does he face the Rat Pit?',
    options: ['At once', 'On his next turn'],
    answer: (step) =>
      playLine(game, step, [die, go('rat-s')]).position.at.includes('hazard')
        ? 'At once'
        : 'On his next turn',
    why: 'A White Dagger ends your move, and its hazard follows in the same turn.',
    rule: cite('key-white-dagger'),
  },
  {
    figure: {
      ...closeUp('banshee', 10, 10, 165).view,
      position: arrange({
        adventurers: [{ place: 'banshee-dungeon', misses: 2 }, {}],
        throws: [6],
      }),
      only: `${MAP}, ${mat(0)}`,
      ours: 'the map',
      alt: 'Knight is in the dungeon, with all eight Equipment cards and one try left.',
    },
    ask: 'Knight misses for the third time. How many Equipment cards has this dungeon cost him?',
    options: ['0', '1', '3'],
    answer(step) {
      let last = playLine(game, step, [die]);
      while (last.position.state.active === 0)
        last = playLine(game, last, [nth(game.legalMoves(last.position, 0), 0)]);
      return String(GEAR.length - knightIn(last).gear.length);
    },
    why: 'He pays once, and comes out in the Key Location, without its Treasure.',
    rule: cite('key-dungeon-penalty'),
  },
  {
    figure: {
      ...closeUp('banshee', 0, 320, 160).view,
      position: arrange({
        adventurers: [
          { place: 'long/b-fork/1', holders: ['banshee'] },
          { place: 'b-pool-w', holders: ['ice'] },
        ],
        throws: [4],
      }),
      only: `${MAP}, ${MATS}`,
      ours: 'the map',
      alt: 'Knight is four steps from Elf. Each has one holder.',
    },
    ask: 'Knight throws a 4 and lands on Elf. Who may steal?',
    options: ['Knight', 'Elf', 'Knight and Elf'],
    answer(step) {
      const { position } = playLine(game, step, [die, go('b-pool-w')]);
      const maySteal = (seat: number): boolean =>
        game.legalMoves(position, seat).some(({ type }) => type === 'steal');
      return listed(TRIO.slice(0, 2).filter((_, seat) => maySteal(seat)));
    },
    why: 'Only the player who arrives may steal.',
    rule: cite('key-no-counter-steal'),
  },
  {
    figure: {
      ...closeUp('banshee', 0, 345, 255).view,
      position: arrange({
        adventurers: [
          { place: 'long/b-fork/2', holders: ['ice', 'temple', 'tower'] },
          { place: 'i-north' },
        ],
        cards: { ice: 'key', temple: 'chalice', tower: 'cobra' },
        throws: [3],
      }),
      viewer: 0,
      only: `${MAP}, ${mat(0)}`,
      ours: 'the map',
      alt: 'Knight is three steps from Start, with the Key, the Chalice and the Cobra.',
    },
    ask: 'In a standard game, Knight throws a 3 and reaches Start. Has he won?',
    options: ['Yes', 'No'],
    answer: (step) =>
      playLine(game, step, [die, go('start')]).position.state.winner === 0 ? 'Yes' : 'No',
    why: 'He must first leave the Cobra at the Snake Pit.',
    rule: cite('key-cobra'),
  },
];
