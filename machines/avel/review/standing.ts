import { nth, sum } from '#machines/core/lists.ts';
import { threatsIn } from '../bots/defending.ts';
import { Gate } from '../bots/gate.ts';
import { orders } from '../bots/hauling.ts';
import { kitWorth } from '../bots/kit.ts';
import { hauls } from '../bots/routes.ts';
import { actionsPerTurn, roundsLeft, toughnessLeft } from '../lookups.ts';
import { CLASHES, SCENARIOS } from '../pieces.ts';
import { funds } from '../purse.ts';
import type { Cart, PublicState } from '../state.ts';

/** How the heroes stand, from 0 to 1. It is a measure of our own, and no chance of winning. */

/** What things are worth by day, counted in actions. */
export const ACTIONS = {
  die: 4,
  coin: 0.35,
  toughness: 0.3,
  spirit: 1.5,
  wall: 2.2,
  seal: 2,
  trap: 2,
  tile: 0.5,
  level: 1.5,
  damage: 0.35,
};
/** The share of the day's actions that a team which plays as the coach does turns into goods. */
const PAR = 0.65;
/** The load at which the coach wins about half of its simulated games. One boss can be ganged up on. */
const EVEN_LOAD = { oneBoss: 2.8, threeBosses: 1.3, cart: 0.8 };

const squashed = (lead: number): number => 1 / (1 + Math.exp(-lead));

/** The team's actions that are still to come in this round, a battle's later clashes included. */
function actionsThisRound(state: PublicState): number {
  const { heroes, active, actions, battle } = state;
  const clashes = battle ? 1 - Math.max(0, battle.clash - 0.5) / CLASHES : 0;
  return actions + clashes + actionsPerTurn(state) * (heroes.length - 1 - active);
}

const actionsPerRound = (state: PublicState): number => actionsPerTurn(state) * state.heroes.length;

const actionsToCome = (state: PublicState): number =>
  actionsThisRound(state) + actionsPerRound(state) * (roundsLeft(state) - 1);

function goodsOf(state: PublicState): number {
  const { components, heroes, machines } = state;
  const owed = state.debts.filter(({ kind }) => kind !== 'claim' && kind !== 'forfeit').length;
  return sum([
    ...heroes.map(
      (hero) =>
        (kitWorth(components, hero) - 0.5) * ACTIONS.die +
        hero.coins * ACTIONS.coin +
        (hero.toughness - components.hero.toughness) * ACTIONS.toughness +
        hero.spirits.length * ACTIONS.spirit,
    ),
    (owed * ACTIONS.die) / 2,
    state.walls * ACTIONS.wall,
    state.seals.length * ACTIONS.seal,
    ...state.traps.map(({ trap }) => ACTIONS.trap + nth(components.traps, trap).bonus),
    (state.tiles.filter(Boolean).length - 4) * ACTIONS.tile,
    ...Object.values(machines ?? {}).map(({ level }) => (level - 2) * ACTIONS.level),
    ...state.enemies.map((enemy) => (enemy.toughness - toughnessLeft(enemy)) * ACTIONS.damage),
  ]);
}

/** By day: what the heroes have gathered, against what their actions so far should have brought. */
function readiness(state: PublicState): number {
  const { moon } = state.components;
  const rounds = moon.track.length - nth(moon.start, state.heroes.length - 1);
  const whole = rounds * actionsPerRound(state);
  return (goodsOf(state) - PAR * (whole - actionsToCome(state))) / whole;
}

/** At night: the work that the enemies need, as a share of the actions left to do it in. */
const nightLoad = (state: PublicState): number =>
  Math.max(0.01, ...threatsIn(state).map(({ load }) => load));

/** In Precious transport: the driving, earning and shopping that remain, as such a share. */
function cartLoad(state: PublicState, cart: Cart): number {
  const wanted = orders(state, cart).flatMap(([, each]) => each);
  const bill = sum(wanted.map(([, price]) => price));
  const purse = sum(state.heroes.map((hero) => funds(hero) + hero.items.length));
  const work =
    nth(hauls(state, cart), cart.tile) + 2.5 * wanted.length + Math.max(0, bill - purse) * 0.9;
  return Math.max(0.01, work / (actionsToCome(state) + 1));
}

export function heroesStanding(state: PublicState): number {
  if (state.outcome) return Number(state.outcome.won);
  if (state.cart) return squashed(-4 * Math.log(cartLoad(state, state.cart) / EVEN_LOAD.cart));
  // While a battle or a march is half done, the search of the gate would misread it.
  const holds = state.battle || state.march ? 1 : (Gate.of(state)?.chance ?? 1);
  const isTrio = SCENARIOS.some((scenario) => scenario === state.choice.quest);
  const even = isTrio ? EVEN_LOAD.threeBosses : EVEN_LOAD.oneBoss;
  const strength = state.night
    ? squashed(-3 * Math.log(nightLoad(state) / even))
    : squashed(1 + 5 * readiness(state));
  return strength * (0.5 + holds / 2);
}
