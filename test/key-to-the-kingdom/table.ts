import { die } from '#content/key-to-the-kingdom/moves.ts';
import { arrange, type Arrangement } from '#machines/key-to-the-kingdom/arrange.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR, type Gear } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import type { Adventurer } from '#machines/key-to-the-kingdom/state.ts';
import { tableFor } from '../conformance/table.ts';

export { die, fight, go, hide, steal } from '#content/key-to-the-kingdom/moves.ts';

export type Position = ReturnType<typeof arrange>;

export const { after, legal, refusal, cited } = tableFor(game);
export const cross: Move = { type: 'cross' };
export const pay: Move = { type: 'pay' };
export const spare: Move = { type: 'spare' };
export const forfeit = (gear: Gear): Move => ({ type: 'forfeit', gear });
export const allBut = (gear: Gear) => GEAR.filter((each) => each !== gear);

type Seated = string | Partial<Adventurer>;

/** Adventurers, each given by a place or in full, and the throws to come. The first is to throw. */
export const table = (seats: Seated[], throws: number[], rest: Partial<Arrangement> = {}) =>
  arrange({
    adventurers: seats.map((seat) => (typeof seat === 'string' ? { place: seat } : seat)),
    throws,
    ...rest,
  });

/** The same, after the turn's first throw. */
export const thrown = (...parts: Parameters<typeof table>) => after(table(...parts), die);

export const seat = ({ state }: Position, index = 0) => state.adventurers[index]!;
export const stops = (position: Position) =>
  legal(position)
    .flatMap((move) => (move.type === 'move' ? [move.to] : []))
    .sort();
