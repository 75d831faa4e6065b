// The Confront calculator's fields for what each Kid holds, and the hands that they describe.
import { best, nth, sum, unique } from '#machines/core/lists.ts';
import { chosen, ImpossibleTable, options } from '#machines/core/scene.ts';
import type { Choices, Field } from '#machines/core/scene.ts';
import { abilitiesOf } from '#machines/misfortune-lane/abilities.ts';
import { CHARMS, KIDS, MONSTERS, WEAKNESS, WEAPONS } from '#machines/misfortune-lane/cards.ts';
import type { Card, KidName, Monster } from '#machines/misfortune-lane/cards.ts';
import type { Components } from '#machines/misfortune-lane/components.ts';
import { luckOf } from '#machines/misfortune-lane/confront.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import { boxedItems, mirrorsIn } from '#machines/misfortune-lane/setup.ts';
import { amount, formerField, monsterField, numberField } from './fields.ts';

/** Links hold these as the ids of the four hands. In the first release they were also the Kids. */
export const HANDS = ['nora', 'gus', 'theo', 'pip'] as const;
type Hand = (typeof HANDS)[number];

const FIRST_LUCK = [9, 5];
/** A real box may be richer than ours, and a list can be only so long. */
const LUCK_LIMIT = { least: 42, most: 140 };
const MOST_WEAPONS = 20;

/** Every total that one Kid could hold, each with the fewest luck cards that make it. */
function luckTotals(components: Components): Map<number, Card[]> {
  const boxed = sum(boxedItems(components).map((card) => luckOf(components, card)));
  const most = Math.min(LUCK_LIMIT.most, Math.max(LUCK_LIMIT.least, boxed));
  const ways = new Map<number, Card[]>([[0, []]]);
  // A Map is walked in order of insertion, so shorter hands are found first.
  for (const [total, cards] of ways) {
    for (const charm of CHARMS) {
      const next = total + components.luck[charm];
      if (next <= most && !ways.has(next)) ways.set(next, [...cards, charm]);
    }
  }
  return ways;
}

/** Those whose abilities leave the sum alone come first, so that what is entered is what counts. */
function plainKidsFirst(components: Components): KidName[] {
  const changesSum = (kid: KidName): boolean =>
    abilitiesOf(components, kid).some(({ does }) =>
      ['addLuck', 'addDamage', 'ignoreBadLuck'].includes(does),
    );
  return [...KIDS.filter((kid) => !changesSum(kid)), ...KIDS.filter(changesSum)];
}

/** A link from the first release gives each Kid weapons of one kind, and says which. */
const isFormer = (choices: Choices, hand: Hand): boolean => !!choices[`${hand}-against`];

export function handFields(components: Components): Field[] {
  const totals = [...luckTotals(components).keys()].sort((a, b) => a - b);
  const kids = plainKidsFirst(components);
  return HANDS.flatMap((hand, index) => {
    const luck = best(totals, (total) => -Math.abs(total - (FIRST_LUCK[index] ?? 0)));
    const shown = (choices: Choices): boolean => !isFormer(choices, hand);
    const fields: Field[] = [
      {
        id: `${hand}-kid`,
        label: 'Who',
        initial: nth(kids, index),
        options: KIDS.map((value) => ({ value, label: nameOf(value) })),
        shown,
      },
      { id: `${hand}-luck`, label: 'Luck', initial: String(luck), options: options(totals) },
      {
        ...numberField(`${hand}-matching`, 'Right weapons', 0, MOST_WEAPONS, index === 0 ? 1 : 0),
        shown,
      },
      {
        ...numberField(`${hand}-weapons`, 'Weapons', 0, 8, 0),
        shown: (choices) => !shown(choices),
      },
      formerField(`${hand}-against`, 'Meant for', monsterField('zombie').options),
      numberField(`${hand}-wrong`, 'Wrong weapons', 0, MOST_WEAPONS, 0),
      numberField(`${hand}-ladders`, 'Ladders', 0, components.ladders, 0),
      numberField(`${hand}-mirrors`, 'Mirrors', 0, mirrorsIn(components), 0),
    ];
    return fields.map((field) => ({
      ...field,
      group: `Kid ${index + 1}`,
      shown: (choices) => index < amount(choices, 'kids') && (field.shown?.(choices) ?? true),
    }));
  });
}

function inventoryOf(choices: Choices, hand: Hand, monster: Monster, luck: Card[]): Card[] {
  const copies = (id: string, card: Card): Card[] =>
    Array<Card>(amount(choices, `${hand}-${id}`)).fill(card);
  const wrong = WEAPONS.filter((weapon) => weapon !== WEAKNESS[monster]);
  return [
    ...luck,
    ...(isFormer(choices, hand)
      ? copies('weapons', WEAKNESS[chosen(choices, `${hand}-against`, MONSTERS)])
      : copies('matching', WEAKNESS[monster])),
    ...copies('wrong', nth(wrong, 0)),
    ...copies('ladders', 'ladder'),
    ...copies('mirrors', 'mirror'),
  ];
}

export function handsIn(
  choices: Choices,
  components: Components,
  monster: Monster,
): { name: KidName; inventory: Card[] }[] {
  const totals = luckTotals(components);
  const kids = HANDS.slice(0, amount(choices, 'kids')).map((hand) => {
    const total = amount(choices, `${hand}-luck`);
    const luck = totals.get(total);
    if (!luck) throw new ImpossibleTable(`No luck cards in your box add up to ${total}.`);
    const name = isFormer(choices, hand) ? hand : chosen(choices, `${hand}-kid`, KIDS);
    return { name, inventory: inventoryOf(choices, hand, monster, luck) };
  });
  if (unique(kids.map(({ name }) => name)).length < kids.length) {
    throw new ImpossibleTable('Two hands belong to the same Kid. Change one.');
  }
  return kids;
}
