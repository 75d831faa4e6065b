import type { GameTypes, Rules, Seat } from '#machines/core/game.ts';
import { learnerToAct, replyAction } from '#machines/core/guided.ts';
import type { Action } from '#machines/core/match.ts';
import type { Lesson, Verdict } from '#machines/core/scene.ts';
import { Walkthrough } from '../table/walkthrough.svelte.ts';

/** One try at a lesson. */
export class LessonWalk<T extends GameTypes> extends Walkthrough<T> {
  constructor(
    game: Rules<T>,
    private readonly lesson: Lesson<T>,
  ) {
    super(game, { position: lesson.position, moves: 0 });
  }

  get verdict(): Verdict {
    return this.lesson.judge(this.step);
  }

  /** The learner's seat, while it has a move to make. */
  get learner(): Seat | undefined {
    return this.verdict ? undefined : learnerToAct(this.host.game, this.lesson, this.step);
  }

  get reply(): Action<T> | undefined {
    return replyAction(this.host.game, this.lesson, this.step);
  }
}
