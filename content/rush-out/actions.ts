import type { Seat } from '#machines/core/game.ts';
import type { Action } from '#machines/core/match.ts';
import type { Face } from '#machines/rush-out/components.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import type { Place } from '#machines/rush-out/state.ts';

// Everyone may move in a race, so each move names its seat. It is made as that seat falls due.

export const [KNIGHT, DWARF, THIEF] = [1, 2, 3] as const;

export const roll = (seat: Seat): Action<RushOut> => ({ seat, move: { type: 'roll', keep: [] } });

export const put = (seat: Seat, on: Place, as: Face, ...pieces: number[]): Action<RushOut>[] =>
  pieces.map((piece) => ({ seat, move: { type: 'place', piece, on, as } }));

/** The sorcerer's last Shield on the middle Spell, aimed at one of the heroes' cards. */
export const gust = (piece: number, aim: number): Action<RushOut> => ({
  seat: 0,
  move: { type: 'place', piece, on: 'sorcerer-1', as: 'shield', aim },
});
