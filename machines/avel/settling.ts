import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { ending, settled } from './changes.ts';
import { equipmentMoves } from './equipment.ts';
import { modulesOf, questOf } from './modules/index.ts';
import type { Module } from './modules/module.ts';
import { receiveMagic } from './modules/oberon.ts';
import type { MoveRules } from './moves.ts';
import type { State, Table } from './state.ts';
import { debtOf, present } from './table.ts';

type Claimant = NonNullable<Module['claim']>;

const claimsOf = (table: Table): Claimant[] => modulesOf(table).flatMap(({ claim }) => claim ?? []);

const claimants = (table: Table): Claimant[] =>
  claimsOf(table).filter((claim) => !claim.declines(table, debtOf(table, 'claim')));

function discard(state: State): State {
  const spoils = debtOf(state, 'claim');
  const next = { ...settled(state), discards: [...state.discards, spoils.token] };
  const rule = claimsOf(state)[0]?.declines(state, spoils);
  return rule
    ? logged(next, rule, {
        type: 'discarded',
        enemy: nth(state.components.monsters, spoils.token).name,
      })
    : next;
}

/** Settles the first debt, if it leaves nobody a choice. */
function settleOne(state: State): State | undefined {
  const [debt] = state.debts;
  switch (debt?.kind) {
    case 'receiveMagic':
      return receiveMagic(settled(state));
    case 'claim': {
      const [claimant, rival] = claimants(state);
      return rival ? undefined : (claimant?.take(settled(state), debt) ?? discard(state));
    }
    case 'feel':
    case 'upgrade':
    case 'forfeit':
      return equipmentMoves[debt.kind].offers?.(state).length ? undefined : settled(state);
    default:
      return undefined;
  }
}

/** Settles every debt that needs no decision, and sees whether the heroes have won. */
export function settle(state: State): State {
  const next = settleOne(state);
  if (next) return settle(next);
  if (state.outcome) return state;
  const { rules, isDelivered } = questOf(state);
  if (isDelivered) return isDelivered(state) ? ending(state, rules.victory, 'delivered') : state;
  return state.night > 0 && state.enemies.length === 0
    ? ending(state, rules.victory, 'cleared')
    : state;
}

export const claimMoves: MoveRules<'claim'> = {
  claim: {
    offers: (table) => claimants(table).map(({ as }) => ({ type: 'claim', as })),
    stray: () =>
      refuse(
        cite('avel-charge-or-trophy'),
        'The token either charges a machine or becomes your trophy.',
      ),
    apply: (state, move) =>
      present(claimants(state).find(({ as }) => as === move.as)).take(
        settled(state),
        debtOf(state, 'claim'),
      ),
  },
};
