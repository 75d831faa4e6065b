import { untrack } from 'svelte';
import type { Question } from '#machines/core/bot.ts';
import type { GameTypes, Refusal, Seat } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import type { Action, Match } from '#machines/core/match.ts';
import type { Look } from '../look.ts';
import { botMove } from './bot-move.ts';
import { Curtain } from './curtain.ts';
import { RaceClock } from './race-clock.ts';
import { Session, SETTLE_EVERY } from './session.svelte.ts';
import type { Think } from './thinker.ts';

/** The session of the device that holds the match, with its curtain, its clock and its bots. */
export class LocalSession<T extends GameTypes> extends Session<T> {
  #curtain = new Curtain([]);
  #clock = $state.raw<RaceClock>();
  #unsaved = false;

  constructor(
    look: Look<T>,
    think: Think<T>,
    protected readonly host: MatchHost<T>,
    /** Called when there is something new to save. */
    readonly onchange: () => void,
    people = host.people,
  ) {
    super(look, think, host.setup, host.sight(new Curtain(people).viewer));
    // A race that is opened from a save starts paused.
    this.held = !!this.sight.timing && this.sight.moves > 0;
    this.seat(people);
  }

  get hasMatch(): boolean {
    return true;
  }

  protected get match(): Match<T> {
    return this.host.match;
  }

  liftCurtain(): void {
    this.#curtain.lift(this.sight);
    this.#show();
  }

  undo(): void {
    this.host.undo();
    this.#curtain.drop();
    this.skipped = undefined;
    this.#changed();
  }

  runRace(tempo: number, paused: boolean): () => void {
    const from = untrack(() => this.sight.timing?.now ?? 0);
    this.race = paused ? 'paused' : 'running';
    this.#clock = paused ? undefined : new RaceClock(from, tempo);
    const saving = setInterval(() => this.#settle(), SETTLE_EVERY);
    return () => {
      clearInterval(saving);
      this.race = this.#clock = undefined;
      this.#settle();
    };
  }

  /** A bot's move or a routine one is made once it is due, or the last move has been seen. */
  runBot(tempo: number): (() => void) | undefined {
    const pause = tempo * this.look.linger(this.sight.latest);
    const { routine } = this.host;
    if (routine) {
      const timer = setTimeout(() => this.play(routine), pause);
      return () => clearTimeout(timer);
    }
    if (this.breakdown) return undefined;
    // A seat may be handed to a bot.
    void this.setup;
    const action = botMove(this.host, this.think, pause, this.#clock);
    return (
      action &&
      this.whenReady(action, (ready) => {
        const refusal = this.makeMove(ready);
        if (refusal) throw new Error(refusal.reason);
        this.keepingWords(() => this.showMove());
      })
    );
  }

  protected legalMoves(seat: Seat): readonly T['move'][] {
    return this.host.seatSight(seat, this.sight.viewer).legal;
  }

  protected question(seat: Seat): Question<T> {
    return this.host.question(seat, this.sight.viewer);
  }

  protected play(action: Action<T>): void {
    this.refusal = this.makeMove(action);
    if (!this.refusal) this.showMove();
  }

  /** Says who is at this screen, and takes the players' names afresh. */
  protected seat(people: readonly Seat[]): void {
    this.setup = this.host.setup;
    this.people = people;
    // These were for whoever sat here before.
    this.refusal = this.advice = this.asking = undefined;
    this.#curtain = new Curtain(people);
    this.#show();
  }

  /** Makes the move in the match, or says why not. The screen does not show it yet. */
  protected makeMove({ seat, move }: Action<T>): Refusal | undefined {
    return this.host.attempt(seat, move, this.#clock?.now);
  }

  protected showMove(): void {
    this.#curtain.afterMove(this.host.sight(null));
    this.#changed();
  }

  #changed(): void {
    this.refusal = this.advice = undefined;
    this.#show();
    this.#unsaved = this.hasPlayedOn = true;
    if (!this.race) this.#settle();
  }

  #show(): void {
    const { host } = this;
    this.sight = host.sight(this.#curtain.viewer);
    this.curtainFor = this.#curtain.waitsFor(this.sight);
    this.routine = host.routine?.seat;
    this.undoing = host.undoing;
    this.practice = host.match.practice;
    if (!this.race) this.settled = this.sight;
  }

  #settle(): void {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    this.settled = this.host.sight(this.#curtain.viewer);
    this.onchange();
  }
}
