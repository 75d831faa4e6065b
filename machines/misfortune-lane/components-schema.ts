import * as v from 'valibot';
import { sum, unique } from '#machines/core/lists.ts';
import { whole } from '#machines/core/schemas.ts';
import { AbilitiesSchema } from './abilities-schema.ts';
import { CHARMS, ITEMS, JUNK, KIDS, LOCATIONS, MONSTERS, OWN_CARDS } from './cards.ts';
import type { Card, MonsterCard } from './cards.ts';
import { DAY_ROUNDS, NIGHT_ROUNDS } from './components.ts';
import { CatSchema, DisasterSchema, MirrorSchema } from './effects-schema.ts';
import { NightCardSchema, PassiveSchema } from './effects-schema.ts';
import { CARD_NAMES, nameOf, PLACE_NAMES } from './names.ts';
import { amountOf, byKids, fieldsFor, titled } from './schema-parts.ts';

const SHARED_AT_NIGHT = NIGHT_ROUNDS - 4;

const cardName = (card: Card | MonsterCard): string => CARD_NAMES[card];
const TownDeck = v.object(fieldsFor(ITEMS, cardName, v.optional(whole(0, 40))));

/**
 * A brief's checksum covers its components, so nothing here may change or fill in what it reads.
 * The optional groups are missing from the first release's games, which play with `FIRST_CARDS`.
 */
export const ComponentsSchema = v.object({
  /** The items of each deck. Its one encounter is added to them. */
  locations: v.object(fieldsFor(LOCATIONS, (place) => PLACE_NAMES[place], TownDeck)),
  luck: v.object({
    ...fieldsFor(CHARMS, cardName, whole(1, 14)),
    ...fieldsFor(JUNK, cardName, whole(-14, 0)),
  }),
  ages: v.pipe(
    v.object(fieldsFor(KIDS, nameOf, whole(1, 19))),
    v.check(
      (ages) => unique(Object.values(ages)).length === KIDS.length,
      'no two Kids may share an age, since age gives the turn order',
    ),
  ),
  abilities: v.optional(AbilitiesSchema),
  /** The luck that an `addLuck` ability adds, unless it has an amount of its own. */
  luckyBonus: amountOf('Luck', 0, 14),
  /** Without the ladders, which are placed during setup. */
  dayStash: v.pipe(
    v.object(fieldsFor(['mirror', 'cat', 'disaster'], cardName, whole(0, 6))),
    v.check(
      (stash) => sum(Object.values(stash)) === DAY_ROUNDS,
      `the Monster needs ${DAY_ROUNDS} Day cards, one to play in each round`,
    ),
  ),
  ladders: amountOf('Ladders', 1, LOCATIONS.length),
  nightStash: v.pipe(
    v.object(fieldsFor(['mirror', 'cat'], cardName, whole(0, 3))),
    v.check(
      (stash) => sum(Object.values(stash)) === SHARED_AT_NIGHT,
      `the Monster needs ${SHARED_AT_NIGHT} Night cards besides its own 4, to play one in each round`,
    ),
  ),
  disasterRounds: amountOf('Rounds', 0, DAY_ROUNDS),
  powers: v.object({
    cat: titled(CARD_NAMES.cat, CatSchema),
    ...fieldsFor(OWN_CARDS, cardName, NightCardSchema),
  }),
  sharedCards: v.optional(
    v.object({
      mirror: titled(CARD_NAMES.mirror, MirrorSchema),
      disaster: titled(CARD_NAMES.disaster, DisasterSchema),
      nightCat: titled('Black Cat at Night, if it differs', v.optional(NightCardSchema)),
    }),
  ),
  passivePowers: v.optional(v.object(fieldsFor(MONSTERS, nameOf, PassiveSchema))),
  /** How strong each passive power is. */
  passives: v.object({
    zombie: titled('Zombie', byKids(0, 28)),
    vampire: titled('Vampire', v.optional(byKids(0, 28))),
    werewolf: titled('Werewolf', byKids(0, 28)),
  }),
  health: byKids(1, 20),
  /** The deck sizes at which the treehouse gains one more encounter. */
  encountersFrom: v.pipe(v.array(amountOf('From this many cards', 1, 300)), v.maxLength(9)),
});
