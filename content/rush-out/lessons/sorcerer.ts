import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, type Lesson } from '#machines/core/scene.ts';
import { arrange } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { SORCERER } from '#machines/rush-out/state.ts';
import { DWARF } from '../actions.ts';
import { BASE_GAME, BIG_ROWS, CURSE, GUST, happened, namesFor } from '../widgets/table.ts';
import { SUMMONS, tempt } from '../widgets/table.ts';
import { completes, withoutRolling } from './judging.ts';

const castsGust = withoutRolling({
  seat: SORCERER,
  isDone: completes,
  ways: [['sorcerer-1']],
  praise: 'The Dwarf must start again, and your own deck is a card shorter.',
  advice: 'Next time, put all three Shields on the Gust.',
});

export const sorcererLessons: readonly Lesson<RushOut>[] = [
  {
    id: 'spells',
    title: 'Sorcerer: cast a Spell',
    teach:
      'Now you are the sorcerer, alone with five dice. Your cards are Spells, and each one that you complete also hurts the heroes. The Gust blows all the dice off one of their cards, which you choose.',
    goal: 'Without rolling, blow three dice off one card.',
    hints: ['Put your three Shields on the Gust, and aim it at the Door.'],
    rules: [cite('rush-cast'), cite('rush-remove-how-many')],
    names: namesFor(3),
    position: arrange({
      variant: BASE_GAME,
      players: [
        { hand: ['shield', 'potion', 'shield', 'shield', 'key'] },
        { on: 'heroes-0', placed: ['sword'] },
        { on: 'heroes-1', placed: ['key', 'key', 'key'] },
      ],
      movers: [SORCERER],
      rows: BIG_ROWS,
    }),
    judge: (step) =>
      happened(step, 'blownOff') && nth(step.position.state.players, DWARF).location
        ? fail('That cost the Knight one die. The Dwarf has three on the Door.')
        : castsGust(step),
  },
  {
    id: 'banners',
    title: 'Sorcerer: your Star',
    teach:
      'Your Star counts as any symbol on a yellow banner. Look at the face-up cards of both sides: the choice changes as cards come and go.',
    goal: 'Cast a Spell without rolling.',
    hints: ['The Gust’s banner shows a Sword, and the Door’s a Torch. The Summons needs both.'],
    rules: [cite('rush-sorcerer-star')],
    names: namesFor(3),
    temptations: [tempt('Try a Star on the Gust', 3, 'sorcerer-1', 'shield')],
    position: arrange({
      variant: BASE_GAME,
      players: [{ hand: ['sword', 'sword', 'shield', 'star', 'star'] }, {}, {}],
      movers: [SORCERER],
      rows: {
        ...BIG_ROWS,
        sorcerer: [{ ...SUMMONS, needs: ['sword', 'sword', 'sword', 'torch'] }, GUST, CURSE],
      },
    }),
    judge: withoutRolling({
      seat: SORCERER,
      isDone: completes,
      ways: [['sorcerer-0']],
      praise: 'One Star was a Sword, and the other a Torch.',
      advice:
        'Next time, fill the Summons with both Swords, one Star as a Sword and one as a Torch.',
    }),
  },
];
