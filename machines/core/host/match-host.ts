import { questionFor, type Question } from '../bot.ts';
import type { GameTypes, Rules, Seat, Viewer } from '../game.ts';
import { undo, type Match, type Setup } from '../match.ts';
import { Host } from './host.ts';

/** What taking back the latest move by a person would mean. */
export type Undoing = 'impossible' | 'free' | 'makes-practice';

/** The host of a whole match, which also knows its players and its seed. */
export class MatchHost<T extends GameTypes> extends Host<T> {
  readonly setup: Setup<T>;
  #practice: boolean;

  constructor(game: Rules<T>, { setup, last, practice }: Match<T>) {
    super(game, last);
    this.setup = setup;
    this.#practice = practice;
  }

  get match(): Match<T> {
    return { setup: this.setup, last: this.step, practice: this.#practice };
  }

  get undoing(): Undoing {
    const earlier = undo(this.match);
    if (!earlier) return 'impossible';
    return earlier.practice === this.#practice ? 'free' : 'makes-practice';
  }

  undo(): void {
    const earlier = undo(this.match);
    if (!earlier) return;
    this.#practice = earlier.practice;
    this.goTo(earlier.last);
  }

  /** What a bot or the coach is given, to choose this seat's move. */
  question(seat: Seat, viewer: Viewer = seat): Question<T> {
    return questionFor(this.game, this.step, this.setup.seed, seat, viewer);
  }
}
