import type { Seat } from '#machines/core/game.ts';
import type { Player } from '#machines/core/match.ts';
import { store } from '#src/site/store.ts';
import { fieldsOf, isText, isWhole, listOf } from './shapes.ts';

/** A game that a person finished. */
export interface Played {
  /** The same for one deal to the same seats, however it was saved, shared or ended. */
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly variant: string;
  readonly seats: readonly Player[];
  readonly winners: readonly Seat[];
}

/** What this browser remembers of one game's results. It outlasts the saves. */
export interface GameRecord {
  /** The oldest first. */
  readonly played: readonly Played[];
  /** The ids of games that had ended before they were opened here, and so never count. */
  readonly seen: readonly string[];
}

const KINDS: readonly Player['kind'][] = ['human', 'random', 'easy', 'coach'];

export const recordKey = (game: string): string => `record:${game}`;

function playerIn(data: unknown): Player | undefined {
  const { name, kind: stored } = fieldsOf(data);
  const kind = KINDS.find((each) => each === stored);
  return kind && isText(name) ? { name, kind } : undefined;
}

/** Undefined unless there are seats, and every one can be read. */
export function playersIn(data: unknown): Player[] | undefined {
  const players = listOf(data).map(playerIn);
  return players.length > 0 && players.every((each) => each !== undefined) ? players : undefined;
}

function playedIn(data: unknown): Played | undefined {
  const { id, at, variant, seats: players, winners } = fieldsOf(data);
  const seats = playersIn(players);
  if (!isText(id) || !isWhole(at) || !isText(variant) || !seats) return undefined;
  const isSeat = (seat: unknown): seat is Seat => isWhole(seat) && seat < seats.length;
  if (!Array.isArray(winners) || !winners.every(isSeat)) return undefined;
  return { id, at, variant, seats, winners };
}

/** As much of a record as can be read. */
export function recordIn(data: unknown): GameRecord {
  const { played, seen } = fieldsOf(data);
  return {
    played: listOf(played).flatMap((each) => playedIn(each) ?? []),
    seen: listOf(seen).filter(isText),
  };
}

export const readRecord = (game: string): GameRecord => recordIn(store.readJson(recordKey(game)));

export const isPerson = ({ kind }: Player): boolean => kind === 'human';

const peopleWhoWon = ({ seats, winners }: Played): Player[] =>
  seats.filter((player, seat) => isPerson(player) && winners.includes(seat));

export const isWin = (game: Played): boolean => peopleWhoWon(game).length > 0;

/** "Won 3 of 5 games". Once people have played against each other, each winner is named. */
export function recordLine(played: readonly Played[]): string {
  const games = `${played.length} ${played.length === 1 ? 'game' : 'games'}`;
  const wins = played.filter(isWin);
  if (wins.length === 0) return `${games} played, no win yet`;
  const hasRivals = wins.some(
    (game) => peopleWhoWon(game).length < game.seats.filter(isPerson).length,
  );
  if (!hasRivals) return `Won ${wins.length} of ${games}`;

  const byName = new Map<string, number>();
  for (const { name } of wins.flatMap(peopleWhoWon)) byName.set(name, (byName.get(name) ?? 0) + 1);
  const tally = [...byName].sort(([, a], [, b]) => b - a).map(([name, n]) => `${name}\u00a0${n}`);
  return `Wins in ${games}: ${tally.join(', ')}`;
}
