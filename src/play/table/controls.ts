import { canonical } from '#machines/core/canonical.ts';
import type { GameTypes, Seat } from '#machines/core/game.ts';

/** To spread on a `<button>`. Styles find a live control by its `data-move`. */
export interface ControlAttributes {
  readonly type: 'button';
  readonly onclick: () => void;
  readonly tabindex: 0 | -1;
  readonly 'data-move'?: string;
  readonly 'data-suggested'?: '';
}

export interface Turn<T extends GameTypes> {
  /** The person whose move it is, if it is a person's. */
  readonly seat?: Seat;
  readonly legal: readonly T['move'][];
  readonly suggested?: T['move'];
  /** Given only in a race against the clock: the controls of the other people at this screen. */
  readonly alongside?: readonly Controls<T>[];
  attempt(move: T['move']): void;
}

/** How a drawing offers moves. A tap on a move that is not legal is answered with the rule. */
export class Controls<T extends GameTypes> {
  readonly #legal: ReadonlySet<string>;
  readonly #suggested: string | undefined;

  constructor(readonly turn: Turn<T> = { legal: [], attempt: () => undefined }) {
    this.#legal = new Set(turn.legal.map((move) => canonical(move)));
    this.#suggested = turn.suggested && canonical(turn.suggested);
  }

  can(move: T['move']): boolean {
    return this.#legal.has(canonical(move));
  }

  /** The legal moves of one type. */
  offered<Type extends T['move']['type']>(type: Type): (T['move'] & { type: Type })[] {
    return this.turn.legal.filter((move): move is T['move'] & { type: Type } => move.type === type);
  }

  /** A control that makes this move. */
  move(move: T['move']): ControlAttributes {
    const key = canonical(move);
    return attributes(this.#legal.has(key) && key, key === this.#suggested, () =>
      this.turn.attempt(move),
    );
  }

  /** A control that is one step of a longer move, such as picking up a card to play it. */
  stage(
    key: string,
    leadsTo: (move: T['move']) => boolean,
    onclick: () => void,
  ): ControlAttributes {
    const { legal, suggested } = this.turn;
    return attributes(legal.some(leadsTo) && key, !!suggested && leadsTo(suggested), onclick);
  }
}

function attributes(
  key: string | false,
  suggested: boolean,
  onclick: () => void,
): ControlAttributes {
  return {
    type: 'button',
    onclick,
    tabindex: key === false ? -1 : 0,
    'data-move': key === false ? undefined : key,
    'data-suggested': suggested ? '' : undefined,
  };
}
