import * as v from 'valibot';
import { Count, whole } from '#machines/core/schemas.ts';
import { OPTIONS } from './changes.ts';
import { ADVENTURES, ITEMS, RING, SEATS, Space, Steps, TOKENS, TRAPDOORS } from './components.ts';

const Seat = whole(0, SEATS.max - 1);
const Items = v.array(v.picklist(ITEMS));

const Daredevil = v.object({
  /** A number is a trapdoor, counted from 0. */
  place: v.union([Space, v.picklist(['entrance', 'gargoyle', 'raven', 'tower'])]),
  items: Items,
  cards: Items,
  /** Whether the Familiar is Awake. */
  awake: v.boolean(),
});

const Roll = v.object({
  /** `null` in a roll for Treasure. */
  white: v.nullable(Steps),
  yellow: v.union([Steps, v.literal('wake')]),
  woke: v.boolean(),
});

/** What a player set aside after one adventure of the Great Adventure. */
const Haul = v.object({
  adventure: v.picklist(ADVENTURES),
  cards: Count,
  silver: Count,
  gold: Count,
});

export const PublicFields = v.object({
  adventure: v.picklist(ADVENTURES),
  /** The trapdoor that the stairs face. */
  stairs: Space,
  daredevils: v.array(Daredevil),
  active: Seat,
  supply: v.object(v.entriesFromList(TOKENS, Count)),
  roll: v.nullable(Roll),
  /** The token that the active player is about to take. */
  owed: v.nullable(v.picklist(TOKENS)),
  /** The Ghosts met since the last roll to move, by trapdoor. */
  ghosts: v.array(Space),
  /** Items that the top card cannot show, since a player who held them fell to it. */
  ruledOut: Items,
  /** Only in the Great Adventure: each seat's hauls so far. */
  hauls: v.nullable(v.array(v.array(Haul))),
  /** The changed rules that are in force. Absent when there are none. */
  options: v.exactOptional(v.array(v.picklist(OPTIONS))),
});

export const SecretFields = v.object({
  trapdoors: v.array(v.picklist(TRAPDOORS)),
  /** Which trapdoors have been opened. It follows them when the Jester moves them. */
  seen: v.pipe(v.array(v.boolean()), v.length(RING)),
  /** Top card first. */
  deck: Items,
  sawTop: v.array(Seat),
});

export const StateSchema = v.object({ ...PublicFields.entries, ...SecretFields.entries });
