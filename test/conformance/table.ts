import type { Game, GameTypes, PositionOf } from '#machines/core/game.ts';
import { advance } from '#machines/core/match.ts';
import { recordRulesOf } from '../coverage/rules-met.ts';

/** Shorthand for rule tests: each move is made by the first seat to act. */
export function tableFor<T extends GameTypes>(game: Game<T>) {
  recordRulesOf(game);
  const seatOf = (position: PositionOf<T>) => game.toAct(position)[0] ?? 0;
  return {
    after: (position: PositionOf<T>, ...moves: T['move'][]) =>
      moves.reduce((now, move) => advance(game, now, { seat: seatOf(now), move }), position),
    legal: (position: PositionOf<T>) => game.legalMoves(position, seatOf(position)),
    /** The id of the rule that refuses the move. */
    refusal: (position: PositionOf<T>, move: T['move']) =>
      game.whyNot(position, seatOf(position), move)?.rule,
    cited: (position: PositionOf<T>) => position.state.log.map(({ rule }) => rule),
  };
}
