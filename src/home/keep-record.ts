import { checksum } from '#machines/core/canonical.ts';
import type { Seat } from '#machines/core/game.ts';
import type { Player } from '#machines/core/match.ts';
import { store } from '#src/site/store.ts';
import { isPerson, readRecord, recordKey, type GameRecord, type Played } from './record.ts';

/** A game whose end is on screen. */
export interface Ended {
  readonly setup: {
    readonly variant: string;
    readonly seats: readonly Player[];
    readonly seed: number;
  };
  readonly winners: readonly Seat[];
  readonly practice: boolean;
  /** False if it was opened at its end, from a save, a file or a link. */
  readonly endedHere: boolean;
}

/** Adds the games that are new here. One that is here already keeps its result. */
export function addToRecord(game: string, more: GameRecord): 'added' | 'present' | 'failed' {
  const here = readRecord(game);
  const byId = new Map<string, Played>();
  for (const each of [...here.played, ...more.played]) {
    if (!byId.has(each.id)) byId.set(each.id, each);
  }
  const played = [...byId.values()].sort((a, b) => a.at - b.at);
  const seen = [...new Set([...here.seen, ...more.seen])].filter((id) => !byId.has(id));
  const text = JSON.stringify({ played, seen });
  if (text === JSON.stringify(here)) return 'present';
  return store.write(recordKey(game), text) ? 'added' : 'failed';
}

/** Counts a game the first time that it ends. Practice, and a game of bots alone, never count. */
export function recordResult(game: string, ended: Ended, at: number): void {
  const { setup, winners, practice, endedHere } = ended;
  const { variant, seats, seed } = setup;
  if (practice || !seats.some(isPerson)) return;
  const id = `${seed.toString(36)}-${checksum([variant, seats])}`;
  // Noting a friend's finished game keeps it from counting if its last move is undone and made again.
  if (!endedHere) addToRecord(game, { played: [], seen: [id] });
  else if (!readRecord(game).seen.includes(id)) {
    addToRecord(game, { played: [{ id, at, variant, seats, winners }], seen: [] });
  }
}

export const eraseRecord = (game: string): void => store.remove(recordKey(game));
