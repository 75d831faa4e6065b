import type { Components, Monster, Side, Trick } from '#machines/avel/components.ts';
import { gearOf, heals, sideOf } from '#machines/avel/gear.ts';
import type { ItemId, Penalty, Power, QuestId, Spirit } from '#machines/avel/pieces.ts';
import type { Held } from '#machines/avel/state.ts';
import { count } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';

/** What the pieces would say on their faces. */

export const QUEST_TITLES: Record<QuestId, string> = {
  beast: 'The Beast',
  'moon-monster': 'Moon Monster',
  'jump-the-castle': 'Jump the castle',
  'precious-transport': 'Precious transport',
  'moon-machines': 'Moon machines',
};

export const PENALTY_TEXTS: Record<Penalty, string> = {
  noArms: 'no weapon or shield',
  scales: '1 attack ignored',
  fewerColoured: '1 blue, orange and yellow die fewer',
  spikes: '1 extra attack',
  noElixirs: 'no elixirs',
  fewerGreen: '1 green die fewer',
  noWeapon: 'no weapon',
  noShield: 'no shield',
  noHelmet: 'no helmet',
};

export const SPIRIT_TEXTS: Record<Spirit, string> = {
  coins: 'take 4 coins',
  heal: 'regain 2 toughness',
  stride: 'move 2 tiles further',
  action: 'take an extra action',
  search: 'pick any item from the bag',
  upgrade: 'upgrade an item',
  push: 'move a monster',
  slay: 'defeat a monster',
  change: 'change 2 of your blanks',
  symbols: 'add 1 attack and 2 defences',
  blank: 'blank 2 monster dice',
  reroll: 'reroll up to 3 dice',
};

export const powerText = (power: Power, strength: number): string =>
  ({
    reroll: `reroll ${strength} a battle`,
    heal: `heal ${strength} a round`,
    move: `move ${strength} further`,
  })[power];

const CARRIED: Partial<Record<ItemId, string>> = {
  mixture: '3 extra dice for one battle',
  boots: 'move to any explored tile',
  book: '1 extra die of your choice',
  javelin: '1 or 2 damage, 1 tile away',
  ruby: 'up to 2 damage, 1 or 2 tiles away',
};

const some = (amount: number, noun: string): string[] => (amount > 0 ? [plural(amount, noun)] : []);

export function trickText({
  kind,
  symbols = [],
  count: most = 1,
  dice = [],
  against,
}: Trick): string {
  const texts = {
    add: `add ${listed(['attack', 'defence'].flatMap((face) => some(count<string>(symbols, face), face)))}`,
    reroll: `reroll ${most > 1 ? 'up to ' : ''}${`${most} ${listed(dice, 'or')}`.trim()} ${most > 1 ? 'dice' : 'die'}`,
    change: `change ${plural(most, 'blank')}`,
    blank: `blank ${most} monster dice`,
  };
  return texts[kind] + (against ? ` against ${against}` : '');
}

export const sideText = ({ dice, trick }: Side): string =>
  [...dice.map((die) => `+1 ${die} die`), ...(trick ? [trickText(trick)] : [])].join(', ');

export function itemText(components: Components, held: Held): string {
  if (heals(components, held.id)) return 'all hearts back';
  const once = gearOf(components, held.id).shape === 'elixir' ? ' for one battle' : '';
  return CARRIED[held.id] ?? sideText(sideOf(components, held)) + once;
}

export const rewardText = ({ kind, reward }: Monster): string =>
  listed([
    ...some(reward.coins, 'coin'),
    ...some(reward.items, 'item'),
    ...some(reward.upgrades, 'upgrade'),
    ...(kind === 'hunter' ? ['a spirit'] : []),
  ]);
