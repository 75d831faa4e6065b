import type { Component } from 'svelte';
import type { Companion, CompanionTypes, Standing } from '#machines/core/companion/companion.ts';
import type { Seat } from '#machines/core/game.ts';
import type { RuleId } from '#machines/core/rule-id.ts';

/** Ids from the game's `pieces.yaml`. */
type Pictures = readonly string[];

export interface Line {
  readonly text: string;
  /** A tap on the line opens this entry. It is never a stand-in. */
  readonly rule: RuleId;
  readonly pictures?: Pictures;
}

export interface Choice<Report> {
  readonly label: string;
  readonly report: Report;
  readonly picture?: string;
}

/** A whole number, set with + and −. With `words` for its values, it is set by picking one. */
export interface Dial {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly words?: readonly string[];
  readonly picture?: string;
}

export interface Field extends Dial {
  readonly id: string;
  /** `min`, if it is left out. */
  readonly initial?: number;
  /** Neighbouring fields with the same group share this heading. */
  readonly group?: string;
}

export type Answers = Readonly<Record<string, number>>;

export interface Form<Report> {
  readonly fields: readonly Field[];
  /** The words on its button. */
  readonly label: string;
  /** `answer` gives a field's value by its id. */
  report(answer: (id: string) => number): Report;
  /** What the answers come to, shown as they change. */
  outcome?(answer: (id: string) => number): string;
  /** For a value that is printed in the box: it is asked once, and kept under this name. */
  readonly remember?: string;
}

/** The one thing to do now. Whatever the companion would refuse is left off the screen. */
export interface Prompt<Report> {
  /** Whose turn it is, if the actors' names do not say it. */
  readonly who?: string;
  /** A few words, to be read at arm's length. */
  readonly say: string;
  readonly pictures?: Pictures;
  /** Always shown, in order. */
  readonly steps?: readonly Line[];
  /** Each is shown the first time, two at most on a screen, and folded away afterwards. */
  readonly teach?: readonly Line[];
  /** The setup checklist for these choices, a step at a time, before `next`. */
  readonly checklist?: {
    readonly mode: string;
    readonly extras?: readonly string[];
    /** The steps to leave out, by their rules. */
    readonly without?: readonly RuleId[];
  };
  /** How play goes on. Only the end of the game has none. */
  readonly next?: Choice<Report> | Form<Report>;
  /** Shown on the screen, under `asks`. If `next` is among them, it has no button of its own. */
  readonly choices?: readonly Choice<Report>[];
  readonly asks?: string;
  /** Behind "Something happened". */
  readonly happenings?: readonly Choice<Report>[];
}

export interface Counter<Report> extends Dial {
  readonly value: number;
  /** Whose it is. The table's, if it is left out. */
  readonly seat?: Seat;
  /** Whether it shows only when counters are being corrected. */
  readonly quiet?: boolean;
  /** Without this, it follows from other counters. */
  correct?(value: number): Report;
}

export interface Moment<C extends CompanionTypes> extends Standing<C> {
  readonly names: readonly string[];
}

/** What one game's companion says. */
export interface Guide<C extends CompanionTypes> {
  readonly slug: string;
  readonly companion: Companion<C>;
  /** The variants, extras, settings' options and house rules that a real table can choose. */
  readonly offers: Readonly<Record<string, string>>;
  /** A line above the names, such as in what order to give them. */
  readonly seating: string;
  /** A seat's name until its player gives one. "Player 1", if it is left out. */
  seatName?(seat: Seat): string;
  /** How far the game has got: "Day, round 3 of 6". */
  progress(moment: Moment<C>): string;
  readonly prompts: {
    readonly [Phase in C['phase']]: (moment: Moment<C>) => Prompt<C['report']>;
  };
  counters(moment: Moment<C>): readonly Counter<C['report']>[];
}

/** How a game's companion is drawn. */
export interface Pictured<C extends CompanionTypes> {
  /** Draws a piece, about 1em high. */
  readonly Piece: Component<{ id: string }>;
  /** A track or a dial, above the counters. */
  readonly Track?: Component<{ moment: Moment<C> }>;
}

export const isForm = <Report>(next: Prompt<Report>['next']): next is Form<Report> =>
  !!next && 'fields' in next;
