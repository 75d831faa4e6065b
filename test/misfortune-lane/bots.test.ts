import { expect, test } from 'vitest';
import { ask, questionFor, type BotLevel } from '#machines/core/bot.ts';
import { range, unique } from '#machines/core/lists.ts';
import { simulate } from '#machines/core/simulation.ts';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { suspicion } from '#machines/misfortune-lane/suspicion.ts';
import type { Card, MonsterCard } from '#machines/misfortune-lane/cards.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';
import { panelIcons } from '#machines/misfortune-lane/setup.ts';
import type { Clue } from '#machines/misfortune-lane/state.ts';
import { draw, stop, take, TWO } from './table.ts';

function advice(
  table: Partial<Arrangement> & Pick<Arrangement, 'at'>,
  seed = 1,
  level: BotLevel = 'coach',
) {
  const position = arrange({ kids: TWO, ...table });
  return ask(
    bots,
    level,
    questionFor(game, { position, moves: 0 }, seed, game.toAct(position)[0]!),
  );
}

const catTookWater: Clue = {
  card: 'cat',
  target: 'water',
  guarded: ['vampire'],
  spared: ['zombie'],
};

test('a weapon taken raises suspicion, and a weapon spared lowers it', () => {
  const { zombie, vampire, werewolf } = suspicion([catTookWater]);
  expect(vampire).toBeGreaterThan(werewolf);
  expect(werewolf).toBeGreaterThan(zombie);
  expect(zombie + vampire + werewolf).toBeCloseTo(1);
});

test('the Kids follow the clues, not the truth, and the coach says which clue', () => {
  const { move, reason } = advice({ at: 'daySearch', monster: 'zombie', clues: [catTookWater] });
  expect(move).toEqual({ type: 'search', place: 'chapel' });
  expect(reason).toMatch(/cat taking the Holy Water hints at the Vampire/);
});

test('the coach gives the odds of the encounter, and stops when too much is at stake', () => {
  const holding = (amount: number) =>
    advice({
      at: 'dayPress',
      kids: [
        {
          name: 'stan',
          turn: 'searching',
          place: 'chapel',
          inventory: Array(amount).fill('water'),
        },
        TWO[1],
      ],
    });
  expect(holding(1)).toMatchObject({
    move: draw,
    reason: expect.stringContaining('1 card in 6 (17%)'),
  });
  expect(holding(4)).toMatchObject({
    move: stop,
    reason: expect.stringContaining('1 card in 3 (33%)'),
  });
});

test.each<[Card[], string]>([
  [['rabbit'], '2 more luck would deal 1'],
  [['mirror'], '9 more luck would deal 1'],
  [['rabbit', 'clover'], '6 more luck would deal 2'],
])('holding %j at Night, the coach says that %s', (inventory, words) => {
  const { reason } = advice({
    at: 'nightPress',
    treehouse: Array<Card>(12).fill('horseshoe'),
    kids: [{ name: 'stan', turn: 'searching', inventory }, TWO[1]],
  });
  expect(reason).toContain(words);
});

test('in the last round the Kids risk the Ambush rather than fall short', () => {
  const inRound = (round: number) =>
    advice({
      at: 'nightPress',
      round,
      health: 4,
      stash: ['rise'],
      treehouse: ['shovel'],
      kids: [
        { name: 'stan', turn: 'stopped', inventory: ['shovel', 'shovel'] },
        { name: 'theo', turn: 'searching', inventory: ['shovel'] },
      ],
    }).move;
  expect([inRound(2), inRound(7)]).toEqual([stop, draw]);
});

const copies = (card: Card, amount: number) => Array<Card>(amount).fill(card);

function againstWerewolf(card: MonsterCard, hands: [Card[], Card[]], table: Partial<Arrangement>) {
  const at = table.at ?? 'nightPress';
  return advice({
    monster: 'werewolf',
    round: 7,
    stash: [card],
    treehouse: copies('blunderbuss', 2),
    kids: [
      { name: 'stan', turn: 'stopped', inventory: hands[0] },
      { name: 'sally', turn: at === 'nightPress' ? 'searching' : 'stopped', inventory: hands[1] },
    ],
    ...table,
    at,
  });
}

test('the coach does not stop on a last attack that the Monster’s card would spoil', () => {
  const hands: [Card[], Card[]] = [copies('blunderbuss', 3), ['blunderbuss']];
  expect(againstWerewolf('pounce', hands, { health: 2 })).toMatchObject({
    move: draw,
    reason: expect.stringContaining('After Pounce'),
  });
  expect(againstWerewolf('pounce', hands, { health: 2, at: 'nightSally' }).move.type).toBe('nudge');
});

test('the coach stops on an attack that no card can spoil, and says so', () => {
  const hands: [Card[], Card[]] = [copies('blunderbuss', 2), copies('blunderbuss', 2)];
  expect(againstWerewolf('hide', hands, { health: 2 })).toMatchObject({
    move: stop,
    reason: expect.stringContaining('finishes the Werewolf'),
  });
});

test('the coach says when a last card that limits damage puts the Monster out of reach', () => {
  const components = game.formerComponents![0];
  const { reason } = againstWerewolf('hide', [[], ['blunderbuss']], { health: 6, components });
  expect(reason).toMatch(/Thick Hide lets only 4 damage through/);
});

test('the coach warns of the card that could undo a big hand', () => {
  const table = { round: 2, treehouse: ['penny' as const] };
  const { reason } = againstWerewolf('pounce', [[], copies('blunderbuss', 3)], table);
  expect(reason).toMatch(/Pounce could leave 0/);
});

test('lane-day-monster-aim: two plays on one deck send the Kids there, past a ladder', () => {
  const guarded: Clue['guarded'] = Array(4).fill('vampire');
  const clue: Clue = { card: 'mirror', target: 'chapel', guarded, spared: [] };
  const tops = { chapel: ['ladder'] } as const;
  const { move } = advice({ at: 'daySearch', clues: [{ ...clue, card: 'ladder' }, clue], tops });
  expect(move).toEqual({ type: 'search', place: 'chapel' });
});

test('the strong Monster sometimes guards another’s weapons, and the easy one never does', () => {
  const guardsOwn = (level: BotLevel) =>
    unique(
      range(30).map((seed) => {
        const { move } = advice({ at: 'placeLadders', monster: 'vampire' }, seed, level);
        return (
          move.type === 'place' &&
          move.place !== 'treehouse' &&
          panelIcons(game.components, move.place).includes('vampire')
        );
      }),
    ).sort();
  expect([guardsOwn('coach'), guardsOwn('easy')]).toEqual([[false, true], [true]]);
});

test('the Monster takes the card that saves its life', () => {
  const { move } = advice({
    at: 'nightTake',
    round: 7,
    health: 2,
    aiming: { card: 'bite', aims: 1 },
    kids: [
      { name: 'stan', inventory: ['shovel'] },
      { name: 'theo', inventory: ['water', 'shovel', 'rabbit'] },
    ],
  });
  expect(move).toEqual(take('theo', 'shovel'));
});

test.each([0, 1])(
  'the coach in seat %i beats random play at least three times in four',
  (seat) => {
    const seats = range(2).map((each): BotLevel => (each === seat ? 'coach' : 'random'));
    const { finished, winsBySeat } = simulate(
      { game, bots },
      { variant: 'standard', seats },
      200,
      1,
    );
    expect(finished).toBe(200);
    expect(winsBySeat[seat]).toBeGreaterThanOrEqual(150);
  },
  120_000,
);

test('the coach names no suspect while two Monsters are level', () => {
  const clues: Clue[] = [
    catTookWater,
    { ...catTookWater, target: 'blunderbuss', guarded: ['werewolf'] },
  ];
  expect(advice({ at: 'daySearch', clues }).reason).toMatch(/no suspect/);
});

test('the coach reads the Monster’s plays as soon as one is made', () => {
  expect(advice({ at: 'deposit', clues: [catTookWater] }).reason).toMatch(/hints at the Vampire/);
});

test('lane-theo: the Monster knows that a mirror handed to Theo costs no luck', () => {
  const reasonAgainst = (oldest: 'stan' | 'theo') =>
    advice({
      at: 'nightPlay',
      round: 6,
      stash: ['mirror', 'rise'],
      kids: [{ name: oldest, inventory: ['horseshoe', 'clover'] }, { name: 'pip' }],
    }).reason;
  expect(reasonAgainst('stan')).toMatch(/Mirror cuts this attack from 1 damage to 0/);
  expect(reasonAgainst('theo')).not.toMatch(/cuts/);
});

test('the coach claims nothing for a mirror after the last Search', () => {
  expect(advice({ at: 'dayPlay', round: 6, stash: ['mirror'] }).reason).toMatch(/take nothing/);
});
