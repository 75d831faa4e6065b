import type { GameTypes, PositionOf, Rules } from './game.ts';
import { nth } from './lists.ts';
import { actionsOf, history, type Match } from './match.ts';
import { SAVE_FORMAT, SAVE_VERSION, type Save, type StoredPosition } from './save-format.ts';

export function storePosition<T extends GameTypes>({ at, state }: PositionOf<T>): StoredPosition {
  const fields = Object.entries(state).filter(([key]) => key !== 'components');
  return { at: [...at], state: Object.fromEntries(fields) };
}

export function toSave<T extends GameTypes>(
  game: Rules<T>,
  match: Match<T>,
  savedAt: number,
): Save {
  const { setup, last, practice } = match;
  const first = nth(history(last), 0);
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.slug,
    ...setup,
    seats: [...setup.seats],
    practice,
    savedAt,
    over: game.result(last.position) !== undefined,
    ...(first.moves > 0 && {
      start: { moves: first.moves, position: storePosition(first.position) },
    }),
    moves: actionsOf(last),
    position: storePosition(last.position),
  };
}
