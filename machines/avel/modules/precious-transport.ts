import type { Refusal } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { ending, owing, settled, withHero } from '../changes.ts';
import { noAction, spendAction } from '../heroes.ts';
import { explore } from '../monsters.ts';
import type { MoveRules } from '../moves.ts';
import { COLOURS, SUPPLIES, type Colour } from '../pieces.ts';
import type { Cart, State, Table } from '../state.ts';
import { enemiesOn, forPlayers, heroOf, landOf, planOf, present } from '../table.ts';
import type { Quest } from './module.ts';

/** Of each supply, what setup leaves for each player count. */
const LEFT_IN_PLAY = [1, 1, 2, 3];

const withCart = (state: State, change: Partial<Cart>): State => ({
  ...state,
  cart: { ...present(state.cart), ...change },
});

const isLoaded = ({ shards }: Cart): boolean =>
  COLOURS.every((colour) => shards[colour] === 'aboard');

const shardAtCart = ({ shards, tile }: Cart): Colour | undefined =>
  COLOURS.find((colour) => shards[colour] === tile);

export const preciousTransport: Quest = {
  rules: {
    goal: cite('avel-transport'),
    setup: cite('avel-transport-setup'),
    round: cite('avel-transport'),
    bossMove: cite('avel-transport'),
    battle: cite('avel-battle'),
    sharedTile: cite('avel-battle'),
    traps: cite('avel-supplies'),
    walls: cite('avel-supplies'),
    victory: cite('avel-transport-victory'),
    defeat: cite('avel-transport-defeat'),
  },
  keepOut: refuse(
    cite('avel-workshop-entry'),
    'A hero enters the workshop only by bringing the cart with all 3 shards.',
  ),
  setUp(state) {
    const left = forPlayers(state, LEFT_IN_PLAY);
    const marks = present(planOf(state).marks);
    const shards = { blue: nth(marks, 0), brown: nth(marks, 1), green: nth(marks, 2) };
    return {
      ...state,
      stock: { wall: left, seal: left, traps: range(left) },
      cart: { tile: heroOf(state).tile, shards, delivered: { wall: 0, seal: 0, trap: 0 } },
    };
  },
  aids(table, { tile, colours }) {
    const cart = present(table.cart);
    if (cart.tile !== tile || !colours.some((colour) => cart.shards[colour] === 'aboard'))
      return [];
    return [
      {
        source: 'Moon shard',
        rule: cite('avel-cart-reroll'),
        trick: { kind: 'reroll', count: 1, dice: ['green'] },
      },
    ];
  },
  deliver(state, supply) {
    const { delivered } = present(state.cart);
    const next = withCart(state, { delivered: { ...delivered, [supply]: delivered[supply] + 1 } });
    const late = state.moon > state.components.moon.lastSeal;
    return logged(next, late ? cite('avel-supplies-on-sale') : cite('avel-supplies'), {
      type: 'supplied',
      seat: state.active,
      supply,
    });
  },
  isDelivered(table) {
    const { tile, delivered } = present(table.cart);
    const needed = forPlayers(table, table.components.needed);
    return (
      tile === landOf(table).half && SUPPLIES.every((supply) => delivered[supply] >= needed[supply])
    );
  },
  nightfall: (state) => ending(state, cite('avel-transport-defeat'), 'deadline'),
};

function awayFromCart(table: Table): Refusal | undefined {
  if (!table.cart)
    return refuse(cite('avel-scenarios'), 'The cart is used only in Precious transport.');
  if (table.cart.tile === heroOf(table).tile) return noAction(table);
  return refuse(cite('avel-cart-move'), 'You must stand on the cart’s tile.');
}

export const cartMoves: MoveRules<'drive' | 'driveTo' | 'load'> = {
  drive: {
    bar: awayFromCart,
    check(table) {
      const [blocker] = enemiesOn(table, heroOf(table).tile);
      return (
        blocker &&
        refuse(cite('avel-cart-blocked'), `The ${blocker.name} holds up the cart. Defeat it first.`)
      );
    },
    apply: (state) => owing(spendAction(state), { kind: 'driveTo', seat: state.active }),
  },
  driveTo: {
    offers: (table) =>
      nth(landOf(table).near, present(table.cart).tile).map((tile) => ({ type: 'driveTo', tile })),
    stray: () =>
      refuse(
        cite('avel-cart-no-bonuses'),
        'The cart goes exactly 1 tile, with no shortcut or bonus.',
      ),
    check: (table, { tile }) =>
      tile === landOf(table).half && !isLoaded(present(table.cart))
        ? preciousTransport.keepOut
        : undefined,
    apply(state, { tile }) {
      const seat = state.active;
      const moved = withHero(withCart(settled(state), { tile }), seat, { tile });
      const event = { type: 'drove', seat, tile: nth(state.hidden.tiles, tile) } as const;
      return explore(
        logged(moved, cite('avel-cart-move'), event, state.tiles[tile] ? undefined : REVEALS),
        tile,
        cite('avel-cart-move'),
      );
    },
  },
  load: {
    bar: awayFromCart,
    check: ({ cart }) =>
      shardAtCart(present(cart))
        ? undefined
        : refuse(cite('avel-cart-load'), 'No shard lies on this tile.'),
    apply(state) {
      const cart = present(state.cart);
      const colour = present(shardAtCart(cart));
      const next = withCart(spendAction(state), { shards: { ...cart.shards, [colour]: 'aboard' } });
      return logged(next, cite('avel-cart-load'), { type: 'loaded', seat: state.active, colour });
    },
  },
};
