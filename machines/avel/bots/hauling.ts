import { nth, range, sum } from '#machines/core/lists.ts';
import { roomLeft } from '../backpack.ts';
import { distance } from '../geography.ts';
import { actionsPerTurn, enemiesOn, forPlayers, heroOf, roundsLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { COLOURS, type Supply, type Tile } from '../pieces.ts';
import type { Cart, Hero, PublicState } from '../state.ts';
import type { View } from '../view.ts';
import { earning, errand, exploring, hunt } from './errands.ts';
import type { Outlook, Plan } from './outlook.ts';
import { WORTH } from './weights.ts';

/** The plans of Precious transport. */

/** While the wizard needs more coins' worth than this, none are spared for the elves. */
const SMALL_BILL = 9;

const actionsLeft = (view: View): number =>
  view.actions + actionsPerTurn(view) * (roundsLeft(view) - 1);
const cost = (basket: readonly Order[]): number => sum(basket.map(([, price]) => price));

function carting(outlook: Outlook, cart: Cart): Plan[] {
  const { tile } = cart;
  if (tile === outlook.land.half) return [];
  const actions = 2 + 2 * COLOURS.filter((colour) => cart.shards[colour] !== 'aboard').length;
  const lateness = WORTH.hurry ** (outlook.view.moon / outlook.view.components.moon.track.length);
  const worth =
    WORTH.cart * lateness * actions * WORTH.oneDriver ** Math.min(1, outlook.nearer(tile));
  if (COLOURS.some((colour) => cart.shards[colour] === tile))
    return [{ tile, move: { type: 'load' }, worth, actions, aim: 'load the shard' }];
  const [blocker] = enemiesOn(outlook.view, tile);
  if (!blocker) return [{ tile, move: { type: 'drive' }, worth, actions, aim: 'move the cart on' }];
  return [
    {
      ...hunt(outlook, blocker, WORTH.cart * 3),
      worth,
      actions,
      aim: `free the cart from the ${blocker.name}`,
    },
  ];
}

type Order = readonly [move: Move, price: number];

/** What the wizard still needs from each shop, dearest first. */
export function orders(view: PublicState, cart: Cart): [Tile, Order[]][] {
  const { prices, traps, needed } = view.components;
  const short = (supply: Supply): number =>
    Math.max(0, forPlayers(view, needed)[supply] - cart.delivered[supply]);
  const plain = (type: 'wall' | 'seal'): Order[] =>
    range(short(type)).map(() => [{ type }, prices[type]]);
  const snares = view.stock.traps
    .slice(0, short('trap'))
    .map((trap): Order => [{ type: 'trap', trap }, nth(traps, trap).price]);
  return [
    ['quarry', plain('wall')],
    ['circles', plain('seal')],
    ['camp', snares.reverse()],
  ];
}

/** One visit to a shop, for all that the hero can pay for there. */
function visit(outlook: Outlook, kind: Tile, wanted: Order[]): Plan[] {
  const { view, funds } = outlook;
  const basket = wanted.reduce<Order[]>(
    (taken, order) => (cost([...taken, order]) <= funds ? [...taken, order] : taken),
    [],
  );
  const [[first], tile] = [basket, outlook.find(kind)];
  if (!first || tile < 0) return [];
  const slack = actionsLeft(view) - outlook.stepsTo(tile) - basket.length;
  if (slack < 1 - basket.length) return [];
  const steps = outlook.stepsTo(tile);
  const covered = view.heroes.some(
    (other) =>
      other.coins >= cost(wanted) &&
      other !== outlook.hero &&
      distance(outlook.land, other.tile, tile) < steps,
  );
  const urgency = (slack < 2 || steps === 0 ? WORTH.lastCall : 1) * (covered ? WORTH.oneDriver : 1);
  const completes = basket.length === wanted.length ? WORTH.wholeOrder : 1;
  const worth =
    WORTH.supply *
    cost(basket) *
    urgency *
    completes *
    (first[1] > view.components.prices.wall ? WORTH.dearSupply : 1);
  return [
    {
      tile,
      move: first[0],
      worth,
      actions: basket.length,
      aim: `buy a ${first[0].type} for the wizard`,
    },
  ];
}

/** Coins are all that matter now, so a source of them is worth staying at, and any item is for sale. */
function saving(outlook: Outlook): Plan[] {
  const { view, hero } = outlook;
  const { prices } = view.components;
  const stay = Math.max(
    1,
    Math.min(WORTH.stay, roomLeft(view.components, hero) / 2, actionsLeft(view) / 3),
  );
  const plans = earning(outlook).map((plan): Plan => {
    if (plan.enemy)
      return {
        ...plan,
        worth:
          plan.worth * WORTH.plunder * (view.tiles[plan.tile] === 'village' ? WORTH.village : 1),
      };
    if (plan.move?.type === 'wish') return { ...plan, worth: WORTH.wishing * stay, actions: stay };
    return plan.move?.type === 'forage'
      ? { ...plan, worth: prices.forage * stay, actions: stay }
      : plan;
  });
  const [item] = hero.items.slice(-1);
  const deals = Math.min(2, hero.items.length);
  const sales = item
    ? errand(
        outlook,
        'market',
        { type: 'sell', item: item.id },
        0,
        prices.sell * deals * WORTH.selling,
        'sell an item, as the wizard’s supplies cost coins',
      )
    : [];
  return [
    ...plans,
    ...sales.map((plan) => (view.ongoing?.kind === 'market' ? { ...plan, actions: 0 } : plan)),
  ];
}

export function hauling(outlook: Outlook, cart: Cart): Plan[] {
  const open = orders(outlook.view, cart).filter(([, wanted]) => wanted.length > 0);
  const unfound = open.filter(([kind]) => outlook.find(kind) < 0);
  const canPay = unfound.some(([, wanted]) => wanted.some(([, price]) => price <= outlook.funds));
  const canTreat = sum(open.map(([, wanted]) => cost(wanted))) <= SMALL_BILL;
  const isRich =
    outlook.funds >= Math.max(0, ...open.map(([, wanted]) => cost(wanted))) ||
    roomLeft(outlook.view.components, outlook.hero) < 2;
  return [
    ...carting(outlook, cart),
    ...open.flatMap(([kind, wanted]) => visit(outlook, kind, wanted)),
    ...saving(outlook)
      .filter(({ move }) => canTreat || (move?.type !== 'hire' && move?.type !== 'trade'))
      .map((plan) => (isRich ? { ...plan, worth: plan.worth / 5 } : plan)),
    ...exploring(outlook, unfound.length > 0 ? WORTH.scout * (canPay ? WORTH.richScout : 1) : 0),
  ];
}

/** Whether a friend, who will have a turn to spend it, can do more with this hero's small change. */
export function shouldPool(view: View, cart: Cart, friend: Hero): boolean {
  const { coins } = heroOf(view);
  const prices = orders(view, cart).flatMap(([, wanted]) => wanted.map(([, price]) => price));
  return (
    roundsLeft(view) > 1 &&
    friend.coins >= coins &&
    coins < Math.min(...prices) &&
    friend.coins < Math.max(...prices) &&
    friend.coins + coins >= Math.min(...prices)
  );
}
