import { same } from '#machines/core/canonical.ts';
import { defined } from '#machines/core/defined.ts';
import { sum } from '#machines/core/lists.ts';
import { Fight, KILL } from '../bots/battle.ts';
import { Gate } from '../bots/gate.ts';
import { gainFrom, kitWorth, upgradeGain } from '../bots/kit.ts';
import { Outlook } from '../bots/outlook.ts';
import { rankPlans } from '../bots/plans.ts';
import { freebie, isFree } from '../bots/turn.ts';
import { WORTH } from '../bots/weights.ts';
import { damageOf, tally } from '../clash.ts';
import { bagOf, gearOf, wearing, withoutItem } from '../gear.ts';
import { enemyOf, heroOf } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { oddsAgainst } from '../odds.ts';
import { CLASHES, type ItemId } from '../pieces.ts';
import type { Hero } from '../state.ts';
import type { View } from '../view.ts';
import { ACTIONS } from './standing.ts';

/** What each move throws away, counted in actions. Only the gaps between moves mean anything. */
export type Costs = (move: Move) => number;

/** The castle falling. */
const DEFEAT = 12;
/** The appeal of a plan that makes full use of an action by day. */
const GOOD_APPEAL = 2;
/** A point of damage dealt in a battle. */
const DAMAGE = 0.45;

/** Equipment matters little to heroes who only have a cart to drive. */
const dieWorth = (view: View): number => ACTIONS.die * (view.cart ? 0.15 : 1);

const lossOf = (view: View, hero: Hero, item: ItemId): number =>
  (kitWorth(view.components, hero) - kitWorth(view.components, withoutItem(hero, item))) *
  dieWorth(view);

/** What a move costs in equipment, or in the risk of a stunning, apart from its action. */
function harmOf(view: View, move: Move): number {
  const { components } = view;
  const hero = heroOf(view);
  switch (move.type) {
    case 'sell':
      return Math.max(0, lossOf(view, hero, move.item) - components.prices.sell * ACTIONS.coin);
    case 'wear':
      // The item can be changed back for nothing.
      return Math.min(
        0.5,
        kitWorth(components, hero) - kitWorth(components, wearing(hero, move.item)),
      );
    case 'fight': {
      const { stun } = oddsAgainst(components, hero, enemyOf(view, move.enemy))();
      return stun * (view.actions + hero.coins * ACTIONS.coin);
    }
    default:
      return 0;
  }
}

function turnCosts(view: View, legal: readonly Move[]): Costs | undefined {
  // The coach's free move would be no answer to what is wrong with an action.
  if (view.actions === 0 || legal.some((move) => freebie(view, move))) return undefined;
  const outlook = new Outlook(view);
  const ranked = rankPlans(outlook);
  const [top] = ranked;
  if (!top) return undefined;
  const gate = Gate.of(view);
  const onward = outlook.waysTo(top.plan.tile);

  // An action is worth little when the best plan is poor. Under pressure, plans far off are unsure.
  const isAtHand = onward.length === 0 && top.plan.move?.type !== 'rest';
  const clarity =
    view.night || view.cart ? (isAtHand ? 1 : 0.55) : Math.min(1.2, top.appeal / GOOD_APPEAL);

  /** The share of an action that a move wastes. A step the wrong way must also be walked back. */
  function waste(move: Move): number {
    if (move.type === 'endTurn') return view.actions;
    const served = ranked.find(({ plan }) =>
      plan.tile === outlook.hero.tile
        ? same(plan.move, move)
        : move.type === 'move' && outlook.waysTo(plan.tile).includes(move.tile),
    );
    const shortfall = 1 - (served?.appeal ?? 0) / defined(top).appeal;
    if (move.type !== 'move' || onward.includes(move.tile)) return shortfall;
    return view.ongoing?.kind === 'move' && view.ongoing.left > 0 ? 0 : shortfall * 1.25;
  }

  return (move) => {
    if (isFree(move)) return harmOf(view, move);
    const risk = gate ? gate.chance - gate.chanceAfter(move) : 0;
    return waste(move) * clarity + harmOf(view, move) + risk * DEFEAT;
  };
}

function battleCosts(view: View): Costs {
  const fight = new Fight(view);
  const { hero, enemy, battle } = fight;
  const odds = oddsAgainst(view.components, hero, enemy, battle.boosts);
  const asRolled = (): number => fight.rollWorth(battle.dice);
  function worth(move: Move): number {
    if (move.type === 'retreat') return 0;
    if (move.type === 'resolve') return fight.worth(damageOf(tally(battle, enemy), move.guard));
    if (view.phase === 'ready') {
      const { dealt, win, taken, stun } = odds(hero.toughness, CLASHES - battle.clash);
      return dealt + win * KILL - taken * WORTH.hurt - stun * fight.stunCost;
    }
    const aid = battle.aids.find(({ source }) => move.type === 'use' && source === move.source);
    if (!aid) return asRolled();
    // A spirit, or a trick before the last clash, could also have been used later.
    const share = aid.spirit ? 0.3 : battle.clash < CLASHES ? 0.5 : 1;
    return asRolled() + share * Math.max(0, fight.trick(aid.trick).worth - asRolled());
  }
  return (move) => -worth(move) * DAMAGE;
}

function itemCosts(view: View): Costs {
  const { components } = view;
  const hero = heroOf(view, view.debts[0]?.seat);
  const gain = (id: ItemId): number =>
    gainFrom(components, hero, { id, upgraded: false }) * dieWorth(view);
  return (move) => {
    if (move.type === 'feel') {
      const alike = bagOf(view).filter((id) => gearOf(components, id).shape === move.shape);
      return -(sum(alike.map(gain)) / alike.length) * (components.feel / 6);
    }
    if (!('item' in move)) return ACTIONS.coin;
    if (move.type === 'take') return -gain(move.item);
    if (move.type === 'upgrade') return -upgradeGain(components, hero, move.item) * dieWorth(view);
    return lossOf(view, hero, move.item);
  };
}

const ITEM_CHOICES: readonly View['phase'][] = [
  'feel',
  'upgrade',
  'take',
  'pay',
  'forfeit',
  'overflow',
];

/** Undefined for a choice that is too close or too far-reaching to judge, such as a route. */
export function costsOf(view: View, legal: readonly Move[]): Costs | undefined {
  if (view.phase === 'act') return turnCosts(view, legal);
  if (view.phase === 'ready' || view.phase === 'rolled') return battleCosts(view);
  return ITEM_CHOICES.includes(view.phase) ? itemCosts(view) : undefined;
}
