import { questionFor, type Question } from '../bot.ts';
import type { GameTypes, Rules, Seat, Viewer } from '../game.ts';
import { undo, type Action, type Match, type Player, type Setup, type Step } from '../match.ts';
import { routineAction } from '../routine.ts';
import { Host } from './host.ts';

/** What taking back the latest move by a person would mean. */
export type Undoing = 'impossible' | 'free' | 'makes-practice';

/** The host of a whole match, which also knows its players and its seed. */
export class MatchHost<T extends GameTypes> extends Host<T> {
  #setup: Setup<T>;
  #practice: boolean;

  constructor(
    game: Rules<T>,
    { setup, last, practice }: Match<T>,
    /** Whether a person's routine steps are played for them. */
    readonly playsRoutine = false,
  ) {
    super(game, last);
    this.#setup = setup;
    this.#practice = practice;
  }

  get setup(): Setup<T> {
    return this.#setup;
  }

  get people(): readonly Seat[] {
    return this.#setup.seats.flatMap(({ kind }, seat) => (kind === 'human' ? [seat] : []));
  }

  get match(): Match<T> {
    return { setup: this.setup, last: this.step, practice: this.#practice };
  }

  /** The step that is about to be played for a person. */
  get routine(): Action<T> | undefined {
    return this.#routineAt(this.step);
  }

  get undoing(): Undoing {
    const earlier = this.#undone;
    if (!earlier) return 'impossible';
    return earlier.practice === this.#practice ? 'free' : 'makes-practice';
  }

  /** The move that an undo would take back, and the step that it was made from. */
  get lastChoice(): Step<T>['from'] {
    for (let { from } = this.step; from; { from } = from.step) {
      if (this.isChosen(from.step, from.action)) return from;
    }
    return undefined;
  }

  /** Whether a person chose this action, and it did not play itself. */
  isChosen(step: Step<T>, { seat }: Action<T>): boolean {
    return this.people.includes(seat) && !this.#routineAt(step);
  }

  /** Changes the players' names, or who plays a seat. The game itself is the same. */
  reseat(seats: readonly Player[]): void {
    this.#setup = { ...this.#setup, seats };
  }

  undo(): void {
    const earlier = this.#undone;
    if (!earlier) return;
    this.#practice = earlier.practice;
    this.goTo(earlier.last);
  }

  /** What a bot or the coach is given, to choose this seat's move. */
  question(seat: Seat, viewer: Viewer = seat): Question<T> {
    return questionFor(this.game, this.step, this.setup, seat, viewer);
  }

  get #undone(): Match<T> | undefined {
    return undo(this.match, (step) => !!this.#routineAt(step));
  }

  #routineAt({ position }: Step<T>): Action<T> | undefined {
    return this.playsRoutine ? routineAction(this.game, position, this.people) : undefined;
  }
}
