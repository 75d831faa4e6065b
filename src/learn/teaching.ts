import type { Component } from 'svelte';
import type { GameTypes, PositionOf, Viewer } from '#machines/core/game.ts';
import type { Planned } from '#machines/core/line.ts';
import type { Step } from '#machines/core/match.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { Look, TableProps } from '#src/play/look.ts';

/** In hundredths of the width and height of the element that the figure's `marksOn` names. */
export type Point = readonly [x: number, y: number];

/** Which picture of a before-and-after pair a mark is on. The last, if it is left out. */
type When = { readonly when?: 'before' | 'after' };

/** A position, drawn still with the game's real drawing. Selectors are CSS, within that drawing. */
export interface Still<T extends GameTypes> {
  readonly position: PositionOf<T>;
  readonly names: readonly string[];
  /** Whose secrets are on show. Nobody's, if it is left out. */
  readonly viewer?: Viewer;
  /** A part of the drawing to use in place of the whole table. */
  readonly part?: Component<TableProps<T>>;
  /** What to leave out. */
  readonly hide?: string;
  /** The area of a map to show, in the map's own units. All of it, if it is left out. */
  readonly window?: readonly [x: number, y: number, width: number, height: number];
  /** What in the picture is our design and not the publisher's: "The board's layout". */
  readonly ours: string | false;
}

export interface Figure<T extends GameTypes> extends Still<T> {
  /** Made on the machine, so the build fails if a rule stops allowing them. */
  readonly moves?: readonly Planned<T>[];
  /** Whether to draw the position before the moves as well as after. */
  readonly pair?: boolean;
  /** All to keep. */
  readonly only?: string;
  /** Whether the legal moves are lit, as they are at a table. */
  readonly lit?: boolean;
  /** Whether to draw the aids that a real table lacks. */
  readonly hints?: boolean;
  /** Numbered in order. Each is pinned to the first match of a selector, or to a point. */
  readonly callouts?: readonly ({ readonly at: string | Point; readonly text: string } & When)[];
  readonly arrows?: readonly ({ readonly from: Point; readonly to: Point } & When)[];
  /** The element in which points are measured. It should keep its shape at every width. */
  readonly marksOn?: string;
  readonly caption: string;
  /** What the picture shows, for someone who cannot see it. */
  readonly alt: string;
}

/** A table situation for "Ready to teach?". */
export interface Question<T extends GameTypes> {
  readonly figure: Omit<Figure<T>, 'caption'>;
  readonly ask: string;
  readonly options: readonly string[];
  /** Works out the right option on the machine, from the step that the figure shows. */
  answer(step: Step<T>): string;
  readonly why: string;
  readonly rule: RuleId;
}

/** A round that plays itself, one idea a step. */
export interface Demo<T extends GameTypes> extends Pick<
  Still<T>,
  'position' | 'names' | 'viewer' | 'ours'
> {
  readonly steps: readonly {
    readonly caption: string;
    readonly moves?: readonly Planned<T>[];
    /** What the caption is about. It is outlined and brought into view. */
    readonly points?: string;
  }[];
}

/** What `content/<game>/teaching.ts` exports as `teaching`, for the pages that are drawn at build time. */
export interface Teaching<T extends GameTypes> {
  readonly look: Look<T>;
  /** Draws the piece with this id from `pieces.yaml`, about 1em high. It throws on any other. */
  readonly Piece: Component<{ id: string }>;
  readonly figures: Readonly<Record<string, Figure<T>>>;
  readonly quiz: readonly Question<T>[];
}
