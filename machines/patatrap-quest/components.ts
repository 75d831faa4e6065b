import * as v from 'valibot';
import { sum } from '#machines/core/lists.ts';
import { whole } from '#machines/core/schemas.ts';

export const TOKENS = ['sword', 'bow', 'garlic', 'potion', 'cat', 'silver', 'gold'] as const;
/** A Tiger is a Cat token, flipped. */
export const ITEMS = [...TOKENS, 'tiger'] as const;
export const ADVENTURES = ['shlob', 'elvys', 'babakazoo', 'michael', 'smok'] as const;
export const GREAT_ADVENTURE = 'great-adventure';
// prettier-ignore
export const TRAPDOORS = [
  'sword', 'bow', 'garlic', 'potion', 'cat', 'purse', 'gesundheit', 'treasure', 'moon', 'crystal',
  'broom', 'thief', 'jester', 'ghost', 'gargoyle', 'raven', 'passage',
] as const;

export type Token = (typeof TOKENS)[number];
export type Item = (typeof ITEMS)[number];
export type Adventure = (typeof ADVENTURES)[number];
export type Trapdoor = (typeof TRAPDOORS)[number];

export const RING = 12;
export const CARDS_TO_WIN = 3;
export const SEATS = { min: 2, max: 4 };
/** With fewer, every player could be left one card short. */
const FEWEST_CARDS = SEATS.max * (CARDS_TO_WIN - 1) + 1;

export const Space = whole(0, RING - 1);
export const Steps = whole(1, 6);

const AdventureSchema = v.object({
  trapdoors: v.pipe(
    v.record(v.picklist(TRAPDOORS), whole(0, RING)),
    v.check((mix) => sum(Object.values(mix)) === RING, `an adventure has ${RING} trapdoors`),
  ),
  cards: v.pipe(
    v.record(v.picklist(ITEMS), whole(0, 48)),
    v.check(
      (mix) => sum(Object.values(mix)) >= FEWEST_CARDS,
      `a Boss Monster needs at least ${FEWEST_CARDS} cards`,
    ),
  ),
  points: whole(0, 99),
});

const Fields = v.object({
  dice: v.object({
    white: v.pipe(v.array(Steps), v.length(6)),
    yellow: v.pipe(v.array(v.union([Steps, v.literal('wake')])), v.length(6)),
  }),
  /** Spaces count from 0, clockwise from the entrance. A side tower stands just before its space. */
  board: v.object({ torches: v.array(Space), gargoyle: Space, raven: Space }),
  capacity: whole(1, 8),
  supply: v.object(v.entriesFromList(TOKENS, whole(1, 82))),
  /** The lowest roll of the yellow die that finds Gold, and not Silver, in a Treasure. */
  goldFrom: Steps,
  coinPoints: v.object({ silver: whole(0, 99), gold: whole(0, 99) }),
  adventures: v.object(v.entriesFromList(ADVENTURES, AdventureSchema)),
});

export type Components = v.InferOutput<typeof Fields>;
export type YellowFace = Components['dice']['yellow'][number];

/** A card stays on top until someone beats it, so one that nobody can beat stops the game. */
function unbeatable({ adventures, dice, goldFrom }: Components): string | undefined {
  const faces = dice.yellow.filter((face) => face !== 'wake');
  for (const boss of ADVENTURES) {
    const { trapdoors: doors, cards } = adventures[boss];
    const found: Partial<Record<Item, unknown>> = {
      ...doors,
      tiger: doors.cat && doors.moon,
      silver: doors.purse || (doors.treasure && faces.some((face) => face < goldFrom)),
      gold: doors.treasure && faces.some((face) => face >= goldFrom),
    };
    const item = ITEMS.find((each) => cards[each] && !found[each]);
    if (item) return `${boss} has a ${item} card, and none of its trapdoors can give a ${item}`;
  }
  return undefined;
}

export const ComponentsSchema = v.pipe(
  Fields,
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && unbeatable(dataset.value);
    if (message) addIssue({ message });
  }),
);
