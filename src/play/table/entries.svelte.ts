import type { Entry } from '#src/catalogue/entry.ts';
import { routes } from '#src/site/site.ts';

/** One game's rule entries, fetched once, and the one that is open over the table. */
export class Entries {
  #byId = $state.raw<Readonly<Record<string, Entry>>>({});
  #requested = false;
  failed = $state(false);
  openId = $state<string>();

  constructor(readonly game: string) {}

  get(id: string): Entry | undefined {
    return this.#byId[id];
  }

  load(): void {
    if (!this.#requested) void this.#fetch();
  }

  open(id: string): void {
    this.openId = id;
    this.load();
  }

  async #fetch(): Promise<void> {
    this.#requested = true;
    this.failed = false;
    try {
      const response = await fetch(routes.entries(this.game), {
        signal: AbortSignal.timeout(20_000),
      });
      const entries: Entry[] = await response.json();
      this.#byId = Object.fromEntries(entries.map((entry) => [entry.id, entry]));
    } catch {
      this.failed = true;
      this.#requested = false;
    }
  }
}
