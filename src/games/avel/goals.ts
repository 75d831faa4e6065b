import { gearOf } from '#machines/avel/gear.ts';
import { forPlayers, isBoss, landOf, toughnessLeft } from '#machines/avel/lookups.ts';
import { strengthOf } from '#machines/avel/moon-powers.ts';
import { priceText } from '#machines/avel/names.ts';
import { COLOURS, POWERS, SUPPLIES } from '#machines/avel/pieces.ts';
import { isFatal, roundsBefore, warning } from '#machines/avel/threats.ts';
import type { View } from '#machines/avel/view.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import { enemyIcon, enemyInk, INKS, POWER_ICONS, SUPPLY_ICONS } from './art.ts';
import { itemText, PENALTY_TEXTS, powerText, SPIRIT_TEXTS } from './words.ts';

/** One line of the goal tracker. */
export interface Goal {
  readonly icon: string;
  readonly ink: string;
  readonly title: string;
  readonly text: string;
  /** How much of how many. */
  readonly meter?: [number, number];
  readonly urgent?: boolean;
}

const COMING = {
  beast: ['daemon-skull', 'The Beast', 'rises from the crater'],
  'moon-monster': ['hydra', 'The Moon Monster', 'rises from the crater'],
  'jump-the-castle': ['frog', 'Three amphiozes', 'run from the castle'],
  'moon-machines': ['scarab-beetle', 'Three dugbeetles', 'rise from the crater'],
} as const;

function transport(view: View): Goal[] {
  const { cart } = view;
  if (!cart) return [];
  const aboard = COLOURS.filter((colour) => cart.shards[colour] === 'aboard');
  const there = cart.tile === landOf(view).half;
  return [
    {
      icon: 'old-wagon',
      ink: '#94621a',
      title: there ? 'Cart delivered' : `Shards ${aboard.length}/3`,
      text: there ? '' : aboard.join(', '),
      meter: [aboard.length + Number(there), 4],
    },
    ...SUPPLIES.map((supply): Goal => {
      const [sent, needed] = [
        cart.delivered[supply],
        forPlayers(view, view.components.needed)[supply],
      ];
      return {
        icon: SUPPLY_ICONS[supply],
        ink: '#4a4453',
        title: `${capitalised(supply)}s ${sent}/${needed}`,
        text: '',
        meter: [sent, needed],
      };
    }),
  ];
}

function machines(view: View): Goal[] {
  const { colours, cost, firstPower, secondPower } = view.components.machines;
  return POWERS.flatMap((power): Goal[] => {
    const machine = view.machines?.[colours[power]];
    if (!machine) return [];
    const strength = strengthOf(view, power);
    const effect = strength ? powerText(power, strength) : `${power} at level ${firstPower}`;
    const tokens =
      view.night || machine.level === secondPower
        ? ''
        : ` · ${machine.tokens.length}/${forPlayers(view, cost)} tokens`;
    return [
      {
        icon: POWER_ICONS[power],
        ink: INKS[colours[power]],
        title: `${capitalised(colours[power])} machine: level ${machine.level}`,
        text: effect + tokens,
        meter: [machine.level, secondPower],
      },
    ];
  });
}

function enemies(view: View, hints: boolean): Goal[] {
  const { quest } = view.choice;
  if (quest === 'precious-transport') return [];
  if (!view.night)
    return [
      {
        icon: COMING[quest][0],
        ink: '#3a2450',
        title: COMING[quest][1],
        text: `${COMING[quest][2]} at the Black Moon`,
      },
    ];
  const monsters = view.enemies
    .filter((enemy) => !isBoss(enemy))
    .sort((a, b) => roundsBefore(view, a) - roundsBefore(view, b));
  const [first] = monsters;
  return [
    ...view.enemies.filter(isBoss).map((boss): Goal => ({
      icon: enemyIcon(boss),
      ink: enemyInk(boss),
      title: `${capitalised(boss.name)}: ${toughnessLeft(boss)}\u00a0left`,
      text: [boss.penalty && PENALTY_TEXTS[boss.penalty], hints && warning(view, boss)]
        .filter(Boolean)
        .join(' · '),
      meter: [toughnessLeft(boss), boss.toughness],
      urgent: hints && isFatal(view, boss),
    })),
    {
      icon: 'castle',
      ink: '#4a4453',
      title: `${plural(monsters.length, 'monster')}, ${plural(view.walls, 'wall')}`,
      text: first && hints ? `the ${first.name} ${warning(view, first)}` : '',
      urgent: hints && !!first && isFatal(view, first),
    },
  ];
}

export function offersOf({ oberon, titania, components }: View): Goal[] {
  const goals: Goal[] = [];
  if (oberon) {
    const { offer } = oberon;
    const text = offer
      ? `${itemText(components, { id: offer, upgraded: false })}, for ${priceText(components.oberon[offer])}`
      : '';
    goals.push({
      icon: 'crown',
      ink: '#3b3f9e',
      title: `Oberon: ${offer ? gearOf(components, offer).name : 'sold out'}`,
      text,
    });
  }
  if (titania)
    goals.push({
      icon: 'fairy',
      ink: '#b83a86',
      title: 'Titania’s spirit',
      text: titania.offer ? SPIRIT_TEXTS[titania.offer] : 'none left',
    });
  return goals;
}

export const goalsOf = (view: View, hints: boolean): Goal[] => [
  ...enemies(view, hints),
  ...transport(view),
  ...machines(view),
];
