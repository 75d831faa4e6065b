import type { Advice, Question } from '#machines/core/bot.ts';
import { same } from '#machines/core/canonical.ts';
import type { GameTypes, Refusal, Seat } from '#machines/core/game.ts';
import type { Undoing } from '#machines/core/host/match-host.ts';
import type { Sight } from '#machines/core/host/sight.ts';
import type { Action, Match, Setup } from '#machines/core/match.ts';
import type { Save } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/to-save.ts';
import type { Look, Warning } from '../look.ts';
import { Controls, type Turn } from '../table/controls.ts';
import { Walkthrough } from '../table/walkthrough.svelte.ts';
import { peopleToServe } from './serving.ts';
import type { Think } from './thinker.ts';

/** The milliseconds between saves during a race, when moves come too fast to save or log each one. */
export const SETTLE_EVERY = 1500;

/** What anyone at the table may know of a game's setup. */
export type Seating<T extends GameTypes> = Pick<Setup<T>, 'variant' | 'seats' | 'fromBox'>;

/** A game as one screen has it. The match itself may be on this device, or on the host's. */
export abstract class Session<T extends GameTypes> {
  setup: Seating<T>;
  readonly names: readonly string[];
  /** The seats that are played at this screen. */
  people = $state.raw<readonly Seat[]>([]);
  /** What the screen may show. */
  sight: Sight<T>;
  /** The sight that the log shows, which in a race lags a little behind. */
  settled: Sight<T>;
  /** The person who must have the device to themselves before play goes on. */
  curtainFor = $state<Seat>();
  undoing = $state<Undoing>('impossible');
  practice = $state(false);
  /** A refusal that is the room's, and not the game's, has no rule. */
  refusal = $state.raw<Partial<Refusal>>();
  advice = $state.raw<Advice<T>>();
  /** The seat whose step is about to be played for it. */
  routine = $state<Seat>();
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
  /** Whether a race waits to be resumed. */
  held = $state(false);
  /** In a room, the seat that paused the race, if one did. */
  heldBy = $state<Seat>();
  /** In a room, why nobody may move. */
  waiting = $state<string>();
  reviewing = $state(false);
  /** Whether the screen shows the review or a replay. */
  isLookingBack = $state(false);
  /** Whether play has gone on since the game was opened at this screen. */
  hasPlayedOn = false;
  /** Set during a race against the clock. */
  protected race = $state<'running' | 'paused'>();

  constructor(
    readonly look: Look<T>,
    readonly think: Think<T>,
    setup: Seating<T>,
    sight: Sight<T>,
  ) {
    this.setup = $state.raw(setup);
    this.names = $derived(this.setup.seats.map(({ name }) => name));
    this.sight = $state.raw(sight);
    this.settled = $state.raw(sight);
  }

  /** Whether this device has the whole game, which saving, sharing, a replay and a review need. */
  abstract get hasMatch(): boolean;
  protected abstract get match(): Match<T>;
  protected abstract legalMoves(seat: Seat): readonly T['move'][];
  /** Makes the move, or sets `refusal`. */
  protected abstract play(action: Action<T>): void;
  /** What the coach is asked. It holds no more than the screen shows. */
  protected abstract question(seat: Seat): Question<T> | undefined;
  abstract undo(): void;
  /** Lets everyone move at once, against the clock. Returns how to stop. */
  abstract runRace(tempo: number, paused: boolean): () => void;
  /** Makes the next move that is no person's choice, if it is this device's to make. Returns how to stop. */
  abstract runBot(tempo: number): (() => void) | undefined;
  abstract liftCurtain(): void;

  /** The person whose turn it is. In a race all may move, and this is the first of them. */
  get mover(): Seat | undefined {
    const [first] = this.#served;
    const isOpen = this.race ?? this.look.waitsForAll?.(this.sight.view);
    return isOpen || first === this.sight.awaited[0] ? first : undefined;
  }

  /** Whether play is hurrying on to a person's next decision. */
  get isSkipping(): boolean {
    const isAwaited = this.sight.awaited.slice(0, 1).some((seat) => this.people.includes(seat));
    return !!this.skipped && !this.sight.result && (!isAwaited || this.routine !== undefined);
  }

  get #served(): readonly Seat[] {
    if (this.race) return this.people;
    if (this.routine !== undefined || this.waiting) return [];
    return this.curtainFor === undefined ? peopleToServe(this.sight, this.people) : [];
  }

  /** For a program's instant pace a race has no clock: each seat simply moves as it falls due. */
  hasClock(tempo: number): boolean {
    return tempo > 0 && !!this.sight.timing;
  }

  hold(held: boolean): void {
    this.held = held;
  }

  controls(coached: boolean): Controls<T> {
    const [first, ...others] = this.asking ? [] : this.#served.map((seat) => this.#turnOf(seat));
    if (!first) return new Controls();
    const best = first.legal.length === 1 ? first.legal[0] : this.advice?.move;
    const suggested = coached && first.legal.length > 0 ? best : undefined;
    if (this.race) {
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
    return toSave(this.look.game, this.match, Date.now());
  }

  /** Builds something that needs the whole match, which a screen must not hold. */
  lendMatch<Built>(build: (match: Match<T>) => Built): Built {
    return build(this.match);
  }

  /** The game so far, from its first move. */
  replay(): Walkthrough<T> {
    const walk = new Walkthrough(this.look.game, this.match.last);
    walk.show(0);
    return walk;
  }

  /** Asks the coach. Returns how to stop. */
  runCoach(): (() => void) | undefined {
    const { mover } = this;
    void this.sight;
    const question = mover === undefined || this.breakdown ? undefined : this.question(mover);
    if (!question?.legal.length) return undefined;
    return this.whenReady(this.think('coach', question), (advice) => (this.advice = advice));
  }

  /** Shows someone else's move. In a race it must not wipe away what a person is reading. */
  protected keepingWords(show: () => void): void {
    const { mover, advice, refusal } = this;
    show();
    if (!this.race || mover === undefined) return;
    this.refusal ??= refusal;
    const stillLegal = advice && this.legalMoves(mover).some((each) => same(each, advice.move));
    if (stillLegal) this.advice = advice;
  }

  protected whenReady<Value>(promise: Promise<Value>, use: (value: Value) => void): () => void {
    const { sight } = this;
    let wanted = true;
    promise
      .then((value) => wanted && sight === this.sight && use(value))
      .catch((error: unknown) => {
        if (wanted) this.breakdown = error instanceof Error ? error.message : String(error);
      });
    return () => (wanted = false);
  }

  #turnOf(seat: Seat): Turn<T> {
    if (this.race === 'paused') return { seat, legal: [], attempt: () => undefined };
    const legal = this.legalMoves(seat);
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
    this.play(action);
    if (this.refusal) return;
    this.chosenAt = moves;
    this.wantsHint = false;
    this.skipped = undefined;
  }
}
