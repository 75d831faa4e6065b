import * as v from 'valibot';
import { nth, range, unique } from '#machines/core/lists.ts';
import { text, whole, type Data } from '#machines/core/schemas.ts';
import { ALWAYS_DEALT, mapProblem } from './geography.ts';
import * as p from './pieces.ts';

const exactly = <T>(length: number, each: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(each), v.length(length));
/** One value for each player count, from 1 to 4. */
const byPlayers = <T>(each: v.GenericSchema<T>): v.GenericSchema<T[]> => exactly(p.SEATS.max, each);

export const Name = text(40);
export const Colour = v.picklist(p.COLOURS);
const HeroDice = v.pipe(v.array(v.picklist(p.HERO_DICE)), v.maxLength(8));
const Price = whole(0, 9);
export const monsterDice = { black: whole(0, 2), purple: whole(0, 3) };

/** What a hero may do to a roll, once a battle. */
export const TrickSchema = v.object({
  kind: v.picklist(['add', 'reroll', 'change', 'blank']),
  /** The symbols that `add` gives. */
  symbols: v.optional(v.array(v.picklist(['attack', 'defence']))),
  /** How many dice the other kinds work on, and which. */
  count: v.optional(whole(1, 3)),
  dice: v.optional(v.array(v.picklist(p.DICE))),
  against: v.optional(Colour),
});
const SideSchema = v.object({ dice: HeroDice, trick: v.optional(TrickSchema) });
const ItemSchema = v.object({
  name: Name,
  shape: v.picklist(p.SHAPES),
  /** An elixir with no dice heals. */
  basic: SideSchema,
  upgraded: v.optional(SideSchema),
});

const MonsterSchema = v.object({
  name: Name,
  kind: v.picklist([...p.SIZES, 'hunter']),
  colour: Colour,
  toughness: whole(1, 9),
  ...monsterDice,
  penalty: v.optional(v.picklist(p.PENALTIES)),
  reward: v.object({ coins: Price, items: whole(0, 3), upgrades: whole(0, 3) }),
});

/** A column from the castle's, and a row in half tiles above it. */
const SpotSchema = v.tuple([whole(-8, 8), whole(0, 20)]);
const PlanSchema = v.object({
  /** The face-down tiles: 8, and one more for each player after the first. */
  spots: v.pipe(v.array(SpotSchema), v.maxLength(ALWAYS_DEALT + 3)),
  half: v.optional(SpotSchema),
  /** Tiles count from the castle, 0, so the first of `spots` is 4. */
  crater: v.optional(whole(4, 14)),
  /** The tiles of the blue, brown and green shard or machine. */
  marks: v.optional(exactly(3, whole(4, 14))),
});
export type MapPlan = v.InferOutput<typeof PlanSchema>;
export interface GameMap {
  name: string;
  plans: MapPlan[];
}

function mapWith(...needs: ('half' | 'crater' | 'marks')[]): v.GenericSchema<GameMap> {
  const plan = v.pipe(
    PlanSchema,
    v.check((each) => needs.every((need) => each[need]), `this map needs: ${needs.join(', ')}`),
    v.check((each) => needs.includes('half') || !each.half, 'this map has no half tile'),
    v.check(
      (each) => !mapProblem(each),
      ({ input }) => mapProblem(input) ?? '',
    ),
  );
  const plans = v.pipe(
    byPlayers(plan),
    v.check(
      (all) => all.every(({ spots }, more) => spots.length === ALWAYS_DEALT + more),
      'a map has 8, 9, 10 and 11 spots for 1, 2, 3 and 4 players',
    ),
  );
  return v.object({ name: Name, plans });
}

const Trio = v.object({
  toughness: byPlayers(whole(1, 30)),
  dice: v.object(v.entriesFromList(p.COLOURS, v.object(monsterDice))),
});
const Landing = v.picklist(['alchemist', 'quarry', 'circles', 'camp']);
const Faces = exactly(6, v.picklist(p.FACES));
const MonsterFaces = exactly(6, v.picklist(['attack', 'defence', 'blank']));
const byMonsterFace = <T>(
  each: v.GenericSchema<T>,
): v.GenericSchema<Record<'attack' | 'defence' | 'blank', T>> =>
  v.object({ attack: each, defence: each, blank: each });

const Box = v.object({
  dice: v.object({
    ...v.entriesFromList(p.HERO_DICE, Faces),
    ...v.entriesFromList(p.MONSTER_DICE, MonsterFaces),
  }),
  hero: v.object({ toughness: whole(1, 9), coins: whole(0, 3), rest: whole(1, 9) }),
  backpack: v.object({ columns: whole(3, 4), rows: whole(3, 5) }),
  /** The times in six that a hero finds the shape that they feel for. */
  feel: whole(0, 6),
  items: v.pipe(v.array(ItemSchema), v.minLength(p.SEATS.max), v.maxLength(60)),
  monsters: v.pipe(v.array(MonsterSchema), v.maxLength(80)),
  tiles: v.object(
    v.entriesFromList(
      p.TILES,
      v.object({
        lairs: v.pipe(v.array(v.picklist(p.SIZES)), v.maxLength(2)),
        shortcut: v.boolean(),
      }),
    ),
  ),
  /** The face-down tiles, in the order of a map's `spots`. */
  deck: exactly(ALWAYS_DEALT + 3, v.picklist(p.TILES.slice(4, -2))),
  prices: v.object(
    v.entriesFromList(['buy', 'sell', 'improve', 'wish', 'forage', 'wall', 'seal'], Price),
  ),
  /** Cheapest first. */
  traps: exactly(3, v.object({ price: Price, dice: HeroDice, bonus: whole(0, 9) })),
  moon: v.object({
    /** The space after the last of these is the Black Moon. */
    track: v.pipe(
      v.array(v.picklist(['start', 'refill', 'heal'])),
      v.minLength(2),
      v.maxLength(20),
    ),
    start: byPlayers(whole(0, 19)),
    lastSeal: whole(0, 19),
    lastTrap: whole(0, 19),
  }),
  craters: v.object(
    v.entriesFromList(
      p.DIFFICULTIES,
      v.object({
        monsters: byPlayers(v.array(v.picklist(p.SIZES))),
        landing: byMonsterFace(Landing),
      }),
    ),
  ),
  beast: v.object({ toughness: byPlayers(whole(1, 40)), ...monsterDice }),
  moonMonster: v.object({
    immediate: exactly(
      6,
      v.object({
        effect: v.picklist(p.IMMEDIATE_EFFECTS),
        direction: v.optional(v.picklist(p.DIRECTIONS)),
        colour: Colour,
        ...monsterDice,
      }),
    ),
    permanent: exactly(
      6,
      v.object({ effect: v.picklist(p.PERMANENT_EFFECTS), colour: Colour, ...monsterDice }),
    ),
  }),
  /** The tiles that Oberon and Titania walk for each face of the purple die. */
  walk: byMonsterFace(whole(1, 3)),
  oberon: v.object(
    v.entriesFromList(
      p.MAGIC,
      v.object({ coins: Price, items: v.array(v.picklist(p.SHAPES)), trophies: v.array(Colour) }),
    ),
  ),
  amphiozes: Trio,
  dugbeetles: Trio,
  /** How many of each supply the wizard needs. */
  needed: byPlayers(v.object(v.entriesFromList(p.SUPPLIES, whole(0, 3)))),
  machines: v.object({
    /** Level 0 is catastrophic. */
    start: byPlayers(whole(1, 9)),
    /** The tokens for one level. */
    cost: byPlayers(whole(1, 9)),
    firstPower: whole(1, 9),
    /** The highest level. */
    secondPower: whole(2, 9),
    colours: v.object(v.entriesFromList(p.POWERS, Colour)),
  }),
  maps: v.object({
    basic: mapWith('crater'),
    'jump-the-castle': exactly(2, mapWith('half')),
    'precious-transport': exactly(2, mapWith('half', 'marks')),
    'moon-machines': exactly(2, mapWith('crater', 'marks')),
  }),
});

export type Components = v.InferOutput<typeof Box>;
export type Trick = Data<typeof TrickSchema>;
export type Side = v.InferOutput<typeof SideSchema>;
export type Item = v.InferOutput<typeof ItemSchema>;
export type Monster = v.InferOutput<typeof MonsterSchema>;

const must = (
  holds: (box: Components) => boolean,
  reason: string,
): v.CheckAction<Components, string> => v.check(holds, reason);

export const ComponentsSchema = v.pipe(
  Box,
  must(
    ({ dice }) => dice.green.includes('attack'),
    'a green die needs an attack, or no battle can be won',
  ),
  must(
    ({ dice }) => p.MONSTER_DICE.every((die) => dice[die].some((face) => face !== 'defence')),
    'a monster die that always defends makes monsters unbeatable',
  ),
  must(
    ({ deck }) => Landing.options.every((tile) => deck.slice(0, ALWAYS_DEALT).includes(tile)),
    'the first 8 tiles must include the alchemist, quarry, stone circles and elven camp',
  ),
  must(
    ({ tiles }) =>
      [tiles.castle, tiles.hideout, tiles.workshop].every(
        ({ lairs, shortcut }) => !lairs.length && !shortcut,
      ),
    'the castle and the half tiles can have no lair or shortcut',
  ),
  must(
    ({ moon }) => moon.start.every((space) => space < moon.track.length),
    'the astrolabe must start before the Black Moon',
  ),
  must(
    ({ needed }) =>
      range(p.SEATS.max).every((n) =>
        Object.values(nth(needed, n)).every((each) => each <= Math.max(1, n)),
      ),
    'the wizard cannot need more supplies than setup leaves',
  ),
  must(
    ({ machines: { start, firstPower, secondPower, colours } }) =>
      firstPower < secondPower &&
      Math.max(...start) <= secondPower &&
      unique(Object.values(colours)).length === 3,
    'each machine needs a power of its own, and the second power must be its highest level',
  ),
  must(
    ({ moonMonster }) =>
      moonMonster.immediate.every(({ effect, direction }) => effect !== 'spitting' || direction),
    'a Spitting token needs a direction',
  ),
);
