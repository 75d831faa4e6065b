import type { GameTypes, Refusal, Rules, Seat, Viewer } from '#machines/core/game.ts';
import { RewindingHost } from '#machines/core/host/rewinding-host.ts';
import type { Sight } from '#machines/core/host/sight.ts';
import type { Action, Step } from '#machines/core/match.ts';
import { Controls } from './controls.ts';

/** Joins a rewinding host to a screen: play from a set position, with a way back and forward. */
export class Walkthrough<T extends GameTypes> {
  readonly #host: RewindingHost<T>;
  /** For a scene or a lesson to judge. Reading it follows every change. */
  protected step: Step<T>;
  refusal = $state.raw<Refusal>();

  constructor(game: Rules<T>, last: Step<T>) {
    this.#host = new RewindingHost(game, last);
    this.step = $state.raw(last);
  }

  protected get host(): RewindingHost<T> {
    void this.step;
    return this.#host;
  }

  get index(): number {
    return this.host.index;
  }

  get lastIndex(): number {
    return this.host.lastIndex;
  }

  sight(viewer: Viewer): Sight<T> {
    return this.host.sight(viewer);
  }

  show(index: number): void {
    this.#host.show(index);
    this.step = this.#host.step;
    this.refusal = undefined;
  }

  attempt({ seat, move }: Action<T>): void {
    const refusal = this.#host.attempt(seat, move);
    // A copy, so that the same refusal twice running is shown twice.
    this.refusal = refusal && { ...refusal };
    this.step = this.#host.step;
  }

  controls(seat: Seat | undefined): Controls<T> {
    if (seat === undefined) return new Controls();
    const { legal } = this.host.seatSight(seat);
    return new Controls({ seat, legal, attempt: (move) => this.attempt({ seat, move }) });
  }
}
