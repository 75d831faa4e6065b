// Reads version 1 of the brief form, in which a move is its place among all the legal moves.
import * as v from 'valibot';
import { canonical } from './canonical.ts';
import type { Game, GameTypes, PositionOf } from './game.ts';
import { nth } from './lists.ts';
import { play, type Action, type Match } from './match.ts';
import { ActionSchema, moveList, SETUP_FIELDS } from './save-format.ts';

export const BriefV1 = v.object({
  ...SETUP_FIELDS,
  components: v.optional(v.unknown()),
  moves: moveList(v.union([v.number(), ActionSchema])),
  reaches: v.string(),
});

/** Sorted, so that the order in which a game lists its moves is no part of the format. */
function choices<T extends GameTypes>(game: Game<T>, position: PositionOf<T>): Action<T>[] {
  return game
    .toAct(position)
    .flatMap((seat) => game.legalMoves(position, seat).map((move) => ({ seat, move })))
    .map((action) => ({ action, key: canonical(action) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ action }) => action);
}

export function playV1Moves<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  moves: v.InferOutput<typeof BriefV1>['moves'],
): Match<T> {
  return moves.reduce((match, each) => {
    const action = typeof each === 'number' ? nth(choices(game, match.last.position), each) : each;
    return play(game, match, action);
  }, start);
}
