import type { Refusal, Seat } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Position } from '#machines/core/statechart.ts';
import type { Move, MoveType } from './moves.ts';
import { phaseOf, type Phase } from './phase.ts';
import { MOVE_TYPES, movesOf, refusalOf } from './rules.ts';
import type { State } from './state.ts';
import { chart } from './statechart.ts';

/** The first player, who holds the coat of arms, decides for the team. */
const TEAM_CHOICES: readonly Phase[] = ['route', 'snare', 'story', 'interlude'];

export function toAct(position: Position<State>): Seat[] {
  const [phase, { debts, active }] = [phaseOf(position), position.state];
  if (phase === 'over') return [];
  return [TEAM_CHOICES.includes(phase) ? 0 : (debts[0]?.seat ?? active)];
}

const accepted = new Map<Phase, MoveType[]>();

export function legalMoves(position: Position<State>, seat: Seat): Move[] {
  if (toAct(position)[0] !== seat) return [];
  const phase = phaseOf(position);
  const types = accepted.get(phase) ?? MOVE_TYPES.filter((type) => chart.accepts(position, type));
  accepted.set(phase, types);
  const moves: Move[] = [];
  for (const type of types) moves.push(...movesOf(position.state, type));
  return moves;
}

function outOfPlace(position: Position<State>): Refusal {
  const phase = phaseOf(position);
  if (position.state.battle)
    return refuse(
      cite('avel-battle'),
      phase === 'ready' ? 'Roll, or break off after a clash.' : 'Finish this clash first.',
    );
  if (phase === 'overflow')
    return refuse(cite('avel-backpack'), 'Make room in your backpack first.');
  if (position.state.march)
    return refuse(cite('avel-march'), 'The enemies must finish moving first.');
  if (TEAM_CHOICES.includes(phase)) return refuse(cite('avel-stories'), 'The story comes first.');
  return refuse(
    cite('avel-actions'),
    phase === 'act' ? 'That is not something you can do now.' : 'Finish this choice first.',
  );
}

export function whyNot(position: Position<State>, seat: Seat, move: Move): Refusal | undefined {
  const [acting] = toAct(position);
  if (acting === undefined) return refuse(cite('avel-goal'), 'The game is over.');
  if (acting !== seat) return refuse(cite('avel-actions'), 'It is another hero’s move.');
  return chart.accepts(position, move.type)
    ? refusalOf(position.state, move)
    : outOfPlace(position);
}
