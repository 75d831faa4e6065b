import type { Refusal, Seat } from '#machines/core/game.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { owing, withHero } from './changes.ts';
import { CASTLE, SPIRIT_COINS } from './pieces.ts';
import { funds } from './purse.ts';
import { dismiss } from './spirit-pile.ts';
import type { State, Table } from './state.ts';
import { heroOf } from './table.ts';

/** What a hero gains and spends: actions, toughness and coins. */

export const noAction = ({ actions }: Table): Refusal | undefined =>
  actions > 0 ? undefined : refuse(cite('avel-actions'), 'You have no action left this turn.');

export const spendAction = (state: State): State => ({
  ...state,
  actions: state.actions - 1,
  ongoing: null,
});

export const unhurt = (table: Table, rule: RuleId): Refusal | undefined =>
  heroOf(table).toughness < table.components.hero.toughness
    ? undefined
    : refuse(rule, 'You are already at full toughness.');

export function heal(state: State, seat: Seat, most: number, rule: RuleId): State {
  const { toughness } = heroOf(state, seat);
  const amount = Math.min(most, state.components.hero.toughness - toughness);
  if (amount === 0) return state;
  return logged(withHero(state, seat, { toughness: toughness + amount }), rule, {
    type: 'healed',
    seat,
    amount,
  });
}

export const healAll = (state: State, most: number, rule: RuleId): State =>
  state.heroes.reduce((next, _, seat) => heal(next, seat, most, rule), state);

/** Takes toughness, and stuns a hero who has none left. */
export function wound(state: State, seat: Seat, amount: number): State {
  const toughness = heroOf(state, seat).toughness - amount;
  if (toughness > 0) return withHero(state, seat, { toughness });
  const home = withHero(state, seat, {
    tile: CASTLE,
    toughness: state.components.hero.toughness,
    coins: 0,
  });
  return logged(owing(home, { kind: 'forfeit', seat }), cite('avel-stunned'), {
    type: 'stunned',
    seat,
  });
}

export function earn(state: State, amount: number, rule: RuleId): State {
  if (amount === 0) return state;
  const seat = state.active;
  return logged(withHero(state, seat, { coins: heroOf(state).coins + amount }), rule, {
    type: 'coins',
    seat,
    amount,
  });
}

export function cannotPay(table: Table, price: number, rule: RuleId): Refusal | undefined {
  const held = funds(heroOf(table));
  return held >= price
    ? undefined
    : refuse(rule, `That costs ${plural(price, 'coin')}, and you have ${held}.`);
}

/** The coin spirit is spent only when the coins alone fall short. */
export function pay(state: State, amount: number, rule: RuleId): State {
  if (amount === 0) return state;
  const seat = state.active;
  const coins = heroOf(state).coins - amount;
  const next =
    coins >= 0
      ? withHero(state, seat, { coins })
      : withHero(dismiss(state, 'coins', cite('avel-spirit-coins')), seat, {
          coins: coins + SPIRIT_COINS,
        });
  return logged(next, rule, { type: 'paid', seat, amount });
}
