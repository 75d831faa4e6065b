import type { GameTypes, Refusal, Rules, Seat, Viewer } from '../game.ts';
import { visibleTo } from '../log.ts';
import { IllegalMove, stepOn, type Step } from '../match.ts';
import { LogReader } from './log-reader.ts';
import type { SeatSight, Sight } from './sight.ts';

/** Holds a game in play. It takes moves from seats, and tells each only what it may know. */
export class Host<T extends GameTypes> {
  #step: Step<T>;
  readonly #sights = new Map<Viewer, Sight<T>>();
  readonly #logs = new Map<Viewer, LogReader<T>>();
  readonly #refusals = new Map<Seat, Refusal>();

  constructor(
    readonly game: Rules<T>,
    step: Step<T>,
  ) {
    this.#step = step;
  }

  /** The whole truth, for saving and judging. It never goes to a screen. */
  get step(): Step<T> {
    return this.#step;
  }

  /** The same object until the position changes. */
  sight(viewer: Viewer): Sight<T> {
    const sight = this.#sights.get(viewer) ?? this.#makeSight(viewer);
    this.#sights.set(viewer, sight);
    return sight;
  }

  /**
   * A seat's sight, with its moves. On a shared screen the viewer is an onlooker, who is not told
   * the moves of a seat that is acting in private.
   */
  seatSight(seat: Seat, viewer: Viewer = seat): SeatSight<T> {
    const { game } = this;
    const { position } = this.#step;
    const sight = this.sight(viewer);
    if (viewer !== seat && game.isPrivate(position, seat)) {
      return { ...sight, legal: [], refusal: undefined };
    }
    return { ...sight, legal: game.legalMoves(position, seat), refusal: this.#refusals.get(seat) };
  }

  /** Makes the move, or gives the reason why not. In a race, `time` is when it was received. */
  attempt(seat: Seat, move: T['move'], time?: number): Refusal | undefined {
    try {
      const action = { seat, move, ...(time !== undefined && { time }) };
      this.goTo(stepOn(this.game, this.#step, action));
      return undefined;
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      this.#refusals.set(seat, error.refusal);
      return error.refusal;
    }
  }

  goTo(step: Step<T>): void {
    this.#step = step;
    this.#sights.clear();
    this.#refusals.clear();
  }

  #makeSight(viewer: Viewer): Sight<T> {
    const { game } = this;
    const { position, moves, from } = this.#step;
    const log = this.#logs.get(viewer) ?? new LogReader<T>(viewer);
    this.#logs.set(viewer, log);
    const awaited = game.toAct(position);
    return {
      viewer,
      moves,
      at: position.at,
      view: game.view(position, viewer),
      log: log.upTo(this.#step),
      latest: visibleTo(position.state.log, viewer).map(({ event }) => event),
      lastSeat: from?.action.seat ?? null,
      awaited,
      isPrivate: awaited[0] !== undefined && game.isPrivate(position, awaited[0]),
      timing: game.timing(position),
      result: game.result(position),
    };
  }
}
