const PREFIX = 'tableside:';

let askedToPersist = false;

/** Asks the browser not to clear this site's storage when it runs short. It may say no. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** The browser's storage, which may be blocked or full: no call here throws. */
export const store = {
  read(key: string): string | undefined {
    try {
      return localStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  },

  /** Undefined if it is missing or not JSON. A game's code has schemas, and uses `recall` instead. */
  readJson(key: string): unknown {
    try {
      return JSON.parse(store.read(key) ?? '');
    } catch {
      return undefined;
    }
  },

  /** Whether it was stored. */
  write(key: string, text: string): boolean {
    try {
      localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  },

  /** Some browsers refuse even to be read, and some give a site no room at all. */
  isBlocked(): boolean {
    try {
      if (localStorage.length > 0) return false;
      localStorage.setItem(PREFIX, '');
      localStorage.removeItem(PREFIX);
      return false;
    } catch {
      return true;
    }
  },

  /** Why a write has failed. */
  trouble: (): 'full' | 'blocked' => (store.isBlocked() ? 'blocked' : 'full'),

  remove(key: string): void {
    if (store.read(key) !== undefined) localStorage.removeItem(PREFIX + key);
  },

  /** What follows `start` in each key that begins with it. */
  keysAfter(start: string): string[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length + start.length));
    } catch {
      return [];
    }
  },
};
