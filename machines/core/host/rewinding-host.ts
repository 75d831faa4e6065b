import type { GameTypes, Refusal, Rules, Seat } from '../game.ts';
import { nth } from '../lists.ts';
import { history, type Action, type Step } from '../match.ts';
import { Host } from './host.ts';

/** A host that can step back and forward again: for a widget, a lesson or a replay. */
export class RewindingHost<T extends GameTypes> extends Host<T> {
  #steps: readonly Step<T>[];

  constructor(game: Rules<T>, last: Step<T>) {
    super(game, last);
    this.#steps = history(last);
  }

  /** How many moves lie behind the step on show. */
  get index(): number {
    return this.step.moves - nth(this.#steps, 0).moves;
  }

  get lastIndex(): number {
    return this.#steps.length - 1;
  }

  /** The move that was made from here, before stepping back. */
  get ahead(): Action<T> | undefined {
    return this.#steps[this.index + 1]?.from?.action;
  }

  show(index: number): void {
    this.goTo(nth(this.#steps, index));
  }

  /** A move takes the place of any that lay ahead. */
  override attempt(seat: Seat, move: T['move']): Refusal | undefined {
    const refusal = super.attempt(seat, move);
    if (!refusal) this.#steps = history(this.step);
    return refusal;
  }
}
