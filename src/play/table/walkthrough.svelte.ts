import type { Game, GameTypes, PositionOf, Refusal, Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { history, stepOn, type Action, type Step } from '#machines/core/match.ts';
import { Controls } from '../table/controls.ts';

/** Play from a set position, with a way back and forward again. */
export class Walkthrough<T extends GameTypes> {
  #line: readonly Step<T>[];
  #at = $state(0);
  refusal = $state.raw<Refusal>();

  constructor(
    readonly game: Game<T>,
    position: PositionOf<T>,
  ) {
    this.#line = $state.raw([{ position, moves: 0 }]);
  }

  static at<T extends GameTypes>(game: Game<T>, step: Step<T>): Walkthrough<T> {
    const walk = new Walkthrough(game, step.position);
    walk.#line = history(step);
    walk.#at = step.moves;
    return walk;
  }

  get step(): Step<T> {
    return nth(this.#line, this.#at);
  }

  /** The move that was made from here, before stepping back. */
  get retraced(): Action<T> | undefined {
    return this.#line[this.#at + 1]?.from?.action;
  }

  goTo(moves: number): void {
    this.#at = moves;
    this.refusal = undefined;
  }

  attempt(action: Action<T>): void {
    this.refusal = this.game.whyNot(this.step.position, action.seat, action.move);
    if (this.refusal) return;
    this.#line = [...this.#line.slice(0, this.#at + 1), stepOn(this.game, this.step, action)];
    this.#at++;
  }

  controls(seat: Seat | undefined, suggested?: T['move']): Controls<T> {
    if (seat === undefined) return new Controls();
    const legal = this.game.legalMoves(this.step.position, seat);
    return new Controls({
      seat,
      legal,
      suggested,
      attempt: (move) => this.attempt({ seat, move }),
    });
  }
}
