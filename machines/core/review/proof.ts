// Checks a judge by simulation: are the moves that it prefers really better?
import { ask, questionFor, type BotLevel } from '../bot.ts';
import type { GameTypes, Seat } from '../game.ts';
import { nth, range, sum } from '../lists.ts';
import { history, startMatch, stepOn, type Match, type Step } from '../match.ts';
import { Random, seedState } from '../random.ts';
import { currentVariant } from '../variant.ts';
import type { Decision } from './decisions.ts';
import { imagine, leadOf, sideOf } from './judge.ts';
import { findDecisions, type Findings, type Reviewer } from './review.ts';

/** A table at which one seat is reviewed. */
export interface Trial {
  readonly variant: string;
  readonly seats: number;
  readonly seat: Seat;
  /** Playouts of each of the two moves. */
  readonly playouts: number;
  /** The moves after which a playout is scored by how the sides stand. Otherwise, by who wins. */
  readonly horizon?: number;
}

/** The share of its moves that a careless player makes at random. */
export const CARELESSNESS = 0.35;

type Chooser<T extends GameTypes> = (step: Step<T>, seat: Seat) => T['move'];

function playOn<T extends GameTypes>(
  { game }: Reviewer<T>,
  from: Step<T>,
  choose: Chooser<T>,
  most = game.moveLimit,
): Step<T> {
  let step = from;
  while (!game.result(step.position) && step.moves < from.moves + most) {
    const seat = nth(game.toAct(step.position), 0);
    step = stepOn(game, step, { seat, move: choose(step, seat) });
  }
  return step;
}

function chooser<T extends GameTypes>(
  { game, bots }: Reviewer<T>,
  seed: number,
  level: (seat: Seat) => BotLevel,
  viewer: (seat: Seat) => Seat | null = (seat) => seat,
): Chooser<T> {
  return (step, seat) => {
    const knows = game.isPrivate(step.position, seat) ? seat : viewer(seat);
    return ask(bots, level(seat), questionFor(game, step, seed, seat, knows)).move;
  };
}

/**
 * A game in which the reviewed seat follows the coach, except for a share of random moves. It has
 * the coach of a shared screen, who is told no secrets outside a private move. The rest are `easy`.
 */
export function playTrial<T extends GameTypes>(
  reviewer: Reviewer<T>,
  trial: Trial,
  seed: number,
  carelessness: number,
): Match<T> {
  const { game } = reviewer;
  const match = startMatch(game, {
    variant: currentVariant(game, trial.variant),
    seats: range(trial.seats).map((seat) => ({ kind: 'easy', name: `Seat ${seat + 1}` })),
    components: game.components,
    seed,
  });
  const random = new Random(seedState(seed, -3));
  const level = (seat: Seat): BotLevel => {
    if (seat !== trial.seat) return 'easy';
    return random.fraction() < carelessness ? 'random' : 'coach';
  };
  const viewer = (seat: Seat): Seat | null => (seat === trial.seat ? null : seat);
  return { ...match, last: playOn(reviewer, match.last, chooser(reviewer, seed, level, viewer)) };
}

export function findingsOf<T extends GameTypes>(
  reviewer: Reviewer<T>,
  match: Match<T>,
  seat: Seat,
): Findings<T> {
  const finding = findDecisions(reviewer, match, seat);
  for (;;) {
    const next = finding.next();
    if (next.done) return next.value;
  }
}

/**
 * How much better the advised move does than the one played, on average. Each pair of playouts deals
 * afresh what the seat did not know, and the coach then plays every seat. A win scores 1, a loss 0.
 */
export function gainByPlayouts<T extends GameTypes>(
  reviewer: Reviewer<T>,
  { seats, seat, playouts, horizon }: Trial,
  match: Match<T>,
  { moves, played, advice }: Decision<T>,
): number {
  const { game, judge } = reviewer;
  const { position } = nth(history(match.last), moves);
  const random = new Random(seedState(match.setup.seed, moves));
  const gains = range(playouts).map((seed) => {
    const start = { position: imagine(judge, position, seat, random), moves };
    const choose = chooser(reviewer, seed, () => 'coach');
    const score = (move: T['move']): number => {
      const end = playOn(reviewer, stepOn(game, start, { seat, move }), choose, horizon).position;
      const result = game.result(end);
      if (result) return Number(result.winners.includes(seat));
      return (1 + leadOf(judge.standing(end), sideOf(judge, seats, seat))) / 2;
    };
    return score(advice.move) - score(played);
  });
  return sum(gains) / playouts;
}
