import type { GenericSchema } from 'valibot';
import type { Chance } from './chance.ts';
import type { LogEntry } from './log.ts';
import type { RuleId } from './rule-id.ts';
import type { Position, Statechart } from './statechart.ts';

/** Counted from 0. */
export type Seat = number;

/** A seat, or `null` for an onlooker, who knows only what is public. */
export type Viewer = Seat | null;

/** What the state of any chart holds. All of it is plain JSON data: use `null`, not `undefined`. */
export interface ChartState<Event = unknown> {
  /** What the latest move caused. */
  readonly log: readonly LogEntry<Event>[];
}

/** What every game's state holds. */
export interface BaseState<Components = unknown, Event = unknown> extends ChartState<Event> {
  readonly components: Components;
  readonly chance: Chance;
}

/** A game names its own types by extending this. */
export interface GameTypes {
  state: BaseState;
  move: { readonly type: string };
  view: unknown;
  /** What a piece of advice is for, as data, in a game whose look words it for a child. */
  aim?: unknown;
}

export type ComponentsOf<T extends GameTypes> = T['state']['components'];
export type EventOf<T extends GameTypes> = T['state']['log'][number]['event'];
export type PositionOf<T extends GameTypes> = Position<T['state']>;

export interface Refusal {
  readonly rule: RuleId;
  /** One or two sentences to the player, from the actual position. */
  readonly reason: string;
}

export interface Result {
  /** Every seat of a winning team. Empty when the game itself wins. */
  readonly winners: readonly Seat[];
  readonly rule: RuleId;
}

export interface Deal<Components> {
  readonly variant: string;
  readonly seats: number;
  readonly components: Components;
  readonly chance: Chance;
}

/** A choice such as a difficulty, written like an extra: `variant+option`. */
export interface Setting {
  readonly title: string;
  /** The first is the default. */
  readonly options: readonly string[];
  /** The variants that have this setting. */
  readonly variants: readonly string[];
}

/** A rule that an earlier release played another way. Games from that release must still replay. */
export interface RuleChange {
  /** Written into the variant of each new game. Without it, a game plays as that release did. */
  readonly option: string;
  /** Written in its place by a table that prefers the old way, if one might. */
  readonly houseRule?: string;
  /** The variants in which it matters. */
  readonly variants: readonly string[];
}

/** A race's clock, in milliseconds of play at the normal pace. Pauses do not count. */
export interface Timing {
  /** When the latest move was made. */
  readonly now: number;
  /** When each seat will next move, if it reacts as a typical player does. */
  readonly due: readonly number[];
}

/** What a table may choose before a game. */
export interface Choosable {
  /** The first is the default. */
  readonly variants: readonly string[];
  /** Additions that any variant may take, written `variant+extra+extra`. */
  readonly extras: readonly string[];
  readonly settings?: readonly Setting[];
  readonly changes?: readonly RuleChange[];
  readonly seats: { readonly min: number; readonly max: number };
}

/** Something of another player's that a move would take, though the rules leave it to them to give. */
export interface Favour {
  readonly from: Seat;
  /** To follow "asks for": "a coin". */
  readonly thing: string;
}

/** All that it takes to deal and play a game. `defineRules` makes them. */
export interface Rules<T extends GameTypes> extends Choosable {
  readonly slug: string;
  readonly components: ComponentsOf<T>;
  /** Our values in earlier releases. A QR code leaves ours out, so an old one needs these. */
  readonly formerComponents?: readonly ComponentsOf<T>[];
  readonly chart: Statechart<T['state'], T['move']>;
  /** The moves after which the simulator gives a game up as unfinished. */
  readonly moveLimit: number;
  setUp(deal: Deal<ComponentsOf<T>>): T['state'];
  /** The seats that have a move, in the order to ask them. Empty once the game is over. */
  toAct(position: PositionOf<T>): readonly Seat[];
  /** Given only while everyone plays at once. `toAct` then lists the seats as they fall due. */
  timing(position: PositionOf<T>): Timing | undefined;
  /** A move that holds a player's own words, as `text`, is listed once, with an example. */
  legalMoves(position: PositionOf<T>, seat: Seat): T['move'][];
  /** Why a move is refused, for anything at all that `legalMoves` leaves out. */
  whyNot(position: PositionOf<T>, seat: Seat, move: unknown): Refusal | undefined;
  /** What the viewer may know. */
  view(position: PositionOf<T>, viewer: Viewer): T['view'];
  /** Whether this seat needs its secrets on screen to move now, and so a curtain on a shared device. */
  isPrivate(position: PositionOf<T>, seat: Seat): boolean;
  result(position: PositionOf<T>): Result | undefined;
  /** The legal move that a table may make for a person, because the step decides nothing. */
  routine?(view: T['view'], legal: readonly T['move'][], seat: Seat): T['move'] | undefined;
  /** What a legal move asks of another player. In a room, their phone must agree to it. */
  favour?(state: T['state'], move: T['move']): Favour | undefined;
}

/** What lets a racer's phone show a move before the host has answered. */
export interface Foresight<T extends GameTypes> {
  /** A state that has this view. Its secrets are made up. */
  imagine(view: T['view'], timing: Timing): T['state'];
  /** What can be shown of a move that rolls or draws. */
  beforeReveal(state: T['state'], seat: Seat, move: T['move']): T['state'];
}

/** The rules, and the checks on what comes from a file, a link or storage. A new game needs none. */
export interface Game<T extends GameTypes> extends Rules<T> {
  readonly componentsSchema: GenericSchema<unknown, ComponentsOf<T>>;
  /** Checks the fields of a stored state, other than those of `BaseState`. */
  readonly stateSchema: GenericSchema<unknown, object>;
  /** How many seats a state was dealt for. */
  seatsIn(state: T['state']): number;
  /** A sentence for each thing that must always hold and does not. */
  brokenInvariants(position: PositionOf<T>): string[];
  /** Given by a game with a race. */
  readonly foresight?: Foresight<T>;
}
