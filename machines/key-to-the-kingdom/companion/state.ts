import type { Party } from '#machines/core/companion/companion.ts';
import type { ChartState, Seat } from '#machines/core/game.ts';
import { nth, range, replaced } from '#machines/core/lists.ts';
import { choicesIn } from '../setup.ts';
import type { Adventurer as Full, PublicState } from '../state.ts';

export const PLACES = ['free', 'dungeon', 'whirlpool'] as const;
export const MAGIC = ['none', 'held', 'spent'] as const;
export const FATES = ['inside', 'safe', 'locked'] as const;

export type Place = (typeof PLACES)[number];

export interface Adventurer extends Pick<Full, 'magic' | 'misses' | 'throwsLeft' | 'fate'> {
  readonly place: Place;
}

type Shared = Pick<PublicState, 'quick' | 'options' | 'open' | 'active' | 'leg' | 'winner'>;

export interface State extends ChartState, Shared {
  readonly adventurers: readonly Adventurer[];
  /** The screen asks for a throw, and the table has not yet said what came of it. */
  readonly throwIsDue: boolean;
  /** Whom the Demon King has caught this turn. */
  readonly caught: readonly Seat[];
}

const NEW_TURN = { leg: 'turn', throwIsDue: true, caught: [] } as const;

export const placed = (place: Place): Pick<Adventurer, 'place' | 'misses'> => ({
  place,
  misses: place === 'free' ? null : 0,
});

export function setUp({ variant, seats }: Party): State {
  return {
    log: [],
    ...choicesIn(variant),
    ...NEW_TURN,
    open: false,
    active: 0,
    winner: null,
    adventurers: range(seats).map(() => ({
      ...placed('free'),
      magic: 'none',
      throwsLeft: null,
      fate: 'inside',
    })),
  };
}

export const current = ({ adventurers, active }: State): Adventurer => nth(adventurers, active);

export function withAdventurer(
  state: State,
  change: Partial<Adventurer>,
  seat = state.active,
): State {
  const adventurer = { ...nth(state.adventurers, seat), ...change };
  return { ...state, adventurers: replaced(state.adventurers, seat, adventurer) };
}

export const beginTurn = (state: State, active: Seat): State => ({ ...state, ...NEW_TURN, active });

export function capture(state: State, seat: Seat): State {
  return withAdventurer({ ...state, caught: [...state.caught, seat] }, placed('dungeon'), seat);
}

/** A fold frees anyone who is trapped in a Whirlpool. All else is for the table's own Handbook. */
export function fold(state: State): State {
  const adventurers = state.adventurers.map((each) =>
    each.place === 'whirlpool' ? { ...each, ...placed('free') } : each,
  );
  return { ...state, open: !state.open, adventurers };
}

export const winners = ({ winner }: State): Seat[] => (winner === null ? [] : [winner]);
