import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { capitalised, percent } from '#machines/core/words.ts';
import { heals, wearing, withoutItem } from '../gear.ts';
import { heroOf, isBoss, roundsLeft, toughnessLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { placeName, spiritName } from '../names.ts';
import { oddsAgainst } from '../odds.ts';
import type { Spirit } from '../pieces.ts';
import { inRange } from '../ranges.ts';
import type { Aim, Avel } from '../rules.ts';
import type { Enemy } from '../state.ts';
import { isFatal, roundsBefore, warning } from '../threats.ts';
import type { View } from '../view.ts';
import { Gate } from './gate.ts';
import { shouldPool } from './hauling.ts';
import { gainFrom, kitWorth } from './kit.ts';
import { Outlook, type Plan } from './outlook.ts';
import { rankPlans, richestWay, stridesOn, turnsBack, type Ranked } from './plans.ts';
import { WORTH } from './weights.ts';

/** A monster that is in the way now. Any other is better kept for its reward. */
export function threatOf(view: View, enemy: Enemy): number {
  if (isBoss(enemy)) return 0;
  if (view.cart) return enemy.tile === view.cart.tile ? 3 : 0;
  return roundsLeft(view) > 1 ? 0 : (isFatal(view, enemy) ? 3 : 0) + 2 / roundsBefore(view, enemy);
}

function spiritAdvice(view: View, spirit: Spirit): string | false {
  const pressed = view.night > 0 || !!view.cart;
  const worst = Math.max(0, ...view.enemies.map((enemy) => threatOf(view, enemy)));
  switch (spirit) {
    case 'search':
    case 'upgrade':
      return 'better equipment helps in every battle from now on';
    case 'action':
      return pressed && view.actions === 0 && 'every action counts now';
    case 'slay':
      return (
        pressed &&
        (worst >= 3 || (view.night > 1 && worst > 0)) &&
        'it defeats a monster that is in your way'
      );
    case 'push':
      return (
        worst >= 3 && (!!view.cart || view.actions === 0) && 'pushing a monster away buys time'
      );
    default:
      return false;
  }
}

/** Why a move that costs no action is worth making at once, if it is. */
export function freebie(view: View, move: Move): string | false {
  const { components } = view;
  const hero = heroOf(view);
  switch (move.type) {
    case 'wear':
      return (
        kitWorth(components, wearing(hero, move.item)) > kitWorth(components, hero) + 0.01 &&
        'This item is better than the one that you wear.'
      );
    case 'giveItem': {
      if (move.from !== view.active) return false;
      const cost = kitWorth(components, hero) - kitWorth(components, withoutItem(hero, move.item));
      const held = defined(hero.items.find(({ id }) => id === move.item));
      return (
        cost < 0.1 &&
        gainFrom(components, heroOf(view, move.to), held) > 0.4 &&
        'Your friend can wear this item, and you only carry it.'
      );
    }
    case 'giveCoin':
      return (
        !!view.cart &&
        move.from === view.active &&
        shouldPool(view, view.cart, heroOf(view, move.to)) &&
        'Pool your coins: together they buy something.'
      );
    case 'shoot': {
      const targets = view.enemies.filter(
        (enemy) => !isBoss(enemy) && inRange(view, move.item, enemy),
      );
      return (
        targets.some((enemy) => threatOf(view, enemy) > 0 || toughnessLeft(enemy) > 2) &&
        `The ${move.item} costs no action, so use it every round.`
      );
    }
    case 'call': {
      const why = spiritAdvice(view, move.spirit);
      return why && `Call ${spiritName(view, move.spirit)}: ${why}.`;
    }
    default:
      return false;
  }
}

// prettier-ignore
const FREE: readonly Move['type'][] = [
  'drink', 'trade', 'shoot', 'hire', 'call', 'giveItem', 'giveCoin', 'giveSpirit', 'wear', 'name',
];

/** Whether a move of a turn never costs an action. */
export const isFree = ({ type }: Move): boolean => FREE.includes(type);

const aimOf = ({ tile, move, enemy }: Plan): Aim => ({ tile, then: move?.type, enemy: enemy?.id });

const allows = (legal: readonly Move[], move: Move): boolean =>
  legal.some((each) => each.type === move.type && JSON.stringify(each) === JSON.stringify(move));

function battleAdvice({ view, hero }: Outlook, enemy: Enemy): string {
  const { win, stun, dealt } = oddsAgainst(view.components, hero, enemy)();
  const hope = win < 0.2 ? `expect to deal ${dealt.toFixed(1)} damage` : `${percent(win)} to win`;
  const prize = view.components.monsters[enemy.id]?.reward;
  const gain = prize?.upgrades ? 'an upgrade' : prize?.items ? 'an item' : prize?.coins && 'coins';
  const threat = view.night ? ` It ${warning(view, enemy)}.` : gain ? ` It gives ${gain}.` : '';
  return `Battle the ${enemy.name}: ${hope}, ${percent(stun)} to be stunned.${threat}`;
}

/** The next legal move of a plan, if there is one. */
function follow(outlook: Outlook, plan: Plan, legal: readonly Move[]): Advice<Avel> | undefined {
  const { view, hero } = outlook;
  const steps = outlook.stepsTo(plan.tile);
  if (steps > 0) {
    const stride: Move = { type: 'call', spirit: 'stride' };
    const all = outlook.waysTo(plan.tile);
    const canStride = steps > 1 && view.ongoing?.left === 0 && allows(legal, stride);
    if (canStride && all.length > 0 && stridesOn(view, richestWay(view, all)))
      return {
        move: stride,
        reason: `Call ${spiritName(view, 'stride')}, for 2 free steps towards ${placeName(view, plan.tile)}.`,
      };
    const ways = all.filter((tile) => allows(legal, { type: 'move', tile }));
    if (ways.length === 0) return undefined;
    const tile = richestWay(view, ways);
    const reason = plan.move
      ? `Head for ${placeName(view, plan.tile)} to ${plan.aim}.`
      : 'Explore: face-down tiles hide monsters to earn from, and places to spend.';
    return { move: { type: 'move', tile }, reason };
  }
  const { move, enemy } = plan;
  if (move?.type === 'rest' && enemy) {
    const potion = legal.find((each) => each.type === 'drink' && heals(view.components, each.item));
    const cure =
      (hero.toughness <= 2 && potion) ||
      legal.find((each) => each.type === 'call' && each.spirit === 'heal');
    if (cure && view.actions > 0)
      return {
        move: cure,
        reason: `Heal without spending an action, then face the ${enemy.name}.`,
      };
    return allows(legal, move)
      ? {
          move,
          reason: `Rest first: with ${hero.toughness} toughness, the ${enemy.name} could stun you.`,
        }
      : undefined;
  }
  if (!move || !allows(legal, move)) return undefined;
  if (move.type === 'rest') return { move, reason: `Rest, and ${plan.aim}.` };
  return {
    move,
    reason:
      move.type === 'fight' && enemy ? battleAdvice(outlook, enemy) : `${capitalised(plan.aim)}.`,
  };
}

function pursue(
  outlook: Outlook,
  ranked: readonly Ranked[],
  legal: readonly Move[],
): Advice<Avel> | undefined {
  const { view, hero } = outlook;
  let hasArrived = false;
  for (const { plan } of ranked) {
    const isHere = plan.tile === hero.tile;
    if (hasArrived && !isHere) continue;
    const advice = follow(outlook, plan, legal);
    if (advice && !(advice.move.type === 'move' && turnsBack(view, advice.move.tile)))
      return { ...advice, aim: aimOf(plan) };
    // What is best done here waits for the next turn, so free steps must not lead away from it.
    hasArrived ||= isHere && view.actions === 0;
  }
  return undefined;
}

function idle(legal: readonly Move[]): Advice<Avel> {
  const rest = legal.find(({ type }) => type === 'rest');
  return rest
    ? { move: rest, reason: 'Rest, as nothing else is worth doing.' }
    : { move: { type: 'endTurn' }, reason: 'Nothing more is worth doing this turn.' };
}

/** Puts the castle first, if the move in mind would make it likelier to fall at the next march. */
function guardGate(
  outlook: Outlook,
  inMind: Move,
  legal: readonly Move[],
): Advice<Avel> | undefined {
  const { view } = outlook;
  const gate = isFree(inMind) ? undefined : Gate.of(view);
  const duty = gate?.duty;
  if (!duty || duty.chance - gate.chanceAfter(inMind) < WORTH.gateRisk) return undefined;
  const { tile, enemy } = duty;
  const when = view.night ? 'when this round ends' : 'on the first night';
  const aim = enemy
    ? `stop the ${enemy.name}, which reaches the castle ${when}`
    : `build a wall, or a monster may get in ${when}`;
  const move: Move = enemy ? { type: 'fight', enemy: enemy.id } : { type: 'wall' };
  const plan = { tile, move, worth: duty.chance, actions: 1, aim, enemy };
  const advice = follow(outlook, plan, legal);
  return advice && { ...advice, aim: aimOf(plan) };
}

/** `misjudgement` scales each plan's appeal. The coach has none. */
export function takeTurn(
  view: View,
  legal: readonly Move[],
  misjudgement: () => number,
): Advice<Avel> {
  for (const move of legal) {
    const reason = freebie(view, move);
    if (reason) return { move, reason };
  }
  const outlook = new Outlook(view);
  const usual = pursue(outlook, rankPlans(outlook, misjudgement), legal) ?? idle(legal);
  return guardGate(outlook, usual.move, legal) ?? usual;
}
