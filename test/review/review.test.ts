import { describe, expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { countIdleMoves } from '#machines/core/idle-moves.ts';
import { history } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { imagine } from '#machines/core/review/judge.ts';
import { fortuneOf } from '#machines/core/review/luck.ts';
import { findingsOf, playTrial } from '#machines/core/review/proof.ts';
import { reviewMatch } from '#machines/core/review/review.ts';
import { routineAction } from '#machines/core/routine.ts';
import { momentsOf, verdictOf } from '#src/play/review/wording.ts';
import { loadPlayable, loadReviewer, playableSlugs } from '../../scripts/machines.ts';

describe.each(playableSlugs())('%s', (slug) => {
  async function trialGame(seed: number, carelessness: number) {
    const { trials, ...reviewer } = await loadReviewer(slug);
    const trial = trials[seed % trials.length]!;
    const match = playTrial(reviewer, trial, seed, carelessness);
    return { ...reviewer, reviewer, seat: trial.seat, match, steps: history(match.last) };
  }

  test('an imagined position is a possible one, and looks the same to its seat', async () => {
    const { game } = await loadPlayable(slug);
    const random = new Random(seedState(1, 0));
    for (const seed of [0, 1]) {
      const { judge, steps } = await trialGame(seed, 0.3);
      for (const { position } of steps) {
        for (const seat of game.toAct(position).slice(0, 1)) {
          const imagined = imagine(judge, position, seat, random);
          expect(game.view(imagined, seat)).toEqual(game.view(position, seat));
          expect(game.brokenInvariants(imagined)).toEqual([]);
        }
      }
    }
  });

  test('every seat has one side, which stands between 0 and 1, and the winners end on top', async () => {
    const { game, judge, match, steps } = await trialGame(0, 0);
    const sides = judge.sides(match.setup.seats.length);
    expect(sides.flat().sort()).toEqual([...match.setup.seats.keys()]);
    const standings = steps.map(({ position }) => judge.standing(position));
    expect(standings.filter((each) => each.length !== sides.length)).toEqual([]);
    expect(standings.flat().filter((each) => !(each >= 0 && each <= 1))).toEqual([]);
    const [winner] = game.result(match.last.position)!.winners;
    const won = sides.findIndex((side) =>
      winner === undefined ? !side.length : side.includes(winner),
    );
    expect(standings.at(-1)![won]).toBe(Math.max(...standings.at(-1)!));
  });

  test('careless play is shown up to three mistakes, the costliest first', async () => {
    const found = [];
    for (const seed of [1, 2, 3]) {
      const { reviewer, match, seat } = await trialGame(seed, 0.5);
      const reviews = [...reviewMatch(reviewer, match, seat)];
      const progress = reviews.map((review) => review.progress);
      expect(progress).toEqual(progress.toSorted((a, b) => a - b));
      expect(reviews[0]!.turns.length).toBeGreaterThan(0);
      const { mistakes } = reviews.at(-1)!.findings!;
      const weights = mistakes.map(({ weight }) => weight);
      expect(weights).toEqual(weights.toSorted((a, b) => b - a).slice(0, 3));
      found.push(...mistakes);
    }
    expect(found.length).toBeGreaterThan(1);
    for (const { played, advice } of found) expect(played).not.toEqual(advice.move);
  });

  test('a player who follows the coach is seldom blamed', async () => {
    const { reviewer, match, seat } = await trialGame(4, 0);
    const { judged, sound } = findingsOf(reviewer, match, seat);
    expect(sound / judged).toBeGreaterThanOrEqual(0.9);
  });

  test('a routine step is legal, and is one that the coach would take', async () => {
    const { game, bots, match, steps } = await trialGame(0, 0);
    for (const step of steps) {
      const action = routineAction(game, step.position, game.toAct(step.position).slice(0, 1));
      if (!action) continue;
      const question = questionFor(game, step, match.setup.seed, action.seat);
      expect(action.move).toEqual(ask(bots, 'coach', question).move);
    }
  });

  test('undo passes over the steps that play themselves', async () => {
    const { game, match, seat, steps } = await trialGame(2, 0);
    const { idle, tapped } = countIdleMoves(game, match.last, seat);
    if (game.routine) expect(tapped).toBeLessThan(idle);
    const seats = match.setup.seats.map((each, at) =>
      at === seat ? ({ ...each, kind: 'human' } as const) : each,
    );
    const host = new MatchHost(game, { ...match, setup: { ...match.setup, seats } }, true);
    let undone = 0;
    for (; host.undoing !== 'impossible'; undone++) {
      host.undo();
      expect(host.routine).toBeUndefined();
    }
    const own = steps.filter(({ from }) => from?.action.seat === seat);
    expect(undone).toBe(own.length - (idle - tapped));
  });
});

test.each([
  [[], 'even'],
  [[{ gain: 0.1, variance: 0.04 }], 'even'],
  [[{ gain: 0.3, variance: 0.04 }], 'good'],
  [
    [
      { gain: -0.2, variance: 0.02 },
      { gain: -0.1, variance: 0.02 },
    ],
    'bad',
  ],
])('the luck %j is %s', (lucks, fortune) => {
  expect(fortuneOf(lucks)).toBe(fortune);
});

test.each([
  [10, 'bad', false, 'bad luck, and not bad play'],
  [7, 'bad', false, 'Luck was against you. 3 of your 10 decisions'],
  [10, 'even', true, 'You earned this win'],
  [10, 'good', true, /^Luck was with you/],
] as const)('%i sound decisions of 10, with %s luck', (sound, fortune, won, words) => {
  const findings = { mistakes: [], praised: undefined, judged: 10, sound };
  expect(verdictOf(findings, fortune, won)).toMatch(words);
});

test('moments come in the order of play, and a move is told only once', () => {
  const turn = (moves: number) => ({ kind: 'turn', moves });
  const decision = (kind: string, moves: number) => ({ kind, moves });
  const findings = {
    mistakes: [decision('mistake', 29), decision('mistake', 4)],
    praised: decision('good', 12),
  };
  const moments = momentsOf({ turns: [turn(9), turn(30)], findings });
  expect(moments.map(({ kind }) => kind)).toEqual(['mistake', 'turn', 'good', 'mistake']);
});
