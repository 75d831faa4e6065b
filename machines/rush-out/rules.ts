import { defineRules } from '#machines/core/define-rules.ts';
import type { Refusal, Result, Rules } from '#machines/core/game.ts';
import type { Mover } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import { SEATS } from './components.ts';
import { moves, type Move } from './moves.ts';
import { FAMILIARS, NO_FAMILIARS, REAL_TIME, RELAXED, ROLL_FIRST } from './rounds.ts';
import { setUp, winningSeats } from './rounds.ts';
import { routine } from './routine.ts';
import type { State } from './state.ts';
import { chart, ROUND_IS_OVER, type Phase } from './statechart.ts';
import { view, type View } from './view.ts';

export interface RushOut {
  state: State;
  move: Move;
  view: View;
}

const VARIANTS = [RELAXED, REAL_TIME];

function result({ players, rounds }: State): Result {
  return { winners: winningSeats(rounds, players.length), rule: cite('rush-rounds') };
}

function outOfTurn({ players }: State, _move: Move, { seat, at }: Mover): Refusal {
  if (!players[seat]) return refuse(cite('rush-players'), 'Nobody has that seat.');
  if (at.includes('break')) return ROUND_IS_OVER;
  return at.includes('start')
    ? refuse(cite('rush-start'), 'The race starts when the sorcerer rolls.')
    : refuse(cite('rush-relaxed'), 'In the relaxed game, wait for your turn.');
}

export const rules: Rules<RushOut> = defineRules<RushOut, Phase>({
  slug: 'rush-out',
  variants: VARIANTS,
  extras: [],
  settings: [{ title: 'The add-on', options: [FAMILIARS, NO_FAMILIARS], variants: VARIANTS }],
  changes: [{ option: ROLL_FIRST, variants: [RELAXED] }],
  seats: SEATS,
  components: BOX,
  chart,
  moves,
  moveLimit: 200_000,
  setUp,
  turnRule: cite('rush-no-turns'),
  outOfTurn,
  view,
  clock: ({ clock }) => clock,
  result,
  routine,
});
