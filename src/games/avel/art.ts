import type { Form, Gear } from '#machines/avel/gear.ts';
import type {
  Colour,
  DieColour,
  Face,
  ItemId,
  Power,
  Spirit,
  Supply,
} from '#machines/avel/pieces.ts';
import type { Enemy } from '#machines/avel/state.ts';

/** Icons are named by their ids in `icons.svg`. */

export const HEROES = [
  { icon: 'visored-helm', colour: '#c2372f' },
  { icon: 'woman-elf-face', colour: '#7a3fb0' },
  { icon: 'dwarf-face', colour: '#a85a00' },
  { icon: 'cowled', colour: '#0c7480' },
];

export const INKS: Record<Colour, string> = { blue: '#2563b0', brown: '#85502a', green: '#2c7439' };

export const DIE_INKS: Record<DieColour, [face: string, symbol: string]> = {
  green: ['#2c7d3c', '#fff'],
  blue: ['#2563b0', '#fff'],
  orange: ['#f58a2a', '#2b1500'],
  yellow: ['#ffd84d', '#2b2000'],
  black: ['#1b1822', '#fff'],
  purple: ['#7440ad', '#fff'],
};

export const FACE_ICONS: Partial<Record<Face, string>> = {
  attack: 'broadsword',
  defence: 'shield',
  spell: 'sparkles',
};
export const SUPPLY_ICONS: Record<Supply, string> = {
  wall: 'brick-wall',
  seal: 'moon',
  trap: 'mantrap',
};
export const POWER_ICONS: Record<Power, string> = {
  reroll: 'rolling-dices',
  heal: 'hearts',
  move: 'footprint',
};

export const SHAPE_ICONS: Record<Form, string> = {
  weapon: 'broadsword',
  shield: 'round-shield',
  helmet: 'barbute',
  elixir: 'round-potion',
  boots: 'leather-boot',
  book: 'spell-book',
  javelin: 'thrown-spear',
  ruby: 'fire-gem',
};

/** Whether an item rerolls a colour of die against any enemy. These are axes, bucklers and caps. */
export const isCharm = ({ basic: { trick } }: Gear): boolean => !!trick?.dice && !trick.against;

export function itemIcon(id: ItemId, gear: Gear): string {
  if (id === 'scepter') return 'wizard-staff';
  return gear.shape === 'weapon' && isCharm(gear) ? 'battle-axe' : SHAPE_ICONS[gear.shape];
}

export const SPIRIT_ICONS: Record<Spirit, string> = {
  coins: 'two-coins',
  heal: 'hearts',
  stride: 'footprint',
  action: 'sands-of-time',
  search: 'swap-bag',
  upgrade: 'anvil',
  push: 'push',
  slay: 'daemon-skull',
  change: 'sparkles',
  symbols: 'crossed-swords',
  blank: 'night-sleep',
  reroll: 'rolling-dices',
};

/** By a monster's name, or by a boss's kind. */
const CREATURES: Record<string, string | undefined> = {
  Bat: 'bat',
  Ooze: 'slime',
  Serpent: 'sea-serpent',
  Spider: 'spider-alt',
  Boar: 'boar',
  Wolf: 'wolf-head',
  Toad: 'toad-teeth',
  Goblin: 'goblin-head',
  Snapweed: 'carnivorous-plant',
  Kraken: 'giant-squid',
  Cyclops: 'cyclops',
  Minotaur: 'minotaur',
  Golem: 'golem-head',
  Troll: 'troll',
  Wyrm: 'dragon-head',
  Angler: 'angler-fish',
  Mimic: 'mimic-chest',
  Wraith: 'spectre',
  beast: 'daemon-skull',
  moonMonster: 'hydra',
  amphioze: 'frog',
  dugbeetle: 'scarab-beetle',
};

export const enemyIcon = ({ name, kind }: Pick<Enemy, 'name' | 'kind'>): string =>
  (Object.hasOwn(CREATURES, name) && CREATURES[name]) || CREATURES[kind] || 'beast-eye';

/** A background in an enemy's colours, side by side. */
export function enemyInk({ colours }: Pick<Enemy, 'colours'>): string {
  const share = 100 / colours.length;
  return `linear-gradient(110deg, ${colours.map((colour, n) => `${INKS[colour]} ${n * share}% ${(n + 1) * share}%`).join()})`;
}
