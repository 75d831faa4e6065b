import type { Component } from 'svelte';
import type { Advice } from '#machines/core/bot.ts';
import type { EventOf, GameTypes, Result, Seat } from '#machines/core/game.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { SoundName } from './sounds.ts';

/** One rule, taught once, beside the piece that it concerns. */
export interface Tip<T extends GameTypes> {
  readonly rule: RuleId;
  /** A line or two, which a child can follow. It is badged if its entry is not the rulebook's. */
  readonly text: string;
  /** A selector for the piece. The tip waits until that is on the table. */
  readonly at: string;
  /** Whether it matters now. `recent` is what has happened since a person last chose a move. */
  when(view: T['view'], recent: readonly EventOf<T>[], seat: Seat): boolean;
}

export interface Cue {
  readonly sound: SoundName;
  /** The milliseconds after the move, at the normal pace. */
  readonly delay?: number;
}

export interface MomentsProps<T extends GameTypes> {
  readonly view: T['view'];
  readonly latest: readonly EventOf<T>[];
  readonly names: readonly string[];
}

export interface FinaleProps<T extends GameTypes> {
  readonly view: T['view'];
  readonly result: Result;
  readonly names: readonly string[];
  /** Whether anyone at this screen has won. */
  readonly cheered: boolean;
}

export interface ChildCoachProps<T extends GameTypes> {
  readonly view: T['view'];
  readonly advice: Advice<T>;
}

/** What makes a game lively. None of it is needed to play, so it is fetched after the first move. */
export interface Show<T extends GameTypes> {
  /** The first that matters is taught first. */
  readonly tips: readonly Tip<T>[];
  cues(latest: readonly EventOf<T>[], view: T['view']): readonly Cue[];
  /** Drawn afresh over the table after each move, as a `Spotlight` for each big moment. */
  readonly Moments: Component<MomentsProps<T>>;
  /** The picture on the end screen. */
  readonly Finale: Component<FinaleProps<T>>;
  /** Whether an event belongs in a summary of skipped turns. */
  isNews(event: EventOf<T>): boolean;
  /** Given if the look has `hasChildCoach`. */
  readonly childCoach?: {
    readonly Picture: Component<ChildCoachProps<T>>;
    /** Short words, with no percentages. */
    say(props: ChildCoachProps<T>): string;
  };
}
