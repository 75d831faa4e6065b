import * as v from 'valibot';
import { sum, unique } from '#machines/core/lists.ts';
import { whole } from '#machines/core/schemas.ts';
import { CHARMS, ITEMS, JUNK, KIDS, LOCATIONS, POWERS } from './cards.ts';
import { DAY_ROUNDS, EFFECTS, NIGHT_ROUNDS } from './components.ts';

const SHARED_AT_NIGHT = NIGHT_ROUNDS - 4;

/** A value for 2, 3 and 4 Kids. */
const byKids = (min: number, max: number): v.GenericSchema<number[]> =>
  v.pipe(v.array(whole(min, max)), v.length(3, 'give a value for each of 2, 3 and 4 Kids'));

export const ComponentsSchema = v.object({
  /** The items of each deck. Its one encounter is added to them. */
  locations: v.object(v.entriesFromList(LOCATIONS, v.record(v.picklist(ITEMS), whole(0, 40)))),
  luck: v.object({
    ...v.entriesFromList(CHARMS, whole(1, 14)),
    ...v.entriesFromList(JUNK, whole(-14, 0)),
  }),
  ages: v.pipe(
    v.object(v.entriesFromList(KIDS, whole(1, 19))),
    v.check(
      (ages) => unique(Object.values(ages)).length === KIDS.length,
      'no two Kids may share an age, since age gives the turn order',
    ),
  ),
  /** What Mabel adds to the team's luck. */
  luckyBonus: whole(0, 14),
  /** Without the ladders, which are placed during setup. */
  dayStash: v.pipe(
    v.object({ mirror: whole(0, 6), cat: whole(0, 6), disaster: whole(0, 6) }),
    v.check(
      (stash) => sum(Object.values(stash)) === DAY_ROUNDS,
      `the Monster needs ${DAY_ROUNDS} Day cards, one to play in each round`,
    ),
  ),
  ladders: whole(1, LOCATIONS.length),
  nightStash: v.pipe(
    v.object({ mirror: whole(0, 3), cat: whole(0, 3) }),
    v.check(
      (stash) => sum(Object.values(stash)) === SHARED_AT_NIGHT,
      `the Monster needs ${SHARED_AT_NIGHT} Night cards besides its own 4, to play one in each round`,
    ),
  ),
  disasterRounds: whole(0, DAY_ROUNDS),
  powers: v.pipe(
    v.object(
      v.entriesFromList(POWERS, v.object({ effect: v.picklist(EFFECTS), amount: byKids(0, 28) })),
    ),
    v.check(
      ({ cat }) => /^(returnItems|vanish(Items|Luck|Weapons))$/.test(cat.effect),
      'the black cat is also played by Day, so it must Return or Vanish chosen cards',
    ),
  ),
  passives: v.object({ zombie: byKids(0, 9), werewolf: byKids(0, 28) }),
  health: byKids(1, 20),
  /** The deck sizes at which the treehouse gains one more encounter. */
  encountersFrom: v.pipe(v.array(whole(1, 300)), v.maxLength(9)),
});
