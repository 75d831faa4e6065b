import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { actionsOf, stepOn, type Step } from '#machines/core/match.ts';
import { fail, pass, type Verdict } from '#machines/core/scene.ts';
import { plural } from '#machines/core/words.ts';
import { game, type RushOut } from '#machines/rush-out/game.ts';
import { faceName, siteName } from '#machines/rush-out/names.ts';
import { wanted } from '#machines/rush-out/places.ts';
import type { Event, Place } from '#machines/rush-out/state.ts';

export const rollsMade = (step: Step<RushOut>): number =>
  actionsOf(step).filter(({ move }) => move.type === 'roll').length;

/** The step after a seat has filled a card or tile with the pieces that it holds, if it can. */
export function afterFilling(
  step: Step<RushOut>,
  seat: Seat,
  on: Place,
): Step<RushOut> | undefined {
  const { state } = step.position;
  const { location } = nth(state.players, seat);
  if (location && location !== on) {
    return afterFilling(stepOn(game, step, { seat, move: { type: 'leave' } }), seat, on);
  }
  const spaces = wanted(state, on);
  for (const move of game.legalMoves(step.position, seat)) {
    if (move.type !== 'place' || move.on !== on || move.as !== spaces[0]) continue;
    const next = stepOn(game, step, { seat, move });
    const filled = spaces.length === 1 ? next : afterFilling(next, seat, on);
    if (filled) return filled;
  }
  return undefined;
}

function lastMove({ position }: Step<RushOut>): string {
  const { event } = nth(position.state.log, 0);
  if (event.type === 'placed') {
    const piece = event.piece === 'familiar' ? 'Familiar' : faceName(event.piece);
    const as = event.piece === event.as ? '' : `, as a ${faceName(event.as)}`;
    return `You put a ${piece} on ${siteName(event.site)}${as}.`;
  }
  return event.type === 'retrieved'
    ? `You took ${plural(event.dice, 'die', 'dice')} back from ${siteName(event.site)}.`
    : 'You took your Familiar back, so it is Inactive.';
}

interface Task {
  readonly seat: Seat;
  isDone(event: Event): boolean;
  /** Each way to do it: the cards and tiles to fill, in order. */
  readonly ways: readonly (readonly Place[])[];
  readonly praise: string;
  readonly advice: string;
}

/** Fails at a roll or a wait, and as soon as the pieces in hand can no longer do the task. */
export const withoutRolling =
  ({ seat, isDone, ways, praise, advice }: Task) =>
  (step: Step<RushOut>): Verdict => {
    if (step.position.state.log.some(({ event }) => isDone(event))) return pass(praise);
    const type = step.from?.action.move.type;
    if (type === 'roll' || type === 'wait') {
      return fail(`You ${type}ed, but you had all that you needed. ${advice}`);
    }
    const isOpen = ways.some((way) =>
      way.reduce<Step<RushOut> | undefined>((at, on) => at && afterFilling(at, seat, on), step),
    );
    return isOpen
      ? undefined
      : fail(`${lastMove(step)} Now you cannot do it without rolling. ${advice}`);
  };

export const completes = ({ type }: Event): boolean => type === 'completed';
