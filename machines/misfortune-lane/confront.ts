import { defined } from '#machines/core/defined.ts';
import { count, sum } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { isCharm, isJunk, isWeapon, WEAKNESS, type Card } from './cards.ts';
import { LUCK_PER_DAMAGE, NIGHT_ROUNDS, type Components } from './components.ts';
import { withEmptyInventories } from './inventory.ts';
import { inventories, kidNamed, NO_DEFENCE, forKidCount } from './state.ts';
import type { Kid, State, PublicState, Tally } from './state.ts';
import type { Strength } from './targets.ts';

export function luckOf({ luck }: Components, card: Card): number {
  return isCharm(card) || isJunk(card) ? luck[card] : 0;
}

export function luckHeld(components: Components, { name, inventory }: Kid): number {
  const cards = name === 'theo' ? inventory.filter(isCharm) : inventory;
  return sum(cards.map((card) => luckOf(components, card)));
}

export function fullHealth(state: PublicState): number {
  return forKidCount(state, state.components.health);
}

export function withHealing<T extends PublicState>(state: T, amount: number): T {
  return { ...state, health: Math.min(fullHealth(state), state.health + amount) };
}

/** The state with a drain, a ward or a cap set against this round's attack. */
export function withDefence<T extends PublicState>(state: T, { effect, amount }: Strength): T {
  const { defence } = state;
  if (effect === 'cap') return { ...state, defence: { ...defence, cap: amount } };
  const key = effect === 'ward' ? 'ward' : 'drain';
  return { ...state, defence: { ...defence, [key]: defence[key] + amount } };
}

/** What Confront would come to now. */
export function tally(state: PublicState): Tally {
  const { components, defence } = state;
  const cards = inventories(state);
  const held = sum(state.kids.map((kid) => luckHeld(components, kid)));
  const bonus = kidNamed(state, 'mabel')?.inventory.some(isCharm) ? components.luckyBonus : 0;
  const luck = Math.max(0, held + bonus - defence.drain);
  const fromLuck = damageFromLuck(luck);
  const weapons = count(cards, WEAKNESS[defined(state.monster)]);
  const fromWeapons = Math.max(0, weapons - defence.ward);
  return {
    held,
    bonus,
    drain: defence.drain,
    luck,
    fromLuck,
    weapons,
    fromWeapons,
    wrongWeapons: cards.filter(isWeapon).length - weapons,
    damage: Math.min(fromLuck + fromWeapons, defence.cap ?? Infinity),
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
