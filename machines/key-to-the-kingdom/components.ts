import * as v from 'valibot';
import { text, whole } from '#machines/core/schemas.ts';
import { FACES, GEAR, WORLDS } from './pieces.ts';

const Id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/, 'an id is kebab-case'));
/** A named spot, or the nth space of a trail, written `from/to/n`. */
const SpaceId = text(90);
const Faces = v.pipe(v.array(whole(1, 8)), v.nonEmpty(), v.maxLength(8));
const throws = whole(1, 8);
const several = whole(2, 8);
const Sum = whole(1, 64);
const Coordinate = whole(-200, 800);
const GearSchema = v.picklist(GEAR);

const TestSchema = v.variant('kind', [
  v.object({ kind: v.literal('hit'), faces: Faces, throws }),
  v.object({ kind: v.literal('dodge'), faces: Faces, throws }),
  v.object({ kind: v.literal('reach'), total: Sum, throws }),
  v.object({ kind: v.literal('sneak'), total: Sum, throws }),
  v.object({ kind: v.literal('call'), total: Sum, throws }),
  v.object({ kind: v.literal('land'), from: Sum, to: Sum }),
  v.object({ kind: v.literal('duel'), bonus: whole(0, 8) }),
  v.object({ kind: v.literal('leap'), gap: whole(1, 7) }),
  v.object({ kind: v.literal('climb'), slip: whole(0, 7), throws: several }),
  v.object({ kind: v.literal('guess'), throws: several }),
  v.object({ kind: v.literal('match'), throws: several }),
  v.object({ kind: v.literal('differ'), throws: several }),
  v.object({ kind: v.literal('build'), throws }),
]);

const challenge = {
  id: Id,
  name: text(40),
  test: TestSchema,
  /** Holding this card swaps the test for another. With `toll`, giving it up wins outright. */
  aid: v.nullable(v.object({ gear: GearSchema, test: v.union([TestSchema, v.literal('toll')]) })),
  /** What failing costs: that card, one of your choice, or your newest Treasure. */
  loss: v.nullable(v.picklist([...GEAR, 'choice', 'treasure'])),
};

const HazardSchema = v.object({
  ...challenge,
  /** Its two White Daggers. */
  ends: v.tuple([Id, Id]),
  /** Where failing sends you: the dungeon, or a bank for each end. */
  fall: v.nullable(v.union([v.literal('dungeon'), v.tuple([Id, Id])])),
  site: v.nullable(v.picklist(['snake-pit', 'ring-of-stones', 'wizard'])),
});

// prettier-ignore
const SPOT_KINDS = [
  'track', 'start', 'white', 'black', 'location', 'dungeon', 'whirlpool', 'bank',
] as const;

export const SpotSchema = v.object({
  id: Id,
  kind: v.picklist(SPOT_KINDS),
  world: v.picklist(WORLDS),
  /** From the top left of its World, which is 480 by 600. */
  x: whole(0, 480),
  y: whole(0, 600),
});

export const TrailSchema = v.object({
  from: Id,
  to: Id,
  /** How many spaces lie between its ends. */
  spaces: whole(0, 20),
  /** The control points of its curve, in the World of `from`. */
  via: v.pipe(v.array(v.tuple([Coordinate, Coordinate])), v.maxLength(2)),
});

const KingSpaces = v.pipe(v.array(SpaceId), v.length(FACES.length));

/** The shape alone. `soundness.ts` also checks that a game with these components can be won. */
export const ShapeSchema = v.object({
  board: v.object({
    spots: v.pipe(v.array(SpotSchema), v.maxLength(250)),
    trails: v.pipe(v.array(TrailSchema), v.maxLength(250)),
    /** The Demon King's spaces, from his 1 to his 8. */
    king: v.object({ closed: KingSpaces, open: KingSpaces }),
    /** Where those who get clear of a fold come down. */
    shores: v.object({ banshee: Id, ice: Id, castle: Id, tower: Id }),
  }),
  /** The lowest throw that gets clear of a fold. */
  clearFrom: whole(1, 8),
  hazards: v.pipe(v.array(HazardSchema), v.maxLength(40)),
  monsters: v.pipe(v.array(v.object(challenge)), v.nonEmpty(), v.maxLength(60)),
});

export type Components = v.InferOutput<typeof ShapeSchema>;
export type Test = v.InferOutput<typeof TestSchema>;
export type Hazard = v.InferOutput<typeof HazardSchema>;
/** What a Monster card and a hazard have in common. */
export type Challenge = Components['monsters'][number];
export type Spot = v.InferOutput<typeof SpotSchema>;
export type Trail = v.InferOutput<typeof TrailSchema>;
