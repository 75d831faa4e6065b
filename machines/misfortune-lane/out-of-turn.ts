import { defined } from '#machines/core/defined.ts';
import type { Refusal, Seat } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import type { Mover } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Move } from './moves.ts';
import { nameOf } from './names.ts';
import { nudger } from './searching.ts';
import { searcher, type State } from './state.ts';
import { chart } from './statechart.ts';

function whyNotNudge(state: State, seat: Seat): Refusal {
  const kid = nudger(state);
  if (!kid) return refuse(cite('lane-abilities'), 'None of these Kids can force a draw now.');
  const name = nameOf(kid.name);
  if (kid.seat !== seat) return refuse(cite('lane-abilities'), `Only ${name} can force a draw.`);
  return kid.tired
    ? refuse(cite('lane-sally-per-round'), `${name} has already forced a draw this round.`)
    : refuse(cite('lane-sally'), `${name} can force a draw only while the Kids are searching.`);
}

export function outOfTurn(state: State, move: Move, { seat, at }: Mover): Refusal {
  if (!range(state.seats).includes(seat))
    return refuse(cite('lane-players'), 'Nobody is playing in that seat.');
  if (move.type === 'nudge') return whyNotNudge(state, seat);
  const position = { at, state };
  if (chart.accepts(position, 'search') || chart.accepts(position, 'draw')) {
    const kid = nameOf(defined(searcher(state)).name);
    return refuse(cite('lane-turn-order'), `It is ${kid}’s turn: older Kids search first.`);
  }
  // No phase has a particular answer to `decline`, so this says what play is waiting for.
  const expects = defined(chart.meta(position).expects);
  return typeof expects === 'function' ? expects(state, { type: 'decline' }) : expects;
}
