import { expand } from '#machines/core/lists.ts';
import { capitalised } from '#machines/core/words.ts';
import { MAPS_IN_BOX } from './box-maps.ts';
import type { Components, Item, Monster, Side } from './components.ts';
import { COLOURS, MONSTER_DICE } from './pieces.ts';
import type { Colour, DieColour, HeroDie, Penalty, Shape, Size } from './pieces.ts';

type Trick = NonNullable<Side['trick']>;

const side = (dice: HeroDie[], trick?: Trick): Side => (trick ? { dice, trick } : { dice });
const reroll = (count: number, dice: DieColour[]): Trick => ({ kind: 'reroll', count, dice });

const BANES = { blue: 'Frost', brown: 'Ember', green: 'Thorn' };
const CHARMS = { green: 'Lucky', black: 'Raven', purple: 'Twilight' };

function coloured(against: Colour): Item[] {
  const glare = { ...reroll(2, [...MONSTER_DICE]), against };
  return [
    {
      name: `${BANES[against]} sword`,
      shape: 'weapon',
      basic: side([], { kind: 'add', symbols: ['attack'], against }),
      upgraded: side(['yellow']),
    },
    {
      name: `${BANES[against]} shield`,
      shape: 'shield',
      basic: side([], { kind: 'add', symbols: ['defence'], against }),
      upgraded: side(['blue'], { ...reroll(2, ['green']), against }),
    },
    {
      name: `${BANES[against]} helm`,
      shape: 'helmet',
      basic: side([], glare),
      upgraded: side(['blue'], glare),
    },
  ];
}

function charmed(die: keyof typeof CHARMS): Item[] {
  const item = (noun: string, shape: Shape, extra: HeroDie): Item => ({
    name: `${CHARMS[die]} ${noun}`,
    shape,
    basic: side([], reroll(1, [die])),
    upgraded: side([extra]),
  });
  return [
    item('axe', 'weapon', 'orange'),
    item('buckler', 'shield', 'orange'),
    item('cap', 'helmet', 'yellow'),
  ];
}

const elixir = (die?: HeroDie): Item => ({
  name: `${capitalised(die ?? 'healing')} elixir`,
  shape: 'elixir',
  basic: side(die ? [die] : []),
});

/** Toughness, black dice, purple dice; then the reward's coins, items and upgrades. */
type Row = [number, number, number, number, number, number];

function monster(
  kind: Monster['kind'],
  colour: Colour,
  name: string,
  row: Row,
  penalty?: Penalty,
): Monster {
  const [toughness, black, purple, coins, items, upgrades] = row;
  const reward = { coins, items, upgrades };
  return { name, kind, colour, toughness, black, purple, ...(penalty && { penalty }), reward };
}

// prettier-ignore
const SMALL: Record<Colour, Row[]> = {
  blue: [
    [1, 1, 3, 0, 1, 0], [1, 1, 3, 3, 0, 0], [2, 2, 0, 0, 1, 0], [2, 1, 2, 3, 0, 0],
    [2, 1, 2, 1, 1, 0], [3, 1, 2, 0, 0, 1], [3, 1, 1, 4, 0, 0], [3, 1, 1, 2, 1, 0],
  ],
  brown: [
    [1, 1, 3, 0, 1, 0], [1, 2, 1, 2, 0, 0], [2, 1, 1, 0, 1, 0], [2, 1, 1, 4, 0, 0],
    [2, 0, 2, 3, 0, 0], [3, 2, 1, 0, 0, 1], [3, 1, 2, 1, 1, 0], [3, 2, 0, 1, 1, 0],
  ],
  green: [
    [1, 0, 3, 2, 0, 0], [1, 2, 2, 0, 1, 0], [2, 1, 2, 0, 1, 0], [2, 2, 2, 0, 0, 1],
    [2, 2, 0, 1, 1, 0], [2, 1, 1, 0, 1, 0], [3, 0, 3, 1, 1, 0], [3, 1, 2, 2, 1, 0],
  ],
};
/** Our own names, by toughness. */
const SPECIES = {
  blue: ['Bat', 'Ooze', 'Serpent'],
  brown: ['Spider', 'Boar', 'Wolf'],
  green: ['Toad', 'Goblin', 'Snapweed'],
};

const faces = <F extends string>(counts: Record<F, number>): F[] =>
  expand(Object.keys(counts) as F[], counts);
const tile = (lairs: Size[] = [], shortcut = false): Components['tiles']['castle'] => ({
  lairs,
  shortcut,
});
const each = (n: number): Components['needed'][number] => ({ wall: n, seal: n, trap: n });

export const BOX: Components = {
  dice: {
    green: faces({ attack: 3, defence: 1, blank: 2 }),
    blue: faces({ attack: 2, defence: 4 }),
    orange: faces({ attack: 4, defence: 2 }),
    yellow: faces({ attack: 3, spell: 2, blank: 1 }),
    black: faces({ attack: 3, defence: 1, blank: 2 }),
    purple: faces({ attack: 2, defence: 1, blank: 3 }),
  },
  hero: { toughness: 5, coins: 1, rest: 2 },
  backpack: { columns: 4, rows: 3 },
  feel: 4,
  items: [
    ...COLOURS.flatMap(coloured),
    ...(['green', 'black', 'purple'] as const).flatMap(charmed),
    ...(['blue', 'blue', 'orange', 'orange', 'yellow', 'yellow', undefined] as const).map(elixir),
  ],
  monsters: [
    ...COLOURS.flatMap((colour) =>
      SMALL[colour].map((row) => monster('small', colour, SPECIES[colour][row[0] - 1] ?? '', row)),
    ),
    monster('big', 'blue', 'Kraken', [5, 2, 0, 3, 0, 1], 'noShield'),
    monster('big', 'blue', 'Cyclops', [4, 2, 0, 0, 1, 1], 'fewerGreen'),
    monster('big', 'brown', 'Minotaur', [4, 1, 2, 5, 0, 0], 'noElixirs'),
    monster('big', 'brown', 'Golem', [5, 1, 1, 3, 1, 0], 'noHelmet'),
    monster('big', 'green', 'Troll', [4, 1, 2, 0, 1, 1], 'noWeapon'),
    monster('big', 'green', 'Wyrm', [3, 1, 3, 0, 2, 0], 'fewerColoured'),
    monster('hunter', 'blue', 'Angler', [2, 1, 2, 1, 0, 0]),
    monster('hunter', 'blue', 'Angler', [3, 1, 1, 2, 0, 0]),
    monster('hunter', 'brown', 'Mimic', [2, 2, 1, 2, 0, 0]),
    monster('hunter', 'brown', 'Mimic', [3, 2, 0, 0, 1, 0]),
    monster('hunter', 'green', 'Wraith', [2, 0, 3, 0, 0, 0]),
    monster('hunter', 'green', 'Wraith', [3, 1, 2, 0, 1, 0]),
  ],
  tiles: {
    castle: tile(),
    glade: tile(['small'], true),
    market: tile(),
    woods: tile(['small', 'small']),
    lake: tile(),
    circles: tile(),
    camp: tile(),
    quarry: tile(),
    alchemist: tile(),
    village: tile(['small'], true),
    marsh: tile(['small'], true),
    crags: tile(['big']),
    wilderness: tile(['small']),
    hideout: tile(),
    workshop: tile(),
  },
  // prettier-ignore
  deck: [
    'lake', 'circles', 'camp', 'quarry', 'alchemist', 'village', 'marsh', 'crags', 'crags',
    'wilderness', 'crags',
  ],
  prices: { buy: 3, sell: 2, improve: 3, wish: 1, forage: 2, wall: 3, seal: 3 },
  traps: [
    { price: 3, dice: ['green', 'green', 'orange'], bonus: 0 },
    { price: 5, dice: ['green', 'green', 'orange'], bonus: 1 },
    { price: 7, dice: ['green', 'green', 'orange', 'orange'], bonus: 2 },
  ],
  moon: {
    // prettier-ignore
    track: [
      'start', 'refill', 'heal', 'refill', 'heal', 'refill', 'heal', 'refill', 'heal', 'refill',
      'heal', 'refill',
    ],
    start: [0, 0, 2, 2],
    lastSeal: 10,
    lastTrap: 11,
  },
  craters: {
    easy: {
      monsters: [[], [], ['small'], ['small', 'small']],
      landing: { attack: 'alchemist', blank: 'quarry', defence: 'circles' },
    },
    moderate: {
      monsters: [['small'], ['small'], ['big'], ['small', 'big']],
      landing: { attack: 'alchemist', blank: 'quarry', defence: 'camp' },
    },
    difficult: {
      monsters: [['big'], ['big'], ['small', 'big'], ['big', 'big']],
      landing: { attack: 'camp', blank: 'circles', defence: 'quarry' },
    },
  },
  beast: { toughness: [14, 14, 17, 20], black: 2, purple: 3 },
  moonMonster: {
    immediate: [
      { effect: 'spitting', direction: 'down', colour: 'blue', black: 0, purple: 1 },
      { effect: 'spitting', direction: 'down-left', colour: 'brown', black: 0, purple: 1 },
      { effect: 'spitting', direction: 'down-right', colour: 'green', black: 0, purple: 1 },
      { effect: 'thunder', colour: 'brown', black: 0, purple: 1 },
      { effect: 'deceit', colour: 'blue', black: 1, purple: 0 },
      { effect: 'ally', colour: 'green', black: 0, purple: 1 },
    ],
    permanent: [
      { effect: 'noArms', colour: 'blue', black: 0, purple: 1 },
      { effect: 'scales', colour: 'green', black: 0, purple: 1 },
      { effect: 'fewerColoured', colour: 'blue', black: 0, purple: 1 },
      { effect: 'spikes', colour: 'brown', black: 0, purple: 2 },
      { effect: 'noElixirs', colour: 'brown', black: 1, purple: 0 },
      { effect: 'fewerGreen', colour: 'green', black: 0, purple: 1 },
    ],
  },
  walk: { blank: 1, attack: 2, defence: 3 },
  oberon: {
    scepter: { coins: 2, items: ['weapon'], trophies: ['blue', 'brown'] },
    mixture: { coins: 0, items: ['elixir'], trophies: ['green'] },
    aegis: { coins: 1, items: ['shield'], trophies: ['blue'] },
    silverHelmet: { coins: 1, items: ['helmet'], trophies: ['green'] },
    boots: { coins: 3, items: [], trophies: ['brown'] },
    book: { coins: 2, items: [], trophies: ['blue', 'green'] },
    javelin: { coins: 2, items: [], trophies: ['brown', 'green'] },
    ruby: { coins: 3, items: [], trophies: ['blue'] },
  },
  amphiozes: {
    toughness: [14, 4, 8, 13],
    dice: {
      blue: { black: 1, purple: 2 },
      brown: { black: 2, purple: 1 },
      green: { black: 1, purple: 3 },
    },
  },
  dugbeetles: {
    toughness: [17, 10, 18, 20],
    dice: {
      blue: { black: 2, purple: 1 },
      brown: { black: 2, purple: 2 },
      green: { black: 1, purple: 3 },
    },
  },
  needed: [each(1), each(1), each(2), each(3)],
  machines: {
    start: [2, 2, 2, 2],
    cost: [3, 2, 2, 4],
    firstPower: 3,
    secondPower: 4,
    colours: { reroll: 'blue', heal: 'green', move: 'brown' },
  },
  maps: MAPS_IN_BOX,
};
