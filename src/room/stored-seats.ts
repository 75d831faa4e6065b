// The seats that this device holds in other people's rooms.
import { recall } from '#src/play/storage/recall.ts';
import { store } from '#src/site/store.ts';
import { GuestRecord } from './protocol/records.ts';

/** The days after which a room that has not been visited is forgotten. */
const KEPT_FOR = 90;
const DAY = 24 * 60 * 60 * 1000;

export const guestKey = (game: string, room: string): string => `guest:${game}:${room}`;

export const roomsJoined = (game: string): string[] => store.keysAfter(guestKey(game, ''));

/** Rooms with a game under way, and today's others, which may have gone on to a rematch. */
export function roomsToRejoin(game: string): GuestRecord[] {
  return roomsJoined(game)
    .flatMap((room) => recall(guestKey(game, room), GuestRecord) ?? [])
    .filter(
      ({ over, names, savedAt }) => !over || (names.length > 0 && savedAt > Date.now() - DAY / 2),
    );
}

/** Forgets the rooms last visited before this time, or else all of them. */
export function forgetRooms(game: string, before = Infinity): void {
  for (const room of roomsJoined(game)) {
    const key = guestKey(game, room);
    if ((recall(key, GuestRecord)?.savedAt ?? 0) < before) store.remove(key);
  }
}

export function forgetOldRooms(game: string): void {
  forgetRooms(game, Date.now() - KEPT_FOR * DAY);
}
