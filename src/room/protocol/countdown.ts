const SECONDS = 3;

/** The count before a race starts or goes on, so that every racer can get a thumb ready. */
export class Countdown {
  #endsAt: number | undefined;

  constructor(readonly now: () => number) {}

  /** The seconds left. Until it has begun, that is all of them. */
  get left(): number {
    if (this.#endsAt === undefined) return SECONDS;
    return Math.max(0, Math.ceil((this.#endsAt - this.now()) / 1000));
  }

  /** Begins once nothing else stops the race. Anything that does puts it back to the start. */
  follow(mayRun: boolean): void {
    this.#endsAt = mayRun ? (this.#endsAt ?? this.now() + SECONDS * 1000) : undefined;
  }
}
