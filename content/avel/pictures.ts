import { held } from '#machines/avel/arrange.ts';
import { BOX } from '#machines/avel/box.ts';
import { DICE, MAGIC, POWERS, SPIRITS, TILES } from '#machines/avel/pieces.ts';
import type { DieColour, Face, Tile } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import { nth } from '#machines/core/lists.ts';
import { HEROES, INKS, POWER_ICONS, SPIRIT_ICONS, SUPPLY_ICONS } from '#src/games/avel/art.ts';

type Shape = 'round' | 'square' | 'pawn';

export type Picture =
  | { kind: 'token'; icon: string; ink: string; shape: Shape; badge?: number }
  | { kind: 'face'; colour: DieColour; face: Face }
  | { kind: 'die'; colour: DieColour }
  | { kind: 'gear'; held: Held }
  | { kind: 'tile'; tile: Tile }
  /** Something from `scenery.svg`, and half its width. */
  | { kind: 'mark'; mark: string; radius: number }
  | { kind: 'bag' };

const NIGHT = '#262046';
const STONE = '#4a4453';
const BOSS = '#3a2450';
const FAIRY = '#b83a86';

const token = (icon: string, ink: string, shape: Shape = 'round', badge?: number): Picture => ({
  kind: 'token',
  icon,
  ink,
  shape,
  ...(badge && { badge }),
});
const face = (colour: DieColour, face: Face): Picture => ({ kind: 'face', colour, face });
const gear = (name: string): Picture => ({ kind: 'gear', held: held(name) });
const mark = (mark: string, radius: number): Picture => ({ kind: 'mark', mark, radius });

const each = <T>(
  things: readonly T[],
  entry: (thing: T) => [id: string, picture: Picture],
): Record<string, Picture> => Object.fromEntries(things.map(entry));

/** Every piece of `pieces.yaml`, by its id. */
export const PICTURES: Readonly<Record<string, Picture | undefined>> = {
  attack: face('green', 'attack'),
  defence: face('green', 'defence'),
  spell: face('yellow', 'spell'),
  blank: face('green', 'blank'),
  'monster-attack': face('black', 'attack'),
  'monster-defence': face('purple', 'defence'),
  ...each(DICE, (colour) => [`die-${colour}`, { kind: 'die', colour }]),

  ...each(TILES, (tile) => [tile, { kind: 'tile', tile }]),
  unexplored: mark('back', 60),
  'small-lair': mark('small-lair', 24),
  'big-lair': mark('big-lair', 24),
  shortcut: mark('shortcut', 12),
  crater: mark('crater', 27),
  wall: mark('wall', 14),
  seal: mark('seal', 15),
  ...each(BOX.traps, ({ price }) => [
    `trap-${price}`,
    token(SUPPLY_ICONS.trap, STONE, 'square', price),
  ]),

  hero: token(nth(HEROES, 0).icon, nth(HEROES, 0).colour, 'pawn'),
  toughness: token('hearts', '#c2372f'),
  coin: token('two-coins', '#94621a'),
  action: token('sands-of-time', STONE),
  'coat-of-arms': token('castle', INKS.blue, 'square'),
  bag: { kind: 'bag' },
  weapon: gear('Lucky axe'),
  shield: gear('Lucky buckler'),
  helmet: gear('Lucky cap'),
  upgraded: gear('Lucky axe+'),
  elixir: gear('Blue elixir'),
  'healing-elixir': gear('Healing elixir'),

  astrolabe: token('moon', NIGHT),
  'space-refill': token('beast-eye', NIGHT),
  'space-heal': token('hearts', NIGHT),
  'black-moon': token('evil-moon', NIGHT),
  'small-monster': token('boar', INKS.brown),
  'big-monster': token('troll', INKS.green, 'square'),
  beast: token('daemon-skull', BOSS),

  'moon-monster': token('hydra', BOSS),
  spitting: token('dragon-head', BOSS, 'square'),
  thunderous: token('push', BOSS, 'square'),
  deceitful: token('sea-serpent', BOSS, 'square'),
  ally: token('goblin-head', BOSS, 'square'),
  'elastic-skin': token('crossed-swords', STONE, 'square'),
  scales: token('shield', STONE, 'square'),
  nimbus: token('sparkles', STONE, 'square'),
  spikes: token('broadsword', STONE, 'square'),
  shriek: token('round-potion', STONE, 'square'),
  visions: token('rolling-dices', STONE, 'square'),

  oberon: token('crown', '#3b3f9e', 'square'),
  trophy: token('trophy', INKS.brown),
  ...each(MAGIC, (item) => [item.replace('Helmet', '-helmet'), gear(item)]),
  titania: token('fairy', FAIRY, 'square'),
  hunter: token('spectre', INKS.green),
  ...each(SPIRITS, (spirit) => [`spirit-${spirit}`, token(SPIRIT_ICONS[spirit], FAIRY)]),

  shard: token('crystal-growth', INKS.green, 'square'),
  amphioze: token('frog', INKS.blue),
  cart: token('old-wagon', '#94621a', 'square'),
  machine: token('gears', INKS.blue, 'square'),
  ...each(POWERS, (power) => [
    `power-${power}`,
    token(POWER_ICONS[power], INKS[BOX.machines.colours[power]]),
  ]),
  dugbeetle: token('scarab-beetle', INKS.blue),
};
