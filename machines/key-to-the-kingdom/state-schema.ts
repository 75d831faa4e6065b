import * as v from 'valibot';
import { Count, whole } from '#machines/core/schemas.ts';
import { WHOLE_BRIDGE } from './dice-tests.ts';
import {
  byWorld,
  ESCAPE,
  GEAR,
  OPTIONS,
  SEATS,
  THROWS_TO_FLEE,
  TREASURES,
  WORLDS,
} from './pieces.ts';

const Seat = whole(0, SEATS.max - 1);
const Face = whole(1, 8);
const Holders = v.array(v.picklist(WORLDS));

const Adventurer = v.object({
  place: v.string(),
  gear: v.array(v.picklist(GEAR)),
  /** Oldest first. */
  holders: Holders,
  magic: v.picklist(['none', 'held', 'spent']),
  /** Tries missed so far, while held in a dungeon or a Whirlpool. */
  misses: v.nullable(whole(0, ESCAPE.tries)),
  /** Counted once somebody has won. */
  throwsLeft: v.nullable(whole(0, THROWS_TO_FLEE)),
  fate: v.picklist(['inside', 'safe', 'locked']),
});

const Trial = v.object({
  of: v.picklist(['monsters', 'hazards']),
  id: v.string(),
  /** The Adventurer holds the card that it asks for. */
  aided: v.boolean(),
  faces: v.array(Face),
  progress: v.object({
    count: Count,
    /** A running total, the last throw, or a set of numbers as bits, as the test needs. */
    score: Count,
    /** The latest call, in a test that takes one. */
    high: v.boolean(),
  }),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
});

export const PublicFields = v.object({
  quick: v.boolean(),
  /** The rule changes in play. Absent when there are none. */
  options: v.optional(v.array(v.picklist(OPTIONS))),
  open: v.boolean(),
  /** The number of the Demon King's space. */
  king: v.nullable(Face),
  /** The bridge sections in place, as bits. */
  bridge: whole(0, WHOLE_BRIDGE),
  adventurers: v.pipe(v.array(Adventurer), v.maxLength(SEATS.max)),
  active: Seat,
  /** The holders still at their Key Locations. */
  guarded: Holders,
  /** The holders whose cards lie in the discard tray. */
  lost: Holders,
  /** The Cobra's holder, once it is in the Snake Pit. */
  banished: v.nullable(v.picklist(WORLDS)),
  /** The throw to move by, and what it was thrown for. */
  die: v.nullable(Face),
  leg: v.picklist(['turn', 'escape', 'retreat']),
  /** The move ended at a Black Dagger in order to go in. */
  entering: v.boolean(),
  trial: v.nullable(Trial),
  /** The holder of Deep Magic who must now decide. */
  asked: v.nullable(Seat),
  winner: v.nullable(Seat),
});

export const StateSchema = v.object({
  ...PublicFields.entries,
  hidden: v.object(byWorld(() => v.picklist(TREASURES))),
  seenBy: v.object(byWorld(() => v.array(Seat))),
  /** The holders whose cards everyone has seen. */
  shown: Holders,
  /** Monster ids, top first. */
  deck: v.array(v.string()),
  discards: v.array(v.string()),
});
