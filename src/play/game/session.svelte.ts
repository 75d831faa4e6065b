import { untrack } from 'svelte';
import type { Advice } from '#machines/core/bot.ts';
import { same } from '#machines/core/canonical.ts';
import type { GameTypes, Refusal, Seat } from '#machines/core/game.ts';
import { MatchHost, type Undoing } from '#machines/core/host/match-host.ts';
import type { Sight } from '#machines/core/host/sight.ts';
import type { Action, Match, Setup } from '#machines/core/match.ts';
import type { Save } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/to-save.ts';
import type { Look, Warning } from '../look.ts';
import { Controls, type Turn } from '../table/controls.ts';
import { Walkthrough } from '../table/walkthrough.svelte.ts';
import { botMove } from './bot-move.ts';
import { Curtain } from './curtain.ts';
import { RaceClock } from './race-clock.ts';
import { peopleToServe } from './serving.ts';
import type { Think } from './thinker.ts';

/** The milliseconds between saves during a race, when moves come too fast to save each one. */
const SAVE_EVERY = 1500;

/** Joins a host to one screen, with its curtain, its clock and its bots. */
export class Session<T extends GameTypes> {
  readonly #host: MatchHost<T>;
  readonly #curtain: Curtain;
  /** A race against the clock. It has no clock while it is paused. */
  #race = $state.raw<{ readonly clock?: RaceClock }>();

  readonly setup: Setup<T>;
  readonly names: readonly string[];
  readonly people: readonly Seat[];
  /** What the screen may show. */
  sight: Sight<T>;
  /** The sight when the game was last saved, which in a race lags a little behind. */
  settled: Sight<T>;
  /** The person who must have the device to themselves before play goes on. */
  curtainFor = $state<Seat>();
  undoing = $state<Undoing>('impossible');
  practice = $state(false);
  refusal = $state.raw<Refusal>();
  advice = $state.raw<Advice<T>>();
  /** The step that is about to be played for a person. */
  routine = $state.raw<Action<T>>();
  /** How many moves had been made before a person last chose one at this screen. */
  chosenAt = $state<number>();
  /** Whether a person has asked the coach about the move that they are to make. */
  wantsHint = $state(false);
  /** Set when the bots' turns are skipped, until a person next moves. */
  skipped = $state.raw<{ readonly after: number }>();
  /** A move that waits for its player to say that they meant it. */
  asking = $state.raw<Warning & { readonly suggested: boolean; confirm(): void }>();
  /** Why the bots have stopped. */
  breakdown = $state<string>();
  /** Whether play has gone on since the game was opened at this screen. */
  hasPlayedOn = false;
  #unsaved = false;

  constructor(
    readonly look: Look<T>,
    readonly think: Think<T>,
    match: Match<T>,
    readonly onchange: () => void,
    playsRoutine: boolean,
  ) {
    const { seats } = match.setup;
    this.setup = match.setup;
    this.names = seats.map(({ name }) => name);
    this.#host = new MatchHost(look.game, match, playsRoutine);
    this.people = this.#host.people;
    this.#curtain = new Curtain(this.people);
    this.sight = $state.raw(this.#host.sight(this.#curtain.viewer));
    this.settled = $state.raw(this.sight);
    this.#show();
  }

  /** The person whose turn it is. In a race all may move, and this is the first of them. */
  get mover(): Seat | undefined {
    const [first] = this.#served;
    return this.#race || first === this.sight.awaited[0] ? first : undefined;
  }

  /** Whether play is hurrying on to a person's next decision. */
  get isSkipping(): boolean {
    const isAwaited = this.sight.awaited.slice(0, 1).some((seat) => this.people.includes(seat));
    return !!this.skipped && !this.sight.result && (!isAwaited || !!this.routine);
  }

  get #served(): readonly Seat[] {
    if (this.#race) return this.people;
    if (this.routine) return [];
    return this.curtainFor === undefined ? peopleToServe(this.sight, this.people) : [];
  }

  controls(coached: boolean): Controls<T> {
    const [first, ...others] = this.asking ? [] : this.#served.map((seat) => this.#turnOf(seat));
    if (!first) return new Controls();
    const best = first.legal.length === 1 ? first.legal[0] : this.advice?.move;
    const suggested = coached && first.legal.length > 0 ? best : undefined;
    if (this.#race) {
      return new Controls({ ...first, suggested, alongside: others.map((t) => new Controls(t)) });
    }
    // Taking turns, everyone uses the same controls, and a move is made by whoever may make it.
    const turns = [first, ...others];
    return new Controls({
      seat: this.mover,
      legal: turns.flatMap(({ legal }) => legal),
      suggested: this.mover === undefined ? undefined : suggested,
      attempt: (move) =>
        (turns.find(({ legal }) => legal.some((each) => same(each, move))) ?? first).attempt(move),
    });
  }

  toSave(): Save {
    return toSave(this.look.game, this.#host.match, Date.now());
  }

  /** Builds something that needs the whole match, which a screen must not hold. */
  lendMatch<Built>(build: (match: Match<T>) => Built): Built {
    return build(this.#host.match);
  }

  /** The game so far, from its first move. */
  replay(): Walkthrough<T> {
    const walk = new Walkthrough(this.look.game, this.#host.step);
    walk.show(0);
    return walk;
  }

  liftCurtain(): void {
    this.#curtain.lift(this.sight);
    this.#show();
  }

  undo(): void {
    this.#host.undo();
    this.#curtain.drop();
    this.advice = this.skipped = undefined;
    this.#changed();
  }

  /** Lets everyone move at once, against the clock. Returns how to stop. */
  runRace(tempo: number, paused: boolean): () => void {
    const from = untrack(() => this.sight.timing?.now ?? 0);
    this.#race = paused ? {} : { clock: new RaceClock(from, tempo) };
    const saving = setInterval(() => this.#settle(), SAVE_EVERY);
    return () => {
      clearInterval(saving);
      this.#race = undefined;
      this.#settle();
    };
  }

  /**
   * Makes the next move that is no person's choice, a bot's or a routine one, once it is due or the
   * last move has been seen. Returns how to stop.
   */
  runBot(tempo: number): (() => void) | undefined {
    const pause = tempo * this.look.linger(this.sight.latest);
    if (this.routine) {
      const timer = setTimeout((action: Action<T>) => this.#play(action), pause, this.routine);
      return () => clearTimeout(timer);
    }
    if (this.breakdown) return undefined;
    const action = botMove(this.#host, this.think, pause, this.#race?.clock);
    return action && this.#whenReady(action, (ready) => this.#playBot(ready));
  }

  /** Asks the coach, who knows no more than the screen shows. Returns how to stop. */
  runCoach(): (() => void) | undefined {
    const { mover, sight } = this;
    if (mover === undefined || this.breakdown) return undefined;
    const question = this.#host.question(mover, sight.viewer);
    if (question.legal.length === 0) return undefined;
    return this.#whenReady(this.think('coach', question), (advice) => (this.advice = advice));
  }

  #turnOf(seat: Seat): Turn<T> {
    if (this.#race && !this.#race.clock) return { seat, legal: [], attempt: () => undefined };
    const { legal } = this.#host.seatSight(seat, this.sight.viewer);
    const attempt = (move: T['move']): void => {
      const warning = legal.some((each) => same(each, move)) && this.look.warning?.(move);
      const confirm = (): void => this.#choose({ seat, move });
      if (warning) this.asking = { ...warning, suggested: same(move, this.advice?.move), confirm };
      else confirm();
    };
    return { seat, legal, attempt };
  }

  #choose(action: Action<T>): void {
    const { moves } = this.sight;
    this.#play(action);
    if (this.refusal) return;
    this.chosenAt = moves;
    this.wantsHint = false;
    this.skipped = undefined;
  }

  #play({ seat, move }: Action<T>): void {
    this.refusal = this.#host.attempt(seat, move, this.#race?.clock?.now);
    if (this.refusal) return;
    this.#curtain.afterMove(this.#host.sight(null));
    this.advice = undefined;
    this.#changed();
  }

  #playBot(action: Action<T>): void {
    const { mover, advice, refusal } = this;
    this.#play(action);
    if (this.refusal) throw new Error(this.refusal.reason);
    if (!this.#race || mover === undefined) return;
    // A bot's move in a race must not wipe away what a person is reading.
    this.refusal = refusal;
    const stillLegal = advice && this.#turnOf(mover).legal.some((each) => same(each, advice.move));
    if (stillLegal) this.advice = advice;
  }

  #whenReady<Value>(promise: Promise<Value>, use: (value: Value) => void): () => void {
    const { sight } = this;
    let wanted = true;
    promise
      .then((value) => wanted && sight === this.sight && use(value))
      .catch((error: unknown) => {
        if (wanted) this.breakdown = error instanceof Error ? error.message : String(error);
      });
    return () => (wanted = false);
  }

  #show(): void {
    const host = this.#host;
    this.sight = host.sight(this.#curtain.viewer);
    this.curtainFor = this.#curtain.waitsFor(this.sight);
    this.routine = host.routine;
    this.undoing = host.undoing;
    this.practice = host.match.practice;
    if (!this.#race) this.settled = this.sight;
  }

  #changed(): void {
    this.refusal = undefined;
    this.#show();
    this.#unsaved = this.hasPlayedOn = true;
    if (!this.#race) this.#settle();
  }

  #settle(): void {
    if (!this.#unsaved) return;
    this.#unsaved = false;
    this.settled = this.#host.sight(this.#curtain.viewer);
    this.onchange();
  }
}
