import type { Event } from '#machines/avel/events.ts';
import type { Avel } from '#machines/avel/game.ts';
import { heroOf } from '#machines/avel/lookups.ts';
import { placeName } from '#machines/avel/names.ts';
import { stepsOf } from '#machines/avel/ranges.ts';
import type { Hero, State } from '#machines/avel/state.ts';
import { nth, unique } from '#machines/core/lists.ts';
import { actionsOf, history, type Step } from '#machines/core/match.ts';
import { fail, pass, type Verdict } from '#machines/core/scene.ts';
import { plural } from '#machines/core/words.ts';
import { eventsTo, isOver, saw } from '../widgets/fields.ts';

export const names = ['Rowan', 'Isolde'];

/** The learner has the second seat, so that the round ends with their turn. */
export const LAST_TO_PLAY = { names, seats: [1, 0] };

/** The learner's turn so far. */
export interface Attempt {
  readonly state: State;
  readonly hero: Hero;
  readonly events: readonly Event[];
  /** The actions that the learner still has. */
  readonly actions: number;
  /** Whether they chose End turn. */
  readonly stopped: boolean;
  saw(type: Event['type']): boolean;
}

interface Goal {
  met(attempt: Attempt): boolean;
  /** Asked between actions, while the goal is not met. */
  inReach(attempt: Attempt): boolean;
  right(attempt: Attempt): string;
  wrong(attempt: Attempt): string;
}

/** Passes as soon as the goal is met, however it was done, and fails as soon as it cannot be. */
export const judging =
  (goal: Goal) =>
  (step: Step<Avel>): Verdict => {
    const { state, at } = step.position;
    const ended = saw(step, 'turn') || isOver(step);
    const attempt: Attempt = {
      state,
      hero: heroOf(state, nth(history(step), 0).position.state.active),
      events: eventsTo(step),
      actions: ended ? 0 : state.actions,
      stopped: actionsOf(step).some(({ move }) => move.type === 'endTurn'),
      saw: (type) => saw(step, type),
    };
    if (goal.met(attempt)) return pass(goal.right(attempt));
    const missed = ended || (at.includes('act') && !goal.inReach(attempt));
    return missed ? fail(goal.wrong(attempt)) : undefined;
  };

export const hasWon = ({ state }: Attempt): boolean => !!state.outcome?.won;

/** Whether the game is won, or still going when the next turn begins. */
export const hasSurvived = ({ state, saw }: Attempt): boolean => state.outcome?.won ?? saw('turn');

/** The fewest moves that take the learner to this tile, shortcuts included. */
export function movesTo({ state, hero }: Attempt, tile: number): number {
  let moves = 0;
  for (let reached = [hero.tile]; !reached.includes(tile); moves++)
    reached = unique(reached.flatMap((each) => stepsOf(state, each)));
  return moves;
}

/** Whether the learner can get to this tile with an action to spare. */
export const canActAt = (attempt: Attempt, tile: number): boolean =>
  movesTo(attempt, tile) < attempt.actions;

/** A sentence on where the learner's moves have left them. */
export function whereYouAre({ state, hero, actions, stopped }: Attempt): string {
  const place = placeName(state, hero.tile);
  return stopped
    ? `You ended your turn at ${place}.`
    : `You are at ${place}, with ${actions ? plural(actions, 'action') : 'no action'} left.`;
}

/** Dice that fall the same way for as long as a lesson can last. */
export const always = (...faces: string[]): string[] =>
  Array.from({ length: 24 }, () => faces).flat();
