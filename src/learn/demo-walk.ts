import type { GameTypes, Rules } from '#machines/core/game.ts';
import { playLine } from '#machines/core/line.ts';
import { Walkthrough } from '#src/play/table/walkthrough.svelte.ts';
import type { Demo } from './teaching.ts';

/** A demonstration, played through once so that any of its moves can be shown. */
export class DemoWalk<T extends GameTypes> extends Walkthrough<T> {
  /** For each of its steps, how many moves have been made by the end of it. */
  readonly ends: readonly number[];

  constructor(game: Rules<T>, { position, steps }: Demo<T>) {
    let last = playLine(game, position);
    const ends = steps.map(({ moves }) => (last = playLine(game, last, moves)).moves);
    super(game, last);
    this.ends = ends;
    this.show(0);
  }
}
