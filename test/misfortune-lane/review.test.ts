import { expect, test } from 'vitest';
import { questionFor } from '#machines/core/bot.ts';
import { range, unique } from '#machines/core/lists.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { judgeDecision } from '#machines/core/review/decisions.ts';
import { routineAction } from '#machines/core/routine.ts';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import type { Card } from '#machines/misfortune-lane/cards.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { bots, game, judge } from '#machines/misfortune-lane/review/index.ts';
import { epilogue } from '#src/games/misfortune-lane/epilogue.ts';
import { describe } from '#src/games/misfortune-lane/review/describe.ts';
import { findWords } from '#src/games/misfortune-lane/show/find-words.ts';
import { after, aim, confront, draw, stop, take, TWO, vote } from './table.ts';

type Table = Partial<Arrangement> & Pick<Arrangement, 'at'>;

const DECK: Card[] = ['shovel', 'clover', 'horseshoe', 'rabbit'].flatMap((card) =>
  Array(4).fill(card),
);

function verdict(table: Table, played: Move) {
  const position = arrange({ kids: TWO, treehouse: DECK, ...table });
  const question = questionFor(game, { position, moves: 0 }, 1, game.toAct(position)[0]!);
  return judgeDecision(bots, judge, question, played, 0);
}

const lastHolding = (inventory: Card[]): Arrangement['kids'] => [
  { name: 'stan', turn: 'stopped' },
  { name: 'theo', turn: 'searching', inventory },
];

test('lane-luck-damage: stopping just short of seven luck is a mistake, and is told as one', () => {
  const table = { at: 'nightPress', round: 3, kids: lastHolding(['rabbit']) } as const;
  expect(verdict(table, stop)).toMatchObject({
    kind: 'mistake',
    advice: { move: draw, reason: expect.stringContaining('5 luck deals nothing') },
    rule: 'lane-luck-damage',
  });
  expect(describe(stop, game.view(arrange(table), 2))).toBe('Stop with 5 luck and no damage');
});

test('lane-why-stop-early: ending the Day with a bare treehouse is a mistake', () => {
  const position = arrange({ at: 'discussion', kids: TWO, treehouse: ['clover'] });
  const last = after(position, vote(true));
  const question = questionFor(game, { position: last, moves: 1 }, 1, 2);
  expect(judgeDecision(bots, judge, question, vote(true), 1)).toMatchObject({ kind: 'mistake' });
});

test('a Kid’s choice by Day is judged alike whoever the Monster is', () => {
  const kids = [{ name: 'stan', turn: 'searching', place: 'chapel' }, TWO[1]] as const;
  const [zombie, vampire] = (['zombie', 'vampire'] as const).map((monster) =>
    verdict({ at: 'dayPress', kids, monster, treehouse: [] }, stop),
  );
  expect(zombie).toMatchObject({ kind: 'mistake' });
  expect(vampire).toEqual(zombie);
});

test('the Monster is blamed for a pick that loses the game, and never for a bluff', () => {
  const kids = [{ name: 'stan' }, { name: 'theo', inventory: ['shovel', 'water'] }] as const;
  const bite = { at: 'nightTake', round: 7, health: 1, aiming: { card: 'bite', aims: 1 } } as const;
  expect(verdict({ ...bite, kids }, take('theo', 'water'))).toMatchObject({
    kind: 'mistake',
    advice: { move: take('theo', 'shovel') },
  });
  const mirror = { at: 'dayPlace', aiming: { card: 'mirror', aims: 1 } } as const;
  expect(verdict(mirror, aim('chapel'))).toBeUndefined();
});

test('the Kids stand better with the right weapons, and worse as rounds pass', () => {
  const chance = (table: Partial<Arrangement>) =>
    judge.standing(arrange({ at: 'nightSearch', kids: TWO, treehouse: DECK, ...table }))[1]!;
  expect(chance({ monster: 'zombie' })).toBeGreaterThan(chance({ monster: 'vampire' }));
  expect(chance({ round: 6 })).toBeLessThan(chance({ round: 1 }));
});

test('a Kid imagines any Monster by Day, and the Monster knows itself', () => {
  const { state } = arrange({ at: 'daySearch', kids: TWO });
  const random = new Random(seedState(1, 0));
  const imagined = (seat: number) =>
    unique(range(30).map(() => judge.redeal(state, seat, random).monster));
  expect([imagined(0).length, imagined(1).length]).toEqual([1, 3]);
});

test.each<[Table['at'], string | undefined]>([
  ['deposit', 'deposit'],
  ['nightSearch', 'draw'],
  ['confront', 'confront'],
  ['unmask', undefined],
  ['dusk', undefined],
  ['discussion', undefined],
])('at %s, the step that plays itself is %s', (at, type) => {
  const position = arrange({ at, kids: TWO, treehouse: DECK });
  expect(routineAction(game, position, game.toAct(position))?.move.type).toBe(type);
});

test('a find by Day reads the same to the Monster as to the Kids', () => {
  const position = arrange({ at: 'daySearch', kids: TWO });
  for (const card of ['shovel', 'water', 'clover', 'mirror'] as const) {
    expect(findWords(game.view(position, 0), card)).toEqual(
      findWords(game.view(position, 1), card),
    );
  }
});

test('a loss says what the Kids had to fight with', () => {
  const treehouse: Card[] = ['shovel', 'water', 'rabbit', 'mirror'];
  const end = after(arrange({ at: 'confront', round: 7, kids: TWO, treehouse }), confront);
  expect(epilogue(game.view(end, null))).toContain('had 1 weapon for it, and 3 luck');
});
