import type { BotLevel } from './bot.ts';
import { makeChance } from './chance.ts';
import type { ComponentsOf, GameTypes, PositionOf, Refusal, Rules, Seat } from './game.ts';
import type { SaltedSeed } from './random.ts';
import { setupProblem } from './variant.ts';

export interface Player {
  readonly name: string;
  readonly kind: 'human' | BotLevel;
}

export interface Setup<T extends GameTypes> extends SaltedSeed {
  readonly variant: string;
  readonly seats: readonly Player[];
  readonly components: ComponentsOf<T>;
  /** The groups of components that came from an owner's box. */
  readonly fromBox?: string[];
}

export interface Action<T extends GameTypes> {
  readonly seat: Seat;
  readonly move: T['move'];
  /** When a move in a race was received. Without it, the move is made as its seat falls due. */
  readonly time?: number;
}

/** A position and how it came about. Steps link backwards, so a move copies no history. */
export interface Step<T extends GameTypes> {
  readonly position: PositionOf<T>;
  /** Moves made so far. */
  readonly moves: number;
  readonly from?: { readonly step: Step<T>; readonly action: Action<T> };
}

export interface Match<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly last: Step<T>;
  /** A roll or a reveal has been taken back. */
  readonly practice: boolean;
}

export class IllegalMove extends Error {
  constructor(readonly refusal: Refusal) {
    super(`${refusal.reason} (${refusal.rule})`);
  }
}

export function startMatch<T extends GameTypes>(game: Rules<T>, setup: Setup<T>): Match<T> {
  const { variant, seats, components } = setup;
  const problem = setupProblem(game, variant, seats.length);
  if (problem) throw new Error(problem);
  const state = game.setUp({ variant, seats: seats.length, components, chance: makeChance(setup) });
  return { setup, last: { position: game.chart.start(state), moves: 0 }, practice: false };
}

/** The position after a move. Throws `IllegalMove` if the rules refuse it. */
export function advance<T extends GameTypes>(
  game: Rules<T>,
  position: PositionOf<T>,
  { seat, move, time }: Action<T>,
): PositionOf<T> {
  const refusal = game.whyNot(position, seat, move);
  if (refusal) throw new IllegalMove(refusal);
  return game.chart.send(position, { ...move, seat, ...(time !== undefined && { time }) });
}

export function stepOn<T extends GameTypes>(
  game: Rules<T>,
  step: Step<T>,
  action: Action<T>,
): Step<T> {
  const position = advance(game, step.position, action);
  return { position, moves: step.moves + 1, from: { step, action } };
}

export function play<T extends GameTypes>(
  game: Rules<T>,
  match: Match<T>,
  action: Action<T>,
): Match<T> {
  return { ...match, last: stepOn(game, match.last, action) };
}

/** Every step up to this one, oldest first. */
export function history<T extends GameTypes>(last: Step<T>): Step<T>[] {
  const steps: Step<T>[] = [];
  for (let step: Step<T> | undefined = last; step; step = step.from?.step) steps.push(step);
  return steps.reverse();
}

export function actionsOf<T extends GameTypes>(last: Step<T>): Action<T>[] {
  return history(last).flatMap(({ from }) => (from ? [from.action] : []));
}

/**
 * The match before the latest move by a person, if there is one. It comes back marked as practice
 * if anything was rolled or revealed since. It passes over steps that would only play themselves again.
 */
export function undo<T extends GameTypes>(
  match: Match<T>,
  playsItself: (step: Step<T>) => boolean = () => false,
): Match<T> | undefined {
  let { practice } = match;
  for (let step = match.last; step.from; step = step.from.step) {
    practice ||= step.position.state.log.some(({ reveals }) => reveals);
    const byPerson = match.setup.seats[step.from.action.seat]?.kind === 'human';
    if (byPerson && !playsItself(step.from.step)) {
      return { ...match, last: step.from.step, practice };
    }
  }
  return undefined;
}
