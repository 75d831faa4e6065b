import type { GameTypes } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import type { Session } from './session.svelte.ts';

/** What the table knows of the room that it is in. The rest is in `src/room/`, which is fetched late. */
export interface Room {
  /** Whether the room fills the page, to invite or to join, in place of the table. */
  readonly isAtDoor: boolean;
  /** Whether the list of seats and the invitation are open over the table. */
  isOpen: boolean;
  /** False for the shared table, which only watches. */
  readonly mayRematch: boolean;
  rematch(): void;
  close(): void;
}

export interface HostedRoom<T extends GameTypes> extends Room {
  /** The session for a game in this room. */
  sit(host: MatchHost<T>, onchange: () => void): Session<T>;
  /** Stores the room beside this save, which has just been written. */
  keep(save: string): void;
}
