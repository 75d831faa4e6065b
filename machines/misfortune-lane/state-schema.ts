import * as v from 'valibot';
import { Count, whole } from '#machines/core/schemas.ts';
import { CARDS, ITEMS, KIDS, LOCATIONS, MONSTER_CARDS, MONSTERS, PLACES } from './cards.ts';
import { NIGHT_ROUNDS, SEATS } from './components.ts';

const Cards = v.array(v.picklist(CARDS));
const Monster = v.picklist(MONSTERS);
const MonsterCard = v.picklist(MONSTER_CARDS);

const Kid = v.object({
  name: v.picklist(KIDS),
  seat: Count,
  /** In the order drawn. */
  inventory: Cards,
  /** Where this round's Search is, once it has begun. */
  place: v.nullable(v.picklist(PLACES)),
  turn: v.picklist(['waiting', 'searching', 'stopped', 'caught']),
  /** Whether an ability that works once a round has been used. */
  tired: v.boolean(),
});

/** One of the Monster's Day plays, as everyone saw it. */
const Clue = v.object({
  card: MonsterCard,
  target: v.picklist([...LOCATIONS, ...ITEMS]),
  /** A Monster for each weapon that the play kept from the Kids. */
  guarded: v.array(Monster),
  /** The Monsters whose weapons the card could have taken, and left. */
  spared: v.array(Monster),
});

export const PublicFields = v.object({
  seats: whole(SEATS.min, SEATS.max),
  /** `null` until it is chosen, and in the view of anyone who may not know it. */
  monster: v.nullable(Monster),
  night: v.boolean(),
  /** Counted from 1 in each half. It is 0 while that half is set up. */
  round: whole(0, NIGHT_ROUNDS),
  /** Oldest first. */
  kids: v.array(Kid),
  stash: v.array(MonsterCard),
  played: v.array(MonsterCard),
  /** How many more targets the latest card played has. */
  aims: Count,
  /** Where the disaster struck, and the last round for which it is shut. */
  closed: v.nullable(v.object({ location: v.picklist(LOCATIONS), until: Count })),
  clues: v.array(Clue),
  /** The seats that have voted for Night in this Discussion. */
  votes: v.array(Count),
  discards: Cards,
  vanished: Cards,
  health: Count,
  /** What the Monster has set against this round's Confront. */
  defence: v.object({ drain: Count, ward: Count, cap: v.nullable(Count) }),
});

export const StateSchema = v.object({
  ...PublicFields.entries,
  /** Top card first. Everyone has seen the first `faceUp` cards. */
  decks: v.object(v.entriesFromList(PLACES, v.object({ cards: Cards, faceUp: Count }))),
  /** Items beyond the box's own. Only a widget, set to match a reader's table, has any. */
  borrowed: Cards,
});
