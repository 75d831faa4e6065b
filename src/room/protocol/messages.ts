// What the two ends say. A guest sends reports, and the host sends updates. Each tells the whole of
// how things stand, so any of them may be lost, doubled or late.
import * as v from 'valibot';
import { BOT_LEVELS } from '#machines/core/bot.ts';
import { Count, whole } from '#machines/core/schemas.ts';

export const LONGEST_NAME = 20;
/** The most requests that a guest may have waiting for an answer. */
export const MOST_REQUESTS = 24;

/** The milliseconds between a guest's reports when nothing happens, and of silence that means "away". */
export const PULSE = {
  calm: { every: 2000, awayAfter: 6500 },
  race: { every: 500, awayAfter: 3000 },
} as const;

/** A time in milliseconds, or a little after. It rises each time that a page is loaded. */
export const Stamp = whole(0, Number.MAX_SAFE_INTEGER);

const Move = v.looseObject({ type: v.string() });

/** The fields that keep their meaning in every release, so that two releases can tell that they differ. */
export const Greeting = v.object({ release: v.string(), visit: Stamp });

const Wish = v.variant('type', [
  v.object({ type: v.literal('sit'), seat: Count, vacancy: Count, name: v.string() }),
  // `timeline` and `moves` say which table the guest was looking at.
  v.object({ type: v.literal('move'), move: Move, timeline: Count, moves: Count }),
  v.object({ type: v.picklist(['undo', 'rematch']), timeline: Count, moves: Count }),
  v.object({ type: v.literal('answer'), proposal: v.string(), agrees: v.boolean() }),
  v.object({ type: v.literal('hold'), held: v.boolean() }),
]);

/** A guest numbers its requests, and repeats each until the host says that it is done. */
export const Request = v.object({ number: Count, wish: Wish });

export const Report = v.object({
  ...Greeting.entries,
  /** Rises with each report of a visit. A visit lasts until the guest's page is loaded again. */
  count: Count,
  /** The host's run that the guest last heard from. A run lasts until the host's page is loaded again. */
  run: Stamp,
  /** The update that the guest is showing. */
  version: Count,
  /** Which story the guest holds, and how many of its entries. */
  story: v.string(),
  entries: Count,
  watching: v.boolean(),
  /** How soon it will report again. */
  pulse: v.picklist(['calm', 'race']),
  /** Whether the guest's screen is off, or showing something else. */
  hidden: v.boolean(),
  requests: v.pipe(v.array(Request), v.maxLength(MOST_REQUESTS)),
});

const Chair = v.object({
  name: v.string(),
  /** `host`: a person at the host's device. `free`: kept for a guest who has yet to sit. */
  taker: v.picklist(['host', 'guest', 'free', ...BOT_LEVELS]),
  away: v.boolean(),
  /** How often the seat has been freed. A request to sit is good for one vacancy. */
  vacancy: Count,
});

const Asking = v.object({
  id: v.string(),
  by: Count,
  /** The guests' seats that have yet to agree. */
  waitsFor: v.array(Count),
  waitsForHost: v.boolean(),
}).entries;

export const Proposal = v.variant('type', [
  // `moves` counts the moves up to the one that is to be undone.
  v.object({ ...Asking, type: v.literal('undo'), moves: Count, makesPractice: v.boolean() }),
  v.object({ ...Asking, type: v.literal('favour'), from: Count, thing: v.string() }),
  v.object({ ...Asking, type: v.literal('rematch') }),
]);

/** A proposal that came to nothing. If nobody refused it, it lapsed. */
const Unmet = v.object({ proposal: Proposal, refusedBy: v.optional(v.string()) });

const Room = v.object({
  variant: v.string(),
  chairs: v.array(Chair),
  /** How many devices show the shared table. */
  watchers: Count,
  /** Rises with each new game. */
  game: Count,
  /** Rises with each new game and each undo. */
  timeline: Count,
  practice: v.boolean(),
  proposal: v.optional(Proposal),
  /** Kept until its asker has read it, or there is a new proposal. */
  unmet: v.optional(Unmet),
  /** Given while a race is played against the clock. */
  race: v.optional(v.picklist(['running', 'held'])),
  /** The seat that paused it, if one did. */
  heldBy: v.optional(Count),
  /** The seconds until it runs, once nothing else holds it. */
  countdown: v.optional(Count),
});

/** A viewer's story only grows: the deal, each line of the log, and at the end the save. */
const Entry = v.union([
  v.object({ line: v.looseObject({ rule: v.string(), moves: Count }) }),
  v.object({ save: v.string() }),
  v.object({ components: v.unknown(), fromBox: v.optional(v.array(v.string())) }),
]);

const Table = v.object({
  story: v.string(),
  /** Where these entries go in the story, and how long it is. */
  from: Count,
  entries: v.array(Entry),
  length: Count,
  /** A sight without its log, and its view without the components. */
  sight: v.looseObject({
    moves: Count,
    at: v.array(v.string()),
    view: v.looseObject({}),
    latest: v.array(v.unknown()),
    awaited: v.array(Count),
  }),
  legal: v.array(Move),
  undoing: v.picklist(['impossible', 'free', 'makes-practice']),
  /** The seat whose step is about to play itself. */
  routine: v.optional(Count),
});

/** Why a request came to nothing. A move that the rules refused has its rule. */
const Denial = v.object({ request: Count, reason: v.string(), rule: v.optional(v.string()) });

export const Update = v.object({
  ...Greeting.entries,
  run: Stamp,
  /** Rises with each update of a run. */
  count: Count,
  /** Left out if the guest is up to date. */
  news: v.optional(
    v.object({
      version: Count,
      /** The number of the last request that has been dealt with. */
      done: Count,
      denial: v.optional(Denial),
      seat: v.nullable(Count),
      room: Room,
      /** Left out for a device that has neither sat down nor asked to watch. */
      table: v.optional(Table),
    }),
  ),
});

export type Wish = v.InferOutput<typeof Wish>;
export type Request = v.InferOutput<typeof Request>;
export type Report = v.InferOutput<typeof Report>;
export type Chair = v.InferOutput<typeof Chair>;
export type Proposal = v.InferOutput<typeof Proposal>;
export type Unmet = v.InferOutput<typeof Unmet>;
export type Room = v.InferOutput<typeof Room>;
export type Entry = v.InferOutput<typeof Entry>;
export type Table = v.InferOutput<typeof Table>;
export type Denial = v.InferOutput<typeof Denial>;
export type Update = v.InferOutput<typeof Update>;
export type News = NonNullable<Update['news']>;

/** What either end needs of the world outside. */
export interface Surroundings {
  /** Names this build's rules and messages. Devices play together only if they agree. */
  readonly release: string;
  now(): number;
  send(topic: string, bytes: Uint8Array): void;
}
