import { nth, replaced } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withBattle } from './battle.ts';
import { canPick } from './clash.ts';
import { rerollDice } from './dice.ts';
import type { MoveOf, MoveRules } from './moves.ts';
import { dismiss } from './spirit-pile.ts';
import type { Aid, Battle, Die, State, Table } from './state.ts';
import { present } from './table.ts';

/** Rerolls and changed or added symbols, from equipment, spirits, shards and machines alike. */

const aidOf = ({ battle }: Table, source: string): Aid =>
  present(battle?.aids.find((aid) => aid.source === source));

const usingOf = ({ battle }: Table): NonNullable<Battle['using']> => present(battle?.using);

function pickable(table: Table): number[] {
  const { aid, picked } = usingOf(table);
  return present(table.battle).dice.flatMap((die, place) =>
    canPick(aid.trick, die) && !picked.includes(place) ? place : [],
  );
}

/** Dice to reroll are all picked first, and then rolled together. */
function finish(state: State): State {
  const { aid, picked } = usingOf(state);
  const rolls = aid.trick.kind === 'reroll';
  const [dice, next] = rerollDice(state, present(state.battle).dice, rolls ? picked : []);
  const event = {
    type: rolls ? 'rerolled' : 'changed',
    seat: state.active,
    faces: picked.map((place) => nth(dice, place).face),
  } as const;
  return logged(
    withBattle(next, { dice, using: null }),
    aid.rule,
    event,
    rolls ? REVEALS : undefined,
  );
}

export const trickMoves: MoveRules<'use' | 'pick' | 'done'> = {
  use: {
    offers: ({ battle }) =>
      [...new Set(present(battle).aids.map(({ source }) => source))].map((source) => ({
        type: 'use',
        source,
      })),
    stray: () =>
      refuse(
        cite('avel-equipment-timing'),
        'Each trick works once a battle, and only against the right enemy.',
      ),
    check(table, { source }) {
      const { trick, rule } = aidOf(table, source);
      const useful =
        trick.kind === 'add' || present(table.battle).dice.some((die) => canPick(trick, die));
      return useful ? undefined : refuse(rule, 'This roll has no die that it could work on.');
    },
    apply(state, { source }) {
      const [aid, { aids, added }] = [aidOf(state, source), present(state.battle)];
      const used = aid.spirit
        ? dismiss(state, aid.spirit, aid.rule)
        : logged(state, aid.rule, { type: 'used', seat: state.active, item: source });
      const effect =
        aid.trick.kind === 'add'
          ? { added: [...added, ...(aid.trick.symbols ?? [])] }
          : { using: { aid, picked: [] } };
      return withBattle(used, { aids: aids.filter((each) => each !== aid), ...effect });
    },
  },
  pick: {
    offers: (table) =>
      pickable(table).flatMap((die): MoveOf<'pick'>[] =>
        usingOf(table).aid.trick.kind === 'change'
          ? [
              { type: 'pick', die, face: 'attack' },
              { type: 'pick', die, face: 'defence' },
            ]
          : [{ type: 'pick', die }],
      ),
    stray: (table) => refuse(usingOf(table).aid.rule, 'This trick does not work on that die.'),
    apply(state, { die, face }) {
      const [{ aid, picked }, { dice }] = [usingOf(state), present(state.battle)];
      const turned: readonly Die[] =
        aid.trick.kind === 'reroll'
          ? dice
          : replaced(dice, die, { ...nth(dice, die), face: face ?? 'blank' });
      const next = withBattle(state, { dice: turned, using: { aid, picked: [...picked, die] } });
      return picked.length + 1 < (aid.trick.count ?? 1) && pickable(next).length > 0
        ? next
        : finish(next);
    },
  },
  done: {
    bar: (table) =>
      usingOf(table).picked.length > 0
        ? undefined
        : refuse(usingOf(table).aid.rule, 'Pick a die first.'),
    apply: finish,
  },
};
