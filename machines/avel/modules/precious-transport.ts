import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withTaskDone, withTasks } from '../changes.ts';
import { noAction, spendAction } from '../heroes.ts';
import { logForActive } from '../log.ts';
import { enemiesOn, forPlayers, heroOf, landOf, planOf } from '../lookups.ts';
import { enterTile } from '../monsters.ts';
import { move, tileField, toTiles } from '../move-parts.ts';
import type { MoveOf } from '../moves.ts';
import { COLOURS, SUPPLIES, type Colour } from '../pieces.ts';
import type { Cart, PublicState, State } from '../state.ts';
import type { Quest } from './module.ts';

/** Of each supply, what setup leaves for each player count. */
const LEFT_IN_PLAY = [1, 1, 2, 3];

const withCart = (state: State, change: Partial<Cart>): State => ({
  ...state,
  cart: { ...defined(state.cart), ...change },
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
    const marks = defined(planOf(state).marks);
    const shards = { blue: nth(marks, 0), brown: nth(marks, 1), green: nth(marks, 2) };
    return {
      ...state,
      stock: { wall: left, seal: left, traps: range(left) },
      cart: { tile: heroOf(state).tile, shards, delivered: { wall: 0, seal: 0, trap: 0 } },
    };
  },
  aids(state, { tile, colours }) {
    const cart = defined(state.cart);
    if (cart.tile !== tile || !colours.some((colour) => cart.shards[colour] === 'aboard'))
      return [];
    const trick = { kind: 'reroll', count: 1, dice: ['green'] } as const;
    return [{ source: 'Moon shard', rule: cite('avel-cart-reroll'), trick }];
  },
  deliver(state, supply) {
    const { delivered } = defined(state.cart);
    const next = withCart(state, { delivered: { ...delivered, [supply]: delivered[supply] + 1 } });
    const late = state.moon > state.components.moon.lastSeal;
    return logForActive(next, late ? cite('avel-supplies-on-sale') : cite('avel-supplies'), {
      type: 'supplied',
      supply,
    });
  },
};

export const isSupplied = (delivered: Cart['delivered'], needed: Cart['delivered']): boolean =>
  SUPPLIES.every((supply) => delivered[supply] >= needed[supply]);

export function cartIsDelivered(state: PublicState): boolean {
  const [{ cart }, needed] = [state, forPlayers(state, state.components.needed)];
  return cart?.tile === landOf(state).half && isSupplied(cart.delivered, needed);
}

function awayFromCart(state: PublicState): Refusal | undefined {
  if (!state.cart)
    return refuse(cite('avel-scenarios'), 'The cart is used only in Precious transport.');
  if (state.cart.tile === heroOf(state).tile) return noAction(state);
  return refuse(cite('avel-cart-move'), 'You must stand on the cart’s tile.');
}

export const beginDrive = (state: State): State =>
  withTasks(spendAction(state), { kind: 'driveTo', seat: state.active });

export function driveCart(state: State, { tile }: MoveOf<'driveTo'>): State {
  const rule = cite('avel-cart-move');
  return enterTile(withCart(withTaskDone(state), { tile }), tile, 'drove', rule, rule);
}

export function loadShard(state: State): State {
  const cart = defined(state.cart);
  const colour = defined(shardAtCart(cart));
  const next = withCart(spendAction(state), { shards: { ...cart.shards, [colour]: 'aboard' } });
  return logForActive(next, cite('avel-cart-load'), { type: 'loaded', colour });
}

export const cartMoves = {
  drive: move({
    blocked(state) {
      const [blocker] = enemiesOn(state, heroOf(state).tile);
      return (
        awayFromCart(state) ??
        (blocker &&
          refuse(
            cite('avel-cart-blocked'),
            `The ${blocker.name} holds up the cart. Defeat it first.`,
          ))
      );
    },
  }),
  driveTo: move(tileField, {
    candidates: (state) => toTiles(nth(landOf(state).near, defined(state.cart).tile)),
    otherwise: () =>
      refuse(
        cite('avel-cart-no-bonuses'),
        'The cart goes exactly 1 tile, with no shortcut or bonus.',
      ),
    check: (state, { tile }) =>
      tile === landOf(state).half && !isLoaded(defined(state.cart))
        ? preciousTransport.keepOut
        : undefined,
  }),
  load: move({
    blocked: (state) =>
      awayFromCart(state) ??
      (shardAtCart(defined(state.cart))
        ? undefined
        : refuse(cite('avel-cart-load'), 'No shard lies on this tile.')),
  }),
};
