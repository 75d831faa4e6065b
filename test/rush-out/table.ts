import { ROWS } from '#content/rush-out/widgets/table.ts';
import { advance, startMatch } from '#machines/core/match.ts';
import { arrange, type Arrangement, type Seating } from '#machines/rush-out/arrange.ts';
import type { Face } from '#machines/rush-out/components.ts';
import { game } from '#machines/rush-out/game.ts';
import { familiarsOf } from '#machines/rush-out/pieces.ts';
import type { Move } from '#machines/rush-out/moves.ts';
import type { Place } from '#machines/rush-out/state.ts';
import { recordRulesOf } from '../coverage/rules-met.ts';

recordRulesOf(game);

export type At = ReturnType<typeof arrange>;
export type Made = [seat: number, move: Move];

export const [SORCERER, KNIGHT, DWARF, THIEF] = [0, 1, 2, 3];
/** The cards of `ROWS`, and the tiles. */
export const [TROLL, DOOR, GHOST] = ['heroes-0', 'heroes-1', 'heroes-2'] as const;
export const [SUMMONS, GUST, CURSE] = ['sorcerer-0', 'sorcerer-1', 'sorcerer-2'] as const;
export const [COFFER, KNAPSACK] = ['home-0', 'home-1'] as const;
/** A hero's Familiar among their pieces, and the sorcerer's two. */
export const [FAMILIAR, FIRST, SECOND] = [3, 5, 6];

/** A sorcerer and three heroes in real time, with only these seats set up. */
export const table = (seats: Record<number, Seating>, rest: Partial<Arrangement> = {}) =>
  arrange({ players: [0, 1, 2, 3].map((seat) => seats[seat] ?? {}), rows: ROWS, ...rest });

/** A game as it is dealt. */
export function dealt(variant = 'real-time', players = 4) {
  const seats = [...'abcdef'].slice(0, players).map((name) => ({ name, kind: 'human' as const }));
  return startMatch(game, { variant, seats, components: game.components, seed: 1 }).last.position;
}

export const put = (seat: number, piece: number, on: Place, as: Face, aim?: number): Made => [
  seat,
  { type: 'place', piece, on, as, ...(aim !== undefined && { aim }) },
];
export const roll = (seat: number, ...keep: number[]): Made => [seat, { type: 'roll', keep }];
export const take = (seat: number, piece: number): Made => [seat, { type: 'retrieve', piece }];
export const leave = (seat: number): Made => [seat, { type: 'leave' }];

export const after = (at: At, ...moves: Made[]) =>
  moves.reduce((now, [seat, move]) => advance(game, now, { seat, move }), at);
export const refusal = (at: At, [seat, move]: Made) => game.whyNot(at, seat, move)?.rule;
export const cited = (at: At) => at.state.log.map(({ rule }) => rule);

export const player = (at: At, seat: number) => at.state.players[seat]!;
export const faces = (at: At, seat: number) =>
  player(at, seat).pieces.flatMap((piece) => (piece.kind === 'die' ? [piece.face] : []));
export const familiars = (at: At, seat: number) =>
  familiarsOf(player(at, seat)).map(({ active, space }) =>
    space === null ? (active ? 'active' : 'inactive') : 'placed',
  );
