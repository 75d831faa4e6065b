import { defined } from '#machines/core/defined.ts';
import type { BaseState, Seat } from '#machines/core/game.ts';
import { nth, replaced } from '#machines/core/lists.ts';
import type { Data } from '#machines/core/schemas.ts';
import type { Challenge, Components, Hazard } from './components.ts';
import type { Gear, Treasure, World } from './pieces.ts';
import type { Path } from './routes.ts';
import type { PublicFields, StateSchema } from './state-schema.ts';

/** What everyone can see. Rules that need no secret take this, so bots can run them on a view. */
export interface PublicState extends Data<typeof PublicFields> {
  readonly components: Components;
}

export interface State extends Data<typeof StateSchema>, BaseState<Components, Event> {}

export type Adventurer = PublicState['adventurers'][number];
/** A fight or a crossing. */
export type Trial = NonNullable<PublicState['trial']>;

/** An event, less the seat that it happened to. */
// prettier-ignore
export type EventDetails =
  | { type: 'prepared'; what: 'board' | 'cards' | 'treasure' | 'monsters' | 'equipment' | 'figures' }
  | { type: 'starts'; face: number }
  | { type: 'threw'; face: number; leg: PublicState['leg'] }
  | { type: 'kingLanded'; face: number; world: World }
  | { type: 'captured' | 'released' | 'entered' | 'foundNothing' | 'tookHolder'; world: World }
  | { type: 'missed'; misses: number }
  | { type: 'walked'; from: string; path: Path; landmark: string | null }
  | { type: 'met'; others: readonly Seat[] }
  | { type: 'stole'; holder: World; victim: Seat }
  | { type: 'saw' | 'dropped' | 'claimed'; holder: World; card: Treasure }
  | { type: 'faced' | 'crossed' | 'failed'; name: string }
  | { type: 'read'; name: string; test: string }
  | { type: 'tried'; trial: Trial; called: boolean }
  | { type: 'aided' | 'forfeited'; gear: Gear }
  | { type: 'paid'; gear: Gear; trial: Trial }
  | { type: 'fell'; landmark: string | null }
  | { type: 'restored'; gear: readonly Gear[] }
  | { type: 'folded'; from: string; open: boolean }
  | { type: 'swept'; from: string; face: number; world: World; clear: boolean }
  | { type: 'won'; cards: readonly Treasure[]; byMagic: boolean }
  | { type: 'brought'; companion: Seat }
  | { type: 'reshuffled' | 'bridgeStood' | 'metWizard' | 'gainedMagic' | 'cast' | 'allowed'
      | 'powerless' | 'trapped' | 'surfaced' | 'banished' | 'cameEarly' | 'mustFlee' | 'fled' | 'lockedIn'
      | 'openedAll' };

export type Event = Readonly<EventDetails> & { readonly seat: Seat };

export function current(state: PublicState): Adventurer {
  return nth(state.adventurers, state.active);
}

export function withAdventurer(
  state: State,
  change: Partial<Adventurer>,
  seat = state.active,
): State {
  const adventurer = { ...nth(state.adventurers, seat), ...change };
  return { ...state, adventurers: replaced(state.adventurers, seat, adventurer) };
}

/** Whose turn it is, and as much of each Adventurer as a rule needs. */
export interface Seating<Fields extends keyof Adventurer = never> {
  readonly active: Seat;
  readonly adventurers: readonly Pick<Adventurer, 'fate' | Fields>[];
}

/** The other seats still in the Kingdom, from the active player's left. */
export function rivals({ adventurers, active }: Seating): Seat[] {
  return adventurers
    .map((_, offset) => (active + offset) % adventurers.length)
    .filter((seat) => seat !== active && nth(adventurers, seat).fate === 'inside');
}

export const nextSeat = (state: Seating): Seat => rivals(state)[0] ?? state.active;

export const nobodyIsInside = ({ adventurers }: Seating): boolean =>
  adventurers.every(({ fate }) => fate !== 'inside');

/** Whether a White Dagger reached by this move leaves its hazard until next turn. */
export function hazardWaits({ leg, options }: Pick<PublicState, 'leg' | 'options'>): boolean {
  return leg === 'retreat' && !options?.includes('hazard-now');
}

export function challengeOf({ components }: PublicState, { of, id }: Trial): Challenge | Hazard {
  return defined(components[of].find((each) => each.id === id));
}
