// What each end stores, so that it can rejoin.
import * as v from 'valibot';
import { Count } from '#machines/core/schemas.ts';
import { Proposal, Request, Stamp } from './messages.ts';

const Key = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** A seat that is played from another device. */
const GuestSeat = v.object({
  seat: Count,
  vacancy: Count,
  /** The public key of the device that holds it, and the last of its requests that was dealt with. */
  holder: v.optional(v.object({ key: Key, done: Count })),
});

/** Stored beside the game's save, and at the same moments. */
export const HostRecord = v.object({
  format: v.literal('tableside-room'),
  version: v.literal(1),
  secret: Key,
  run: Stamp,
  game: Count,
  timeline: Count,
  vacancies: Count,
  guestSeats: v.array(GuestSeat),
  /** The open proposal. It lapses when the room is reopened. */
  proposal: v.optional(Proposal),
});

export const GuestRecord = v.object({
  format: v.literal('tableside-guest'),
  version: v.literal(1),
  invite: v.string(),
  secret: Key,
  visit: Stamp,
  watching: v.boolean(),
  /** How many requests it has made, and those that are not yet done. */
  asked: Count,
  requests: v.array(Request),
  /** What the home page needs, to offer the seat again. `over` is true of a device with no seat. */
  variant: v.string(),
  names: v.array(v.string()),
  over: v.boolean(),
  savedAt: Stamp,
});

export type GuestSeat = v.InferOutput<typeof GuestSeat>;
export type HostRecord = v.InferOutput<typeof HostRecord>;
export type GuestRecord = v.InferOutput<typeof GuestRecord>;

export function newHostRecord(secret: string, seats: readonly number[]): HostRecord {
  const guestSeats = seats.map((seat) => ({ seat, vacancy: 0 }));
  const counts = { run: 0, game: 0, timeline: 0, vacancies: 0 };
  return { format: 'tableside-room', version: 1, secret, ...counts, guestSeats };
}

export function newGuestRecord(secret: string, invite: string): GuestRecord {
  const progress = { visit: 0, watching: false, asked: 0, requests: [] };
  const listing = { variant: '', names: [], over: true, savedAt: 0 };
  return { format: 'tableside-guest', version: 1, invite, secret, ...progress, ...listing };
}
