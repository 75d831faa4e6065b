import * as v from 'valibot';
import { Count, whole } from '#machines/core/schemas.ts';
import { Banner, needs, PAIR_OF_HEROES } from './components-schema.ts';
import { EFFECTS, FACES, SEATS } from './components.ts';
import { EVERY_PLACE } from './places.ts';
import { SIDES } from './state.ts';

const Seat = whole(0, SEATS.max - 1);
const Place = v.picklist(EVERY_PLACE);
const Time = v.pipe(v.number(), v.minValue(0));
/** The space that a piece covers at its owner's location. */
const Space = v.nullable(Count);

const Cards = v.array(
  v.object({
    id: Count,
    needs: needs(PAIR_OF_HEROES, 'two heroes have'),
    banner: Banner,
    /** An Ordeal has none. A Spell keeps its own among the heroes' cards, but casts nothing there. */
    effect: v.nullable(v.picklist(EFFECTS)),
  }),
);
const CardsBySide = v.object({ heroes: Cards, sorcerer: Cards });

const Piece = v.variant('kind', [
  // A die has no face until it is rolled.
  v.object({ kind: v.literal('die'), face: v.nullable(v.picklist(FACES)), space: Space }),
  // A Familiar is `used` once it has been played this round.
  v.object({ kind: v.literal('familiar'), active: v.boolean(), used: v.boolean(), space: Space }),
]);

/** Dice come first among the pieces, then Familiars. A move names a piece by its index. */
const Player = v.object({ pieces: v.array(Piece), location: v.nullable(Place) });

export const PublicFields = v.object({
  withFamiliars: v.boolean(),
  /** In a relaxed game whose turns begin with a roll. In one from an earlier release, a roll ends them. */
  rollsFirst: v.optional(v.literal(true)),
  players: v.pipe(v.array(Player), v.minLength(SEATS.min), v.maxLength(SEATS.max)),
  rows: CardsBySide,
  /** Steps taken from its start. */
  dragon: Count,
});

export const StateSchema = v.object({
  ...PublicFields.entries,
  decks: CardsBySide,
  discards: Cards,
  rounds: v.array(v.object({ side: v.picklist(SIDES), by: v.picklist(['deck', 'dragon']) })),
  /** The real-time game has a clock, and the relaxed game has turns. */
  clock: v.nullable(v.object({ now: Time, due: v.array(Time) })),
  turn: v.nullable(Seat),
  /** The card or tile whose last space has just been covered, until it is dealt with. */
  filled: v.nullable(v.object({ place: Place, aim: v.nullable(Count) })),
  /** Between rounds, the seats that have yet to say that they are ready. */
  resting: v.array(Seat),
});
