// Apart from components.ts, so that the bots' worker does not load valibot.
import * as v from 'valibot';
import { whole } from '#machines/core/schemas.ts';
import { EFFECTS, FACE_UP, FACES, HERO_DICE, MOST_COLOURS, SEATS } from './components.ts';
import { SORCERER_DICE, SYMBOLS, type DieSymbol } from './components.ts';

const FEWEST_SPACES = 3;
const MOST_CARDS = 200;
export const PAIR_OF_HEROES = MOST_COLOURS * HERO_DICE;

const SymbolSchema = v.picklist(SYMBOLS);
export const Banner = v.nullable(SymbolSchema);
const Milliseconds = whole(100, 10_000);

export const needs = (most: number, holder: string): v.GenericSchema<DieSymbol[]> =>
  v.pipe(
    v.array(SymbolSchema),
    v.minLength(FEWEST_SPACES, `a card shows at least ${FEWEST_SPACES} symbols`),
    v.maxLength(most, `${holder} only ${most} dice, so could never fill a larger card`),
  );

/** The cards in each deck once the face-up cards are laid out, against 2, 3 and 4 heroes. */
const DeckSizes = v.pipe(
  v.array(v.object({ heroes: whole(1, MOST_CARDS), sorcerer: whole(1, MOST_CARDS) })),
  v.length(SEATS.max - SEATS.min + 1, 'give deck sizes for 2, 3 and 4 heroes'),
);

const Parts = v.object({
  faces: v.pipe(
    v.array(v.picklist(FACES)),
    v.length(6, 'a die has 6 faces'),
    v.includes('star', 'a die needs a Star, or no tile could be filled'),
  ),
  /** What each hero's Star stands for. */
  characters: v.pipe(v.array(SymbolSchema), v.length(SEATS.max - 1, 'there are 4 characters')),
  ordeals: v.pipe(
    v.array(v.object({ needs: needs(PAIR_OF_HEROES, 'two heroes have'), banner: Banner })),
    v.maxLength(MOST_CARDS),
  ),
  spells: v.pipe(
    v.array(
      v.object({
        needs: needs(SORCERER_DICE, 'the sorcerer has'),
        banner: Banner,
        effect: v.picklist(EFFECTS),
      }),
    ),
    v.maxLength(MOST_CARDS),
  ),
  decks: v.object({ relaxed: DeckSizes, realTime: DeckSizes }),
  dragonStars: whole(1, PAIR_OF_HEROES),
  /** How long a typical player takes to move again after a roll, and after any other move. */
  reactions: v.object({ roll: Milliseconds, other: Milliseconds }),
});

export type Components = v.InferOutput<typeof Parts>;

function unrollable({ faces, ordeals, spells }: Components): DieSymbol | undefined {
  return [...ordeals, ...spells].flatMap(({ needs }) => needs).find((one) => !faces.includes(one));
}

const largestDeck = ({ decks }: Components, side: 'heroes' | 'sorcerer'): number =>
  Math.max(...[...decks.relaxed, ...decks.realTime].map((sizes) => sizes[side]));

export const ComponentsSchema = v.pipe(
  Parts,
  v.check(
    (box) => !unrollable(box),
    ({ input }) => `a card asks for a ${unrollable(input)}, which no die shows`,
  ),
  v.check(
    (box) => largestDeck(box, 'heroes') + FACE_UP <= box.ordeals.length,
    `there are too few Ordeals for the heroes' deck and ${FACE_UP} face-up cards`,
  ),
  v.check(
    (box) => largestDeck(box, 'sorcerer') + FACE_UP <= box.spells.length,
    `there are too few Spells for the sorcerer's deck and ${FACE_UP} face-up cards`,
  ),
);
