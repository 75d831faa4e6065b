import type { Party } from '#machines/core/companion/companion.ts';
import type { ChartState, Seat } from '#machines/core/game.ts';
import { nth, range, replaced } from '#machines/core/lists.ts';
import { BOX } from '../box.ts';
import { choicesIn, type Option } from '../changes.ts';
import { winsWith } from '../clash.ts';
import { ADVENTURES, type Adventure } from '../components.ts';
import { leaders, scores, starter } from '../great-adventure.ts';
import type { Haul } from '../state.ts';

// prettier-ignore
/** The trapdoors that the booklet describes. Any other is on an Adventure card. */
export const DOORS = [
  'sword', 'bow', 'gesundheit', 'thief', 'jester', 'ghost', 'gargoyle', 'raven', 'passage',
  'treasure', 'other',
] as const;

export type Door = (typeof DOORS)[number];

export interface Daredevil {
  readonly awake: boolean;
  readonly cards: number;
}

export interface State extends ChartState {
  readonly options: readonly Option[];
  readonly adventure: Adventure;
  readonly daredevils: readonly Daredevil[];
  readonly active: Seat;
  /** Who started the first adventure. */
  readonly first: Seat;
  /** The trapdoor that was opened last. */
  readonly door: Door;
  /** Only in the Great Adventure. */
  readonly hauls: readonly (readonly Haul[])[] | null;
}

const FRESH: Daredevil = { awake: true, cards: 0 };

export function setUp({ variant, seats }: Party): State {
  const { adventure, options } = choicesIn(variant);
  return {
    log: [],
    options,
    adventure: adventure ?? ADVENTURES[0],
    daredevils: range(seats).map(() => FRESH),
    active: 0,
    first: 0,
    door: 'other',
    hauls: adventure ? null : range(seats).map(() => []),
  };
}

export const current = ({ daredevils, active }: State): Daredevil => nth(daredevils, active);

export const played = ({ hauls }: State): number => hauls?.[0]?.length ?? 0;

export function withDaredevil(
  state: State,
  change: Partial<Daredevil>,
  seat = state.active,
): State {
  const daredevil = { ...nth(state.daredevils, seat), ...change };
  return { ...state, daredevils: replaced(state.daredevils, seat, daredevil) };
}

export function setAside(state: State, coins: readonly Pick<Haul, 'silver' | 'gold'>[]): State {
  const { adventure, daredevils, first } = state;
  return {
    ...state,
    hauls: daredevils.map(({ cards }, seat) => [
      ...(state.hauls?.[seat] ?? []),
      { adventure, cards, ...nth(coins, seat) },
    ]),
    daredevils: daredevils.map(() => FRESH),
    active: starter(state, played(state) + 1, daredevils.length, first),
  };
}

export function withHaul(state: State, seat: Seat, index: number, change: Partial<Haul>): State {
  const own = nth(state.hauls ?? [], seat);
  const haul = { ...nth(own, index), ...change };
  return { ...state, hauls: replaced(state.hauls ?? [], seat, replaced(own, index, haul)) };
}

/** Whoever has chased the monster off, or -1. */
export const victor = ({ daredevils }: State): Seat =>
  daredevils.findIndex(({ cards }) => winsWith(cards));

// The booklet prints every value that scoring takes from the box.
export const points = ({ hauls }: State): number[] => scores({ components: BOX, hauls });

export function winners(state: State): Seat[] {
  return state.hauls ? leaders({ components: BOX, hauls: state.hauls }) : [victor(state)];
}
