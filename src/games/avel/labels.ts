import { damageOf, tally } from '#machines/avel/clash.ts';
import { gearOf, heals } from '#machines/avel/gear.ts';
import { enemyOf, heroOf } from '#machines/avel/lookups.ts';
import type { Move } from '#machines/avel/moves.ts';
import { priceText, spiritName } from '#machines/avel/names.ts';
import { SPIRIT_PRICE, type ItemId, type Spirit, type Tile } from '#machines/avel/pieces.ts';
import type { View } from '#machines/avel/view.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import { itemIcon, SPIRIT_ICONS, SUPPLY_ICONS } from './art.ts';
import { itemText, SPIRIT_TEXTS, trickText } from './words.ts';

export type Label = [icon: string, title: string, detail?: string];

const ITEM_VERBS = {
  sell: 'Sell',
  drink: 'Drink',
  wear: 'Wear',
  upgrade: 'Upgrade',
  take: 'Take',
  pay: 'Pay',
  forfeit: 'Lose',
  drop: 'Leave',
  shoot: 'Use',
};

/** How a move reads on its button. Tiles, dice, enemies, the bag, Rest and End turn have their own. */
export function labelOf(view: View, move: Move, names: readonly string[]): Label | undefined {
  const { components, battle } = view;
  const { prices } = components;
  const coins = (amount: number): string => plural(amount, 'coin');
  const icon = (id: ItemId): string => itemIcon(id, gearOf(components, id));
  const calling = (spirit: Spirit): Label => [
    SPIRIT_ICONS[spirit],
    `Aid me, ${spiritName(view, spirit)}!`,
    SPIRIT_TEXTS[spirit],
  ];
  // prettier-ignore
  switch (move.type) {
    case 'buy': return ['swap-bag', 'Buy an item', coins(prices.buy)];
    case 'improve': return ['anvil', 'Upgrade', coins(prices.improve)];
    case 'forage': return ['two-coins', 'Search', `take ${coins(prices.forage)}`];
    case 'wish': return ['sparkles', 'Make a wish', coins(prices.wish)];
    case 'wall': case 'seal': return [SUPPLY_ICONS[move.type], `Buy a ${move.type}`, coins(prices[move.type])];
    case 'trap': {
      const { price, dice, bonus } = nth(components.traps, move.trap);
      return [SUPPLY_ICONS.trap, 'Buy a trap', coins(price) + (view.cart ? '' : `: ${bonus} to ${bonus + dice.length} damage`)];
    }
    case 'drive': return ['old-wagon', 'Move the cart'];
    case 'load': return ['crystal-growth', 'Load the shard'];
    case 'trade': return ['crown', 'Trade with Oberon', view.oberon?.offer ? priceText(components.oberon[view.oberon.offer]) : 'sold out'];
    case 'hire': return ['fairy', 'Hire a spirit', coins(SPIRIT_PRICE)];
    case 'call': return calling(move.spirit);
    case 'sell': case 'drink': case 'wear': case 'upgrade': case 'take': case 'pay': case 'forfeit': case 'drop': case 'shoot': {
      const held = heroOf(view, view.debts[0]?.seat).items.find(({ id }) => id === move.item);
      const effect = itemText(components, { id: move.item, upgraded: move.type === 'upgrade' || !!held?.upgraded });
      return [icon(move.item), `${ITEM_VERBS[move.type]} ${gearOf(components, move.item).name}`, move.type === 'sell' ? `for ${coins(prices.sell)}` : effect];
    }
    case 'giveItem': return [icon(move.item), gearOf(components, move.item).name, `to ${names[move.to]}`];
    case 'giveSpirit': return [SPIRIT_ICONS[move.spirit], spiritName(view, move.spirit), `to ${names[move.to]}`];
    case 'giveCoin': return ['two-coins', 'Give a coin', `to ${names[move.to]}`];
    case 'dropCoin': return ['two-coins', 'Leave a coin'];
    case 'claim': return move.as === 'trophy' ? ['trophy', 'Keep a trophy'] : ['gears', 'Charge the machine'];
    case 'keep': return ['sparkles', 'Keep'];
    case 'rewish': return ['rolling-dices', `Reroll ${move.dice}`];
    case 'addDie': return ['round-potion', `+1 ${move.die} die`];
    case 'roll': return ['rolling-dices', 'Roll', move.extra && `with an extra ${move.extra} die`];
    case 'retreat': return ['run', 'Break off'];
    case 'done': return ['rolling-dices', 'No more dice'];
    case 'pick': return move.face && [move.face === 'attack' ? 'broadsword' : 'shield', capitalised(move.face), `on the ${battle?.dice[move.die]?.colour} blank`];
    case 'use': {
      const { spirit, trick } = defined(battle?.aids.find(({ source }) => source === move.source));
      return spirit ? calling(spirit) : ['sparkles', move.source, trickText(trick)];
    }
    case 'resolve': {
      const total = tally(defined(battle), enemyOf(view, defined(battle).enemy));
      const { dealt, taken } = damageOf(total, move.guard);
      return ['crossed-swords', `Deal ${dealt}, take ${taken}`, total.spell ? `${plural(move.guard, 'spell')} as defence` : undefined];
    }
    case 'proceed': return ['spell-book', view.outcome ? (view.outcome.won ? 'Next chapter' : 'Play it again') : 'Begin'];
    case 'abandon': return ['run', 'Give up the campaign'];
    default: return undefined;
  }
}

// prettier-ignore
const TILE_ACTIONS: Partial<Record<Tile, Move>> = {
  market: { type: 'buy' }, alchemist: { type: 'improve' }, lake: { type: 'wish' }, quarry: { type: 'wall' },
  circles: { type: 'seal' }, village: { type: 'forage' }, wilderness: { type: 'forage' },
};

/** A turn's buttons, before Rest and End turn. Those that the rules refuse are shown too, and answer with the rule. */
export function turnButtons(view: View, legal: readonly Move[], suggested?: Move): Move[] {
  const { tile, spirits, items } = heroOf(view);
  const kind = defined(view.tiles[tile]);
  const here = (piece: { tile: number } | null, ...moves: Move[]): Move[] =>
    piece?.tile === tile ? moves : [];
  const onShard = Object.values(view.cart?.shards ?? {}).includes(tile);
  return [
    // Wearing and giving are on the hero boards, and come here only when the coach suggests them.
    ...(suggested && (suggested.type === 'wear' || 'from' in suggested) ? [suggested] : []),
    ...here(view.cart, { type: 'drive' }, ...(onShard ? [{ type: 'load' } as const] : [])),
    ...(kind === 'camp'
      ? view.stock.traps.map((trap): Move => ({ type: 'trap', trap }))
      : [TILE_ACTIONS[kind] ?? []].flat()),
    ...legal.filter(({ type }) => type === 'sell'),
    ...here(view.oberon, { type: 'trade' }),
    ...here(view.titania, { type: 'hire' }),
    ...items.flatMap(({ id }): Move[] => {
      if (id === 'javelin' || id === 'ruby') return [{ type: 'shoot', item: id }];
      return heals(view.components, id) ? [{ type: 'drink', item: id }] : [];
    }),
    ...spirits.map((spirit): Move => ({ type: 'call', spirit })),
  ];
}
