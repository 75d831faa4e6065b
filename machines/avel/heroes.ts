import type { Refusal, Seat } from '#machines/core/game.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { withActiveHero, withHero, withTasks } from './changes.ts';
import { logForActive } from './log.ts';
import { heroOf } from './lookups.ts';
import { CASTLE, SPIRIT_COINS } from './pieces.ts';
import { funds } from './purse.ts';
import { spendSpirit } from './spirit-pile.ts';
import type { PublicState, State } from './state.ts';

/** What a hero gains and spends: actions, toughness and coins. */

export const noAction = ({ actions }: PublicState): Refusal | undefined =>
  actions > 0 ? undefined : refuse(cite('avel-actions'), 'You have no action left this turn.');

export const spendAction = (state: State): State => ({
  ...state,
  actions: state.actions - 1,
  ongoing: null,
});

export const atFullToughness = (state: PublicState, rule: RuleId): Refusal | undefined =>
  heroOf(state).toughness < state.components.hero.toughness
    ? undefined
    : refuse(rule, 'You are already at full toughness.');

export function heal(state: State, seat: Seat, most: number, rule: RuleId): State {
  const { toughness } = heroOf(state, seat);
  const amount = Math.min(most, state.components.hero.toughness - toughness);
  if (amount === 0) return state;
  const next = withHero(state, seat, { toughness: toughness + amount });
  return logged(next, rule, { type: 'healed', seat, amount });
}

export const healAll = (state: State, most: number, rule: RuleId): State =>
  state.heroes.reduce((next, _, seat) => heal(next, seat, most, rule), state);

export const wound = (state: State, seat: Seat, amount: number): State =>
  withHero(state, seat, { toughness: heroOf(state, seat).toughness - amount });

export function stun(state: State, seat: Seat): State {
  const { toughness } = state.components.hero;
  const home = withHero(state, seat, { tile: CASTLE, toughness, coins: 0 });
  const next = withTasks(home, { kind: 'forfeit', seat });
  return logged(next, cite('avel-stunned'), { type: 'stunned', seat });
}

export function earn(state: State, amount: number, rule: RuleId): State {
  if (amount === 0) return state;
  const next = withActiveHero(state, { coins: heroOf(state).coins + amount });
  return logForActive(next, rule, { type: 'coins', amount });
}

export function cannotPay(state: PublicState, price: number, rule: RuleId): Refusal | undefined {
  const held = funds(heroOf(state));
  return held >= price
    ? undefined
    : refuse(rule, `That costs ${plural(price, 'coin')}, and you have ${held}.`);
}

/** The coin spirit is spent only when the coins alone fall short. */
export function pay(state: State, amount: number, rule: RuleId): State {
  if (amount === 0) return state;
  const short = heroOf(state).coins < amount;
  const coins = heroOf(state).coins - amount + (short ? SPIRIT_COINS : 0);
  const before = short ? spendSpirit(state, 'coins', cite('avel-spirit-coins')) : state;
  const next = withActiveHero(before, { coins });
  return logForActive(next, rule, { type: 'paid', amount });
}
