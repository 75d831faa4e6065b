import type { Step } from '#machines/core/match.ts';
import { options, type Field, type Temptation } from '#machines/core/scene.ts';
import { makeVariant } from '#machines/core/variant.ts';
import type { CardFace } from '#machines/rush-out/arrange.ts';
import { HERO_DICE, SORCERER_DICE, type Face } from '#machines/rush-out/components.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { CHARACTERS } from '#machines/rush-out/names.ts';
import type { Move, Placing } from '#machines/rush-out/moves.ts';
import { NO_FAMILIARS, REAL_TIME } from '#machines/rush-out/rounds.ts';
import type { Event, Place } from '#machines/rush-out/state.ts';

export const namesFor = (seats: number): string[] => CHARACTERS.slice(0, seats);

export const BASE_GAME = makeVariant({ base: REAL_TIME, extras: [NO_FAMILIARS] });

/** Familiars come after the dice among a player's pieces. */
export const HERO_FAMILIAR = HERO_DICE;
export const SORCERER_FAMILIARS = [SORCERER_DICE, SORCERER_DICE + 1] as const;

export const TROLL: CardFace = { needs: ['sword', 'sword', 'sword'] };
export const DOOR: CardFace = { needs: ['key', 'key', 'key'] };
export const GHOST: CardFace = { needs: ['torch', 'torch', 'torch'] };
export const BIG_DOOR: CardFace = { needs: ['key', 'key', 'key', 'key'], banner: 'torch' };
export const SUMMONS: CardFace = { needs: ['sword', 'sword', 'sword', 'key'], effect: 'dragon' };
export const GUST: CardFace = {
  needs: ['shield', 'shield', 'shield'],
  effect: 'gust',
  banner: 'sword',
};
export const CURSE: CardFace = {
  needs: ['potion', 'potion', 'potion', 'torch', 'torch'],
  effect: 'curse',
};

export const ROWS = { heroes: [TROLL, DOOR, GHOST], sorcerer: [SUMMONS, GUST, CURSE] };
export const BIG_ROWS = { ...ROWS, heroes: [TROLL, BIG_DOOR, GHOST] };

/** A reader who has wandered this far from the point is told that the widget is over. */
export const hasWandered = ({ moves }: Step<RushOut>): boolean => moves >= 12;

export function happened({ position }: Step<RushOut>, ...types: Event['type'][]): boolean {
  return position.state.log.some(({ event }) => types.includes(event.type));
}

export function field(id: string, label: string, values: readonly string[]): Field {
  return { id, label, initial: values[0] ?? '', options: options(values) };
}

/** The first legal placing that has all of these. */
export function placing(legal: readonly Move[], wish: Partial<Placing>): Move | undefined {
  const { piece, on, as } = wish;
  return legal.find(
    (move) =>
      move.type === 'place' &&
      move.piece === (piece ?? move.piece) &&
      move.on === (on ?? move.on) &&
      move.as === (as ?? move.as),
  );
}

export function tempt(
  label: string,
  piece: number,
  on: Place,
  as: Face,
  at = 'race',
): Temptation<RushOut> {
  return { label, at, move: { type: 'place', piece, on, as } };
}
