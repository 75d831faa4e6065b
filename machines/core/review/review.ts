import { questionFor, type Bots } from '../bot.ts';
import type { GameTypes, Rules, Seat } from '../game.ts';
import { nth } from '../lists.ts';
import { history, type Match } from '../match.ts';
import { judgeDecision, type Decision } from './decisions.ts';
import { leadOf, sideOf, type Judge } from './judge.ts';
import { fortuneOf, luckOf, type Luck } from './luck.ts';
import { turningPoints, type TurningPoint } from './turning-points.ts';

export interface Reviewer<T extends GameTypes> {
  readonly game: Rules<T>;
  readonly bots: Bots<T>;
  readonly judge: Judge<T>;
}

export interface Findings<T extends GameTypes> {
  /** The costliest first. */
  readonly mistakes: readonly Decision<T>[];
  readonly praised: Decision<T> | undefined;
  /** How many decisions were judged, and how many of them were no mistake. */
  readonly judged: number;
  readonly sound: number;
}

/** One seat's game, as plain data. Its later parts are missing until they are worked out. */
export interface Review<T extends GameTypes> {
  /** From 0 to 1. */
  readonly progress: number;
  readonly side: number;
  /** How each side stood, through the game. */
  readonly chart: readonly { readonly moves: number; readonly standing: readonly number[] }[];
  readonly turns: readonly TurningPoint[];
  readonly findings?: Findings<T>;
  readonly fortune?: ReturnType<typeof fortuneOf>;
}

const MOST_MISTAKES = 3;
const CHART_POINTS = 150;
/** The share of the work that judging the decisions takes. Luck takes the rest. */
const JUDGING = 0.6;

/** Judges each of a seat's moves in turn, and yields the share of them that is done. */
export function* findDecisions<T extends GameTypes>(
  { game, bots, judge }: Reviewer<T>,
  { setup, last }: Pick<Match<T>, 'setup' | 'last'>,
  seat: Seat,
): Generator<number, Findings<T>> {
  const own = history(last).flatMap(({ from }) => (from?.action.seat === seat ? [from] : []));
  const notable: Decision<T>[] = [];
  let judged = 0;
  for (const [done, { step, action }] of own.entries()) {
    yield done / own.length;
    const question = questionFor(game, step, setup, seat);
    const decision = judgeDecision(bots, judge, question, action.move, step.moves);
    if (decision) judged++;
    if (typeof decision === 'object') notable.push(decision);
  }
  notable.sort((a, b) => b.weight - a.weight);
  const mistakes = notable.filter(({ kind }) => kind === 'mistake');
  return {
    mistakes: mistakes.slice(0, MOST_MISTAKES),
    praised: notable.find(({ kind }) => kind === 'good'),
    judged,
    sound: judged - mistakes.length,
  };
}

/** Yields the review as it grows. The first has the chart and the turning points. */
export function* reviewMatch<T extends GameTypes>(
  reviewer: Reviewer<T>,
  match: Pick<Match<T>, 'setup' | 'last'>,
  seat: Seat,
): Generator<Review<T>> {
  const { game, judge } = reviewer;
  const steps = history(match.last);
  const side = sideOf(judge, match.setup.seats.length, seat);
  const standings = steps.map(({ position }) => judge.standing(position));
  const leads = standings.map((standing) => leadOf(standing, side));
  const change = (place: number): number =>
    judge.startsAfresh?.(nth(steps, place - 1).position)
      ? 0
      : nth(leads, place) - nth(leads, place - 1);
  const turns = turningPoints(steps, change, (step) => luckOf(game, judge, step, side));
  const stride = Math.ceil(steps.length / CHART_POINTS);
  const chart = steps.flatMap(({ moves }, place) =>
    place % stride === 0 || place === steps.length - 1
      ? [{ moves, standing: nth(standings, place) }]
      : [],
  );
  const story = { side, chart, turns };

  const finding = findDecisions(reviewer, match, seat);
  let next = finding.next();
  for (; !next.done; next = finding.next()) yield { ...story, progress: next.value * JUDGING };
  const findings = next.value;

  const lucks: Luck[] = [];
  for (const step of steps) {
    const progress = JUDGING + ((1 - JUDGING) * lucks.length) / steps.length;
    yield { ...story, findings, progress };
    lucks.push(luckOf(game, judge, step, side));
  }
  yield { ...story, findings, fortune: fortuneOf(lucks), progress: 1 };
}
