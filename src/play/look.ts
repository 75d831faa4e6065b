import type { Component } from 'svelte';
import type { EventOf, Game, GameTypes, Result, Rules, Seat, Viewer } from '#machines/core/game.ts';
import type { Player } from '#machines/core/match.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { ReviewLook } from './review/review-look.ts';
import type { Show } from './show/show.ts';
import type { Controls } from './table/controls.ts';

/** All that a game's drawing is given. It never sees the state, so it cannot show a secret. */
export interface TableProps<T extends GameTypes> {
  readonly view: T['view'];
  readonly viewer: Viewer;
  readonly names: readonly string[];
  /** What the latest move caused, as far as the viewer may know. */
  readonly latest: readonly EventOf<T>[];
  readonly controls: Controls<T>;
  /** Whether to show aids that a real table lacks, such as what has been seen before. */
  readonly hints: boolean;
  /** Whether a child is being coached, and so wants no percentages. */
  readonly forChild?: boolean;
  /** Multiplies the length of every animation. At 0, nothing is animated. */
  readonly tempo: number;
}

export interface Offer {
  readonly title: string;
  readonly blurb: string;
  /** The entry that describes it, whose standing the setup screen shows. */
  readonly rule: RuleId;
}

export interface Warning {
  readonly title: string;
  readonly text: string;
  /** The words on the button that goes ahead. */
  readonly action: string;
}

/** How one game looks and reads. With its rules, it is all that the shared screens need. */
export interface Look<T extends GameTypes> {
  readonly game: Rules<T>;
  /** The game with its checks, fetched when there is something stored or shared to read. */
  readonly loadGame: () => Promise<Game<T>>;
  readonly loadShow: () => Promise<Show<T>>;
  readonly loadReview: () => Promise<ReviewLook<T>>;
  /**
   * It marks the piece to look at with `data-active`, what a tip had better not hide with `data-key`,
   * and the part that moments lie over with `data-focus`. In a game it has the height `--room`.
   */
  readonly Table: Component<TableProps<T>>;
  /** Whether its show has a coach for children. */
  readonly hasChildCoach?: boolean;
  /** In a game of memory, the label of the switch that gives `hints`. Otherwise the coach gives them. */
  readonly marks?: string;
  /** Each of the game's variants, extras, settings' options and house rules. */
  readonly offers: Readonly<Record<string, Offer>>;
  /** The entries for whatever our game uses that the rulebook does not give. */
  readonly fillings: readonly RuleId[];
  /** The name that each seat has until its player gives another. */
  readonly seatNames: readonly string[];
  /** What to call the seats that win together, such as "The Kids". Otherwise they are named. */
  readonly team?: string;
  /** Who plays a first game. */
  readonly firstSeats: readonly Player['kind'][];
  /** A line above the seats on the setup screen, such as who starts. */
  readonly seating: string;
  /** Whether all who are awaited must move, in any order. Otherwise all but the first may only interrupt. */
  waitsForAll?(view: T['view']): boolean;
  /** What to do now, to follow "Your turn:" or a name: "roll the dice." */
  prompt(view: T['view'], seat: Seat, names: readonly string[]): string;
  /** What is happening while a routine step plays itself: "The card goes back." */
  meanwhile?(view: T['view'], seat: Seat, names: readonly string[]): string;
  /** One sentence of the log, in the past tense. */
  narrate(event: EventOf<T>, names: readonly string[]): string;
  /** How the game ended, under the winners' names. */
  epilogue(view: T['view'], result: Result, names: readonly string[]): string;
  /** How far a game has got, for a list of saves: "Day, round 3". */
  progress?(view: T['view']): string | undefined;
  /** The question to ask before a move that throws something away. */
  warning?(move: T['move']): Warning | undefined;
  /** The milliseconds that these events take to watch, before the next automatic move. */
  linger(latest: readonly EventOf<T>[]): number;
}
