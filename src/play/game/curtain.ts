import type { GameTypes, Seat, Viewer } from '#machines/core/game.ts';
import type { Sight } from '#machines/core/host/sight.ts';

type Waiting = Pick<Sight<GameTypes>, 'awaited' | 'isPrivate'>;

/** Decides whose secrets a device may show, when several people share it. */
export class Curtain {
  #liftedFor: Seat | undefined;

  constructor(readonly people: readonly Seat[]) {}

  get viewer(): Viewer {
    return (this.people.length === 1 ? this.people[0] : this.#liftedFor) ?? null;
  }

  /** The person who must have the device to themselves before play goes on. */
  waitsFor(sight: Waiting): Seat | undefined {
    const seat = this.#privateSeat(sight);
    return seat === this.#liftedFor ? undefined : seat;
  }

  lift(sight: Waiting): void {
    this.#liftedFor = this.#privateSeat(sight);
  }

  /** It stays up for as long as the same person goes on in private. */
  afterMove(sight: Waiting): void {
    if (this.#privateSeat(sight) !== this.#liftedFor) this.drop();
  }

  drop(): void {
    this.#liftedFor = undefined;
  }

  #privateSeat({ awaited: [seat], isPrivate }: Waiting): Seat | undefined {
    const shares = seat !== undefined && this.people.length > 1 && this.people.includes(seat);
    return isPrivate && shares ? seat : undefined;
  }
}
