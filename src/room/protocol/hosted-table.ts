import type { BotLevel } from '#machines/core/bot.ts';
import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { MatchHost, Undoing } from '#machines/core/host/match-host.ts';
import { nth, replaced } from '#machines/core/lists.ts';
import type { Action, Step } from '#machines/core/match.ts';
import { secondOfAName, tidyName } from '#src/play/game/names.ts';
import { peopleToServe } from '#src/play/game/serving.ts';
import { LONGEST_NAME } from './messages.ts';
import type { Denial, Proposal, Room, Unmet, Wish } from './messages.ts';
import type { GuestSeat, HostRecord } from './records.ts';

/** The game that a room is playing, and how the room acts on it. */
export interface Play<T extends GameTypes> {
  readonly host: MatchHost<T>;
  readonly race: Room['race'];
  readonly countdown?: number;
  /** Makes a move that a guest asked for or agreed to, or says why not. */
  attempt(action: Action<T>): Omit<Denial, 'request'> | undefined;
  takeBack(): void;
  hold(held: boolean): void;
  /** Deals again, for the same seats. */
  rematch(): void;
}

/** Who is asking: the guest in a seat, or anyone at the host's device. */
export type Asker = Seat | 'host';

type Outcome = Omit<Denial, 'request'> | undefined;

const TOO_LATE = { reason: 'The table changed just before your move. Have another look.' };

/** Who holds each seat of a room, and what they may do. It knows nothing of keys or messages. */
export class HostedTable<T extends GameTypes> {
  record: HostRecord;
  unmet: Unmet | undefined;
  heldBy: Seat | undefined;
  #proposals = 0;
  /** Does what the open proposal asks. */
  #onagreed: (() => unknown) | undefined;

  constructor(
    { proposal, ...record }: HostRecord,
    readonly play: () => Play<T>,
  ) {
    this.record = record;
    this.unmet = proposal && { proposal };
  }

  get proposal(): Proposal | undefined {
    return this.record.proposal;
  }

  get #host(): MatchHost<T> {
    return this.play().host;
  }

  /** The people at the host's device. */
  get localSeats(): Seat[] {
    return this.#host.people.filter((seat) => !this.guestSeat(seat));
  }

  /** Whether nobody may move: a seat is empty, or a question is open. */
  get isWaiting(): boolean {
    return !!this.proposal || this.record.guestSeats.some(({ holder }) => !holder);
  }

  guestSeat(seat: Seat): GuestSeat | undefined {
    return this.record.guestSeats.find((each) => each.seat === seat);
  }

  seatOf(key: string): Seat | undefined {
    return this.record.guestSeats.find(({ holder }) => holder?.key === key)?.seat;
  }

  /** Whether a guest's screen should offer its moves. */
  offersMoves(seat: Seat): boolean {
    const { race, host } = this.play();
    if (this.isWaiting || race === 'held' || host.routine) return false;
    return race === 'running' || peopleToServe(host.sight(null), [seat]).length > 0;
  }

  /** A device may ask to take back only its own move, and none once the end has shown every secret. */
  undoing(asker: Asker): Undoing {
    const { undoing, lastChoice } = this.#host;
    const { result } = this.#host.sight(null);
    if (!lastChoice || result || this.isWaiting || this.play().race) return 'impossible';
    return this.#isAt(asker, lastChoice.action.seat) ? undoing : 'impossible';
  }

  /** Does what the guest with this key asks, or says why not. */
  grant(key: string, wish: Wish): Outcome {
    const seat = this.seatOf(key);
    if (wish.type === 'sit') return seat === undefined ? this.#sit(key, wish) : undefined;
    if (seat === undefined) return { reason: 'This device has no seat.' };
    if (wish.type === 'move') return this.#move(seat, wish);
    if (wish.type === 'hold') this.hold(wish.held, seat);
    else if (wish.type === 'answer') this.answer(seat, wish.proposal, wish.agrees);
    else if (wish.timeline === this.record.timeline) {
      if (wish.type === 'rematch') this.#proposeRematch(seat);
      else if (this.#isSince(wish.moves, (step) => !this.#isChoice(step))) this.proposeUndo(seat);
    }
    return undefined;
  }

  hold(held: boolean, by?: Seat): void {
    const play = this.play();
    const isPaused = play.race === 'held' && !play.countdown;
    if (!isPaused || !held) this.heldBy = held ? by : undefined;
    play.hold(held);
  }

  markDone(key: string, done: number): void {
    const guestSeats = this.record.guestSeats.map((each) =>
      each.holder?.key === key ? { ...each, holder: { key, done } } : each,
    );
    this.record = { ...this.record, guestSeats };
  }

  proposeUndo(asker: Asker): void {
    const undoing = this.undoing(asker);
    const { lastChoice } = this.#host;
    if (undoing === 'impossible' || !lastChoice) return;
    const proposal: Proposal = {
      type: 'undo',
      id: this.#newId(),
      by: lastChoice.action.seat,
      waitsFor: this.record.guestSeats.map(({ seat }) => seat).filter((seat) => seat !== asker),
      waitsForHost: asker !== 'host' && this.localSeats.length > 0,
      moves: lastChoice.step.moves + 1,
      makesPractice: undoing === 'makes-practice',
    };
    this.#propose(proposal, () => {
      this.record = { ...this.record, timeline: this.record.timeline + 1 };
      this.play().takeBack();
    });
  }

  /** If the move takes something from a person at another device, asks them, and makes it if they agree. */
  proposeFavour(action: Action<T>): boolean {
    const { game, step, people } = this.#host;
    const { seat: by, move } = action;
    if (!game.favour || game.whyNot(step.position, by, move)) return false;
    const favour = game.favour(step.position.state, move);
    if (!favour || !people.includes(favour.from)) return false;
    const waitsForHost = !this.guestSeat(favour.from);
    if (waitsForHost && !this.guestSeat(by)) return false;
    const waitsFor = waitsForHost ? [] : [favour.from];
    const asking = { id: this.#newId(), by, waitsFor, waitsForHost };
    this.#propose({ type: 'favour', ...asking, ...favour }, () => this.play().attempt(action));
    return true;
  }

  /**
   * A no ends a proposal, though a favour is between two people. From whoever made it, that is a
   * change of mind, or a sign that they have read how it ended.
   */
  answer(asker: Asker, id: string, agrees: boolean): void {
    const { proposal, unmet } = this;
    const isAt = (seat: Seat): boolean => this.#isAt(asker, seat);
    if (unmet?.proposal.id === id && isAt(unmet.proposal.by)) this.unmet = undefined;
    if (proposal?.id !== id) return;
    if (agrees) {
      const waitsFor = proposal.waitsFor.filter((seat) => seat !== asker);
      const waitsForHost = proposal.waitsForHost && asker !== 'host';
      return this.#settle({ ...proposal, waitsFor, waitsForHost });
    }
    if (proposal.type === 'favour' && !isAt(proposal.by) && !isAt(proposal.from)) return;
    const atHost = proposal.type === 'favour' ? [proposal.from] : this.localSeats;
    const [seat] = asker === 'host' ? atHost : [asker];
    const refusedBy = seat === undefined ? 'The host' : nth(this.#host.setup.seats, seat).name;
    this.#end(isAt(proposal.by) ? undefined : { proposal, refusedBy });
  }

  /** Takes a seat from whoever has it. `guest` leaves it free for a phone to take. */
  handOver(seat: Seat, to: 'guest' | 'human' | BotLevel): void {
    const vacancies = this.record.vacancies + 1;
    const guestSeats = this.record.guestSeats.filter((each) => each.seat !== seat);
    if (to === 'guest') guestSeats.push({ seat, vacancy: vacancies });
    this.record = { ...this.record, vacancies, guestSeats };
    const { seats } = this.#host.setup;
    const kind = to === 'guest' ? 'human' : to;
    this.#host.reseat(replaced(seats, seat, { ...nth(seats, seat), kind }));
    const { proposal } = this;
    if ((proposal ?? this.unmet?.proposal)?.by === seat) this.#end();
    else if (proposal && kind === 'human') this.#end({ proposal });
    else if (proposal) this.#settle(this.#withoutBot(proposal, seat));
  }

  /** Call when the room's game has been replaced by a new one. */
  dealt(): void {
    const { game, timeline } = this.record;
    this.record = { ...this.record, game: game + 1, timeline: timeline + 1 };
    this.#end();
  }

  /** Whether this seat is played at the asker's device. */
  #isAt(asker: Asker, seat: Seat): boolean {
    return asker === 'host' ? !this.guestSeat(seat) : asker === seat;
  }

  #sit(key: string, { seat, vacancy, name: typed }: Wish & { type: 'sit' }): Outcome {
    const place = this.guestSeat(seat);
    if (!place || place.holder || place.vacancy !== vacancy) {
      return { reason: 'Someone else has just taken that seat.' };
    }
    const before = this.#host.setup.seats;
    const name = tidyName(typed, LONGEST_NAME) || nth(before, seat).name;
    const seats = replaced(before, seat, { ...nth(before, seat), name });
    if (secondOfAName(seats) !== undefined) {
      return { reason: `Another player is called ${name}. Choose a different name.` };
    }
    const guestSeats = this.record.guestSeats.map((each) =>
      each === place ? { ...each, holder: { key, done: 0 } } : each,
    );
    this.record = { ...this.record, guestSeats };
    this.#host.reseat(seats);
    return undefined;
  }

  #move(seat: Seat, { move, timeline, moves }: Wish & { type: 'move' }): Outcome {
    const { race, host } = this.play();
    if (this.isWaiting || race === 'held') return { reason: 'Play is paused.' };
    if (timeline !== this.record.timeline) return TOO_LATE;
    if (race === 'running') return this.play().attempt({ seat, move });
    // Two people may move at once. The later move stands, unless the earlier has shown something new.
    const isHarmless = ({ position, from }: Step<T>): boolean =>
      from?.action.seat !== seat && !position.state.log.some(({ reveals }) => reveals);
    if (!this.#isSince(moves, isHarmless)) return TOO_LATE;
    const { timing, awaited } = host.sight(null);
    if (timing && awaited[0] !== seat) return TOO_LATE;
    return this.proposeFavour({ seat, move }) ? undefined : this.play().attempt({ seat, move });
  }

  /** Whether a person chose the move that led to this step. */
  #isChoice(step: Step<T>): boolean {
    return !!step.from && this.#host.isChosen(step.from.step, step.from.action);
  }

  /** Whether the game has had this many moves, and every step since then passes the test. */
  #isSince(moves: number, passes: (step: Step<T>) => boolean): boolean {
    let step: Step<T> | undefined = this.#host.step;
    while (step && step.moves > moves && passes(step)) step = step.from?.step;
    return step?.moves === moves;
  }

  #proposeRematch(by: Seat): void {
    if (!this.#host.sight(null).result || this.proposal) return;
    const asking = { id: this.#newId(), by, waitsFor: [], waitsForHost: true };
    this.#propose({ type: 'rematch', ...asking }, () => this.play().rematch());
  }

  #newId(): string {
    return `${this.record.run}.${++this.#proposals}`;
  }

  #propose(proposal: Proposal, onagreed: () => unknown): void {
    this.unmet = undefined;
    this.#onagreed = onagreed;
    this.#settle(proposal);
  }

  #settle(proposal: Proposal): void {
    const isOpen = proposal.waitsForHost || proposal.waitsFor.length > 0;
    this.record = { ...this.record, proposal: isOpen ? proposal : undefined };
    if (!isOpen) this.#onagreed?.();
  }

  #end(unmet?: Unmet): void {
    this.record = { ...this.record, proposal: undefined };
    this.unmet = unmet;
  }

  /** The proposal once a bot has this seat. A bot agrees to anything, but a rematch is the host's to start. */
  #withoutBot(proposal: Proposal, seat: Seat): Proposal {
    const isHostAsked =
      proposal.type === 'favour'
        ? proposal.from !== seat
        : proposal.type === 'rematch' || this.localSeats.length > 0;
    const waitsFor = proposal.waitsFor.filter((each) => each !== seat);
    return { ...proposal, waitsFor, waitsForHost: proposal.waitsForHost && isHostAsked };
  }
}
