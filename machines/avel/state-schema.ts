import * as v from 'valibot';
import type { RuleId } from '#machines/core/rule-id.ts';
import { Count, text, whole } from '#machines/core/schemas.ts';
import { Colour, monsterDice, Name, TrickSchema } from './components.ts';
import * as p from './pieces.ts';

const Seat = whole(0, p.SEATS.max - 1);
/** Something that is drawn one at a time, such as coins or toughness. */
const Few = whole(0, 99);
const Places = v.array(Count);
/** A monster's place in the components. Bosses count down from -1. */
const EnemyId = whole(-3, 99);
const Trap = whole(0, 2);
const MoonToken = whole(0, 5);
const Rule = v.custom<RuleId>((id) => v.is(Name, id));
const Tile = v.picklist(p.TILES);
const Magic = v.picklist(p.MAGIC);
const Spirit = v.picklist(p.SPIRITS);
const Ranged = v.picklist(p.RANGED_ITEMS);
const Face = v.picklist(p.FACES);
const Dice = v.array(v.object({ colour: v.picklist(p.DICE), face: Face }));

const Hero = v.object({
  tile: Count,
  toughness: Few,
  coins: Few,
  /** The first weapon, shield and helmet are the ones worn. */
  items: v.array(v.object({ id: v.union([Count, Magic]), upgraded: v.boolean() })),
  trophies: Places,
  spirits: v.array(Spirit),
});

/** A monster or a boss on the map. It holds all that a battle needs to know about it. */
const Enemy = v.object({
  id: EnemyId,
  name: Name,
  kind: v.picklist([...p.SIZES, 'beast', 'moonMonster', 'amphioze', 'dugbeetle']),
  colours: v.pipe(v.array(Colour), v.minLength(1)),
  toughness: Few,
  damage: Few,
  ...monsterDice,
  penalty: v.nullable(v.picklist(p.PENALTIES)),
  tile: Count,
  /** The tile that it marches on. */
  goal: Count,
});

/** A trick that is still unused in this battle, and any spirit that using it spends. */
const Aid = v.object({ source: Name, rule: Rule, trick: TrickSchema, spirit: v.optional(Spirit) });

const Battle = v.object({
  enemy: EnemyId,
  /** The clashes rolled so far. */
  clash: whole(0, p.CLASHES),
  /** Dice from what has been drunk. */
  boosts: v.array(v.picklist(p.HERO_DICE)),
  /** Dice from the Might mixture that have yet to be chosen. */
  spare: Few,
  aids: v.array(Aid),
  dice: Dice,
  added: v.array(Face),
  /** The trick whose dice are being picked. */
  using: v.nullable(v.object({ aid: Aid, picked: Places })),
});

/** What a seat must do before play goes on. Most kinds are named after the move that does it. */
const Task = v.variant('kind', [
  v.object({
    kind: v.picklist(['feel', 'upgrade', 'take', 'forfeit', 'sealAt', 'driveTo', 'receiveMagic']),
    seat: Seat,
  }),
  v.object({ kind: v.literal('pay'), seat: Seat, shape: v.picklist(p.SHAPES) }),
  v.object({ kind: v.literal('trapAt'), seat: Seat, trap: Trap }),
  v.object({ kind: v.literal('aim'), seat: Seat, item: Ranged }),
  v.object({ kind: v.literal('haunt'), seat: Seat, spirit: v.picklist(['push', 'slay']) }),
  v.object({ kind: v.literal('shove'), seat: Seat, enemy: EnemyId }),
  v.object({
    kind: v.literal('claim'),
    seat: Seat,
    token: Count,
    by: v.picklist(['battle', 'ranged', 'spirit']),
  }),
]);

const Cart = v.object({
  tile: Count,
  /** A shard's tile, until it is aboard. */
  shards: v.object(v.entriesFromList(p.COLOURS, v.union([Count, v.literal('aboard')]))),
  delivered: v.object(v.entriesFromList(p.SUPPLIES, Few)),
});

/** `place` is an index into the map's edge, which may pass a tile twice. Without it, the first pass. */
const Elf = { tile: Count, place: v.optional(Count) };

const Machine = v.object({ tile: Count, level: Few, tokens: Places });

const Outcome = v.object({
  won: v.boolean(),
  rule: Rule,
  cause: v.picklist(['cleared', 'delivered', 'castle', 'escape', 'deadline', 'catastrophe']),
});

export const PublicFields = v.object({
  choice: v.object({
    quest: v.picklist(p.QUESTS),
    modes: v.array(v.picklist(p.MODES)),
    difficulty: v.picklist(p.DIFFICULTIES),
    map: whole(0, 1),
    /** Oberon and Titania walk back out of dead ends. Absent from games begun without that option. */
    retrace: v.optional(v.literal(true)),
  }),
  /** `null` while face down. */
  tiles: v.array(v.nullable(Tile)),
  heroes: v.array(Hero),
  enemies: v.array(Enemy),
  discards: Places,
  /** The astrolabe's space. */
  moon: Count,
  /** The round since the Black Moon rose, from 1. Before that, 0. */
  night: Count,
  stock: v.object({ wall: Few, seal: Few, traps: v.array(Trap) }),
  walls: Few,
  /** A tile for each sealed lair. */
  seals: Places,
  traps: v.array(v.object({ trap: Trap, tile: Count })),

  active: Seat,
  actions: Few,
  /** The turn was given up, or lost to a stunning. */
  ended: v.boolean(),
  /** The action under way, and the steps or deals that it still allows. */
  ongoing: v.nullable(v.object({ kind: v.picklist(['move', 'market']), left: Few })),
  /** The ranged items used this round. */
  fired: v.array(Ranged),
  battle: v.nullable(Battle),
  wish: v.nullable(v.pipe(Dice, v.length(2))),
  /** The tasks still to do, in order. Saves hold this name. */
  debts: v.array(Task),
  /** The enemies that have yet to step, and the bosses that have entered a tile. */
  march: v.nullable(v.object({ waiting: v.array(EnemyId), entered: v.array(EnemyId) })),
  outcome: v.nullable(Outcome),

  oberon: v.nullable(v.object({ ...Elf, offer: v.nullable(Magic) })),
  titania: v.nullable(v.object({ ...Elf, offer: v.nullable(Spirit) })),
  spiritNames: v.record(Spirit, text(p.LONGEST_NAME)),
  /** The Moon Monster's two tokens. */
  pair: v.nullable(v.object({ immediate: MoonToken, permanent: MoonToken })),
  cart: v.nullable(Cart),
  machines: v.nullable(v.object(v.entriesFromList(p.COLOURS, Machine))),
  /** The defeats suffered in the campaign's present scenario. */
  campaign: v.nullable(v.object({ defeats: Count })),
});

export const StateSchema = v.object({
  ...PublicFields.entries,
  /** Piles are listed from the top. */
  hidden: v.object({
    /** Every tile of the map, face up or not. */
    tiles: v.array(Tile),
    small: Places,
    big: Places,
    magic: v.array(Magic),
    spirits: v.array(Spirit),
    immediate: v.array(MoonToken),
    permanent: v.array(MoonToken),
  }),
});
