import type { GameTypes, Rules, Seat, Viewer } from './game.ts';
import type { Step } from './match.ts';
import { Random, seedState, type Seed } from './random.ts';

export const BOT_LEVELS = ['random', 'easy', 'coach'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot is given. It is plain data, so that it can go to a worker. */
export interface Question<T extends GameTypes> {
  readonly view: T['view'];
  readonly seat: Seat;
  readonly legal: readonly T['move'][];
  readonly luck: readonly number[];
}

export interface Advice<T extends GameTypes> {
  readonly move: T['move'];
  /** One sentence to the player, from the actual position. */
  readonly reason: string;
  readonly aim?: T['aim'];
}

/** A bot thinks within a budget of work, never of time, so that a seed replays. */
export type Bot<T extends GameTypes> = (question: Question<T>, random: Random) => Advice<T>;

export interface Bots<T extends GameTypes> {
  readonly easy: Bot<T>;
  readonly coach: Bot<T>;
}

/** On a shared screen the coach is asked with the public view, so its advice gives nothing away. */
export function questionFor<T extends GameTypes>(
  game: Rules<T>,
  { position, moves }: Step<T>,
  seed: Seed,
  seat: Seat,
  viewer: Viewer = seat,
): Question<T> {
  return {
    view: game.view(position, viewer),
    seat,
    legal: game.legalMoves(position, seat),
    luck: seedState(seed, moves + 1),
  };
}

export function ask<T extends GameTypes>(
  bots: Bots<T>,
  level: BotLevel,
  question: Question<T>,
): Advice<T> {
  const random = new Random(question.luck);
  if (level === 'random') return { move: random.pick(question.legal), reason: 'Picked at random.' };
  return bots[level](question, random);
}
