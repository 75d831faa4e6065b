import { roll } from '#machines/core/chance.ts';
import { nth } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { logForActive } from './log.ts';
import { FACES } from './pieces.ts';
import { withAdventurer, type Adventurer, type State } from './state.ts';

type Counted = Pick<Adventurer, 'throwsLeft'>;

/** Throws are counted only once somebody has won. */
export function lessOneThrow({ throwsLeft }: Counted): Counted {
  return { throwsLeft: throwsLeft === null ? null : throwsLeft - 1 };
}

/** Every throw goes through here, so that each counts against a fleeing player's six. */
export function throwDie(state: State, seat = state.active): [number, State] {
  const [face, chance] = roll(state.chance, 'die', FACES);
  const thrower = nth(state.adventurers, seat);
  const next = { ...state, chance };
  if (thrower.throwsLeft === null) return [face, next];
  return [face, withAdventurer(next, lessOneThrow(thrower), seat)];
}

const RULES = {
  turn: cite('key-turn'),
  escape: cite('key-escape-throw'),
  retreat: cite('key-retreat'),
};

export function throwToMove(state: State, leg: State['leg']): State {
  const [face, next] = throwDie(state);
  const ready = { ...next, die: face, leg, trial: null, entering: false };
  return logForActive(ready, RULES[leg], { type: 'threw', face, leg }, REVEALS);
}
