import { defined } from '#machines/core/defined.ts';
import { count, sum } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { can, helpFor } from './abilities.ts';
import { IS_OF_KIND, isCharm, isJunk, isWeapon, WEAKNESS, type Card } from './cards.ts';
import { LUCK_PER_DAMAGE, NIGHT_ROUNDS, type Components } from './components.ts';
import type { Resistance } from './effects.ts';
import { withEmptyInventories } from './inventory.ts';
import { inventories, NO_DEFENCE, forKidCount } from './state.ts';
import type { Kid, State, PublicState, Tally } from './state.ts';

export function luckOf({ luck }: Components, card: Card): number {
  return isCharm(card) || isJunk(card) ? luck[card] : 0;
}

function luckHeld(state: PublicState, kid: Kid): number {
  const cards = can(state, kid, 'ignoreBadLuck') ? kid.inventory.filter(isCharm) : kid.inventory;
  return sum(cards.map((card) => luckOf(state.components, card)));
}

/** The luck, or the damage, that the Kids' abilities add to an attack. */
function addedBy(state: PublicState, does: 'addLuck' | 'addDamage'): number {
  let added = 0;
  for (const kid of state.kids) {
    for (const { ability } of helpFor(state, kid, does)) {
      const held = kid.inventory.filter(IS_OF_KIND[ability.cards]).length;
      const times = { attack: 1, hand: Math.min(1, held), card: held }[ability.per];
      added += times * (ability.amount ?? state.components.luckyBonus);
    }
  }
  return added;
}

export function fullHealth(state: Pick<PublicState, 'components' | 'seats'>): number {
  return forKidCount(state, state.components.health);
}

/** The state with the Monster healed, or with a drain, a ward or a cap set against this attack. */
export function withResistance<T extends PublicState>(state: T, { effect, amount }: Resistance): T {
  const { defence, health } = state;
  if (effect === 'heal') return { ...state, health: Math.min(fullHealth(state), health + amount) };
  const value =
    effect === 'cap' ? Math.min(defence.cap ?? amount, amount) : defence[effect] + amount;
  return { ...state, defence: { ...defence, [effect]: value } };
}

/** What Confront would come to now. */
export function tally(state: PublicState): Tally {
  const { defence } = state;
  const cards = inventories(state);
  const held = sum(state.kids.map((kid) => luckHeld(state, kid)));
  const bonus = addedBy(state, 'addLuck');
  const luck = Math.max(0, held + bonus - defence.drain);
  const fromLuck = damageFromLuck(luck);
  const weapons = count(cards, WEAKNESS[defined(state.monster)]);
  const fromWeapons = Math.max(0, weapons - defence.ward);
  const fromAbilities = addedBy(state, 'addDamage');
  return {
    held,
    bonus,
    drain: defence.drain,
    luck,
    fromLuck,
    weapons,
    fromWeapons,
    wrongWeapons: cards.filter(isWeapon).length - weapons,
    fromAbilities,
    cap: defence.cap,
    damage: Math.min(fromLuck + fromWeapons + fromAbilities, defence.cap ?? Infinity),
  };
}

export function damageFromLuck(luck: number): number {
  return Math.floor(luck / LUCK_PER_DAMAGE);
}

export function healthAfter({ health }: Pick<PublicState, 'health'>, damage: number): number {
  return Math.max(0, health - damage);
}

function victoryRule({ health, round }: State, damage: number): RuleId {
  if (damage > health) return cite('lane-overkill');
  return round === NIGHT_ROUNDS ? cite('lane-last-round-win') : cite('lane-kids-win');
}

export function confront(state: State): State {
  const sums = tally(state);
  const { damage } = sums;
  const health = healthAfter(state, damage);
  const holders = state.kids.filter(({ inventory }) => inventory.some(isCharm));
  const lines = [
    [holders.length > 1, cite('lane-luck-pooled'), 'pooled'],
    [true, sums.held < 0 ? cite('lane-luck-floor') : cite('lane-luck-damage'), 'luck'],
    [sums.weapons > 0, cite('lane-weapon-damage'), 'weapons'],
    [sums.wrongWeapons > 0, cite('lane-wrong-weapons'), 'useless'],
    [sums.fromAbilities > 0, cite('lane-abilities'), 'boosted'],
  ] as const;
  const counted = lines.reduce(
    (now, [applies, rule, type]) => (applies ? logged(now, rule, { type, tally: sums }) : now),
    state,
  );
  const event = { type: 'hit', damage, health } as const;
  const hit = logged({ ...counted, health }, cite('lane-confront'), event);
  if (health === 0) {
    const monster = defined(state.monster);
    return logged(hit, victoryRule(state, damage), { type: 'defeated', monster });
  }
  const cards = inventories(state);
  const discards = [...state.discards, ...cards];
  const next = { ...withEmptyInventories(hit), discards, defence: NO_DEFENCE };
  if (cards.length === 0) return next;
  return logged(next, cite('lane-confront-discard'), { type: 'spent', amount: cards.length });
}

export function dawn(state: State): State {
  return logged(state, cite('lane-night-length'), { type: 'dawn' });
}
