// Boxes that an owner could enter, far from ours.
import * as v from 'valibot';
import { range } from '#machines/core/lists.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { CHARMS, ITEMS, KIDS, LOCATIONS } from '#machines/misfortune-lane/cards.ts';
import { MONSTERS, OWN_CARDS } from '#machines/misfortune-lane/cards.ts';
import { ComponentsSchema } from '#machines/misfortune-lane/components-schema.ts';
import type { Components } from '#machines/misfortune-lane/components.ts';

export const boxOf = (groups: object): Components =>
  v.parse(ComponentsSchema, { ...BOX, ...groups });

export function variedBox(seed: number): Components {
  const random = new Random(seedState(seed, 0));
  const one = <T>(...options: T[]): T => random.pick(options);
  const upTo = (most: number) => random.pick(range(most + 1));
  const each = (keys: readonly string[], value: (key: string) => unknown) =>
    Object.fromEntries(keys.map((key) => [key, value(key)]));

  const strength = () => range(3).map(() => one(0, 1, 1, 2, 3, 28));
  const kind = () => one('items', 'luck', 'weapons');
  // The schema drops the fields that an effect or an ability has no use for.
  const effect = (...effects: string[]) => ({
    effect: one(...effects),
    fate: one('return', 'vanish'),
    cards: kind(),
    whom: one('each', 'oldest', 'youngest'),
    which: one('best', 'lowest'),
    amount: strength(),
  });
  const INSTANT = ['seize', 'drain', 'ward', 'cap', 'heal'];
  const also = () => range(upTo(2)).map(() => effect(...INSTANT));
  const card = (...effects: string[]) => ({ ...effect(...effects), also: also() });
  const nightCard = () => card('pick', 'pick', 'chase', 'returnHand', ...INSTANT);
  const ability = (...does: string[]) => ({
    does: one(...does),
    when: one('always', 'day', 'night'),
    whom: one('self', 'everyone'),
    cards: kind(),
    against: one('return', 'vanish', 'both'),
    per: one('attack', 'hand', 'card'),
    amount: 1 + upTo(2),
  });
  const nudger = one(...KIDS);
  const ages = random.shuffle(range(8, 15));
  const [dayMirrors, nightMirrors] = [one(0, 3), one(0, 1, 3)];

  return boxOf({
    locations: each(LOCATIONS, () => each(random.shuffle(ITEMS).slice(upTo(7)), () => upTo(4))),
    luck: { ...each(CHARMS, () => 1 + upTo(13)), ladder: upTo(3) - 3, mirror: upTo(3) - 3 },
    ages: each(KIDS, () => ages.pop()),
    abilities: each(KIDS, (kid) => [
      ...(kid === nudger ? [ability('nudge')] : one([], [ability('peek')])),
      ...range(upTo(2)).map(() =>
        ability('keep', 'guard', 'ignoreBadLuck', 'addLuck', 'addDamage'),
      ),
    ]),
    dayStash: { mirror: dayMirrors, cat: 2, disaster: 4 - dayMirrors },
    nightStash: { mirror: nightMirrors, cat: 3 - nightMirrors },
    ladders: 1 + upTo(6),
    powers: { cat: card('pick', 'seize'), ...each(OWN_CARDS, nightCard) },
    sharedCards: {
      mirror: { whom: one('oldest', 'youngest'), also: also() },
      disaster: card('strike', 'pick', 'seize'),
      ...one({}, { nightCat: nightCard() }),
    },
    passivePowers: each(MONSTERS, () => one('hypnosis', 'rot', 'drain', 'ward', 'cap', 'heal')),
    passives: each(MONSTERS, strength),
    health: range(3).map(() => 1 + upTo(19)),
  });
}
