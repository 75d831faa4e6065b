import { roll } from '#machines/core/chance.ts';
import { unique } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { logForActive } from './log.ts';
import { withDaredevil, current, type PublicState, type Roll, type State } from './state.ts';

/** How far a roll lets you move: either die, or their sum. Shortest first. */
export function distances({ white, yellow }: Pick<Roll, 'white' | 'yellow'>): number[] {
  if (white === null) return [];
  return yellow === 'wake'
    ? [white]
    : unique([white, yellow, white + yellow]).sort((a, b) => a - b);
}

export function mayReroll(state: PublicState): boolean {
  return current(state).awake && state.roll?.woke === false;
}

function thrown(state: State, withWhite: boolean): State & { roll: Roll } {
  const { dice } = state.components;
  const [white, next] = withWhite ? roll(state.chance, 'white', dice.white) : [null, state.chance];
  const [yellow, chance] = roll(next, 'yellow', dice.yellow);
  const woke = yellow === 'wake' && !current(state).awake;
  return { ...state, chance, roll: { white, yellow, woke } };
}

function wakeFamiliar(state: State): State {
  if (!state.roll?.woke) return state;
  return logForActive(withDaredevil(state, { awake: true }), cite('patatrap-wake'), {
    type: 'woke',
  });
}

export function rollToMove(state: State): State {
  const next = thrown(state, true);
  const rule = next.roll.yellow === 'wake' ? wakeRule(next.roll) : cite('patatrap-choose-dice');
  return wakeFamiliar(logForActive(next, rule, { type: 'rolled', roll: next.roll }, REVEALS));
}

export function wakeRule({ woke }: Roll): RuleId {
  return woke ? cite('patatrap-wake-move') : cite('patatrap-wake-already-awake');
}

export function rollForTreasure(state: State): State {
  const next = thrown(state, false);
  const rule = cite('patatrap-treasure');
  return wakeFamiliar(logForActive(next, rule, { type: 'rolled', roll: next.roll }, REVEALS));
}

export function reroll(state: State): State {
  const toMove = state.roll?.white !== null;
  const next = thrown(withDaredevil(state, { awake: false }), toMove);
  const rule = toMove ? cite('patatrap-reroll') : cite('patatrap-reroll-treasure');
  return wakeFamiliar(logForActive(next, rule, { type: 'rerolled', roll: next.roll }, REVEALS));
}
