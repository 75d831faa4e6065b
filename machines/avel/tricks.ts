import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import { nth, replaced, unique } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withBattle } from './battle.ts';
import { canPick } from './clash.ts';
import { rerollDice } from './dice.ts';
import { logForActive } from './log.ts';
import { move } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { spendSpirit } from './spirit-pile.ts';
import type { Aid, Battle, Die, PublicState, State } from './state.ts';

/** Rerolls and changed or added symbols, from equipment, spirits, shards and machines alike. */

const aidOf = ({ battle }: PublicState, source: string): Aid =>
  defined(battle?.aids.find((aid) => aid.source === source));

const usingOf = ({ battle }: PublicState): NonNullable<Battle['using']> => defined(battle?.using);

function pickable(state: PublicState): number[] {
  const { aid, picked } = usingOf(state);
  return defined(state.battle).dice.flatMap((die, place) =>
    canPick(aid.trick, die) && !picked.includes(place) ? place : [],
  );
}

/** Dice to reroll are all picked first, and then rolled together. */
export function finishTrick(state: State): State {
  const { aid, picked } = usingOf(state);
  const rolls = aid.trick.kind === 'reroll';
  const [dice, next] = rerollDice(state, defined(state.battle).dice, rolls ? picked : []);
  const faces = picked.map((place) => nth(dice, place).face);
  const event = { type: rolls ? 'rerolled' : 'changed', faces } as const;
  const marks = rolls ? REVEALS : undefined;
  return logForActive(withBattle(next, { dice, using: null }), aid.rule, event, marks);
}

export function useTrick(state: State, { source }: MoveOf<'use'>): State {
  const [aid, { aids, added }] = [aidOf(state, source), defined(state.battle)];
  const used = aid.spirit
    ? spendSpirit(state, aid.spirit, aid.rule)
    : logForActive(state, aid.rule, { type: 'used', item: source });
  const effect =
    aid.trick.kind === 'add'
      ? { added: [...added, ...(aid.trick.symbols ?? [])] }
      : { using: { aid, picked: [] } };
  return withBattle(used, { aids: aids.filter((each) => each !== aid), ...effect });
}

export function pickDie(state: State, { die, face }: MoveOf<'pick'>): State {
  const [{ aid, picked }, { dice }] = [usingOf(state), defined(state.battle)];
  const turned: readonly Die[] =
    aid.trick.kind === 'reroll'
      ? dice
      : replaced(dice, die, { ...nth(dice, die), face: face ?? 'blank' });
  return withBattle(state, { dice: turned, using: { aid, picked: [...picked, die] } });
}

export function allDicePicked(state: PublicState): boolean {
  const { aid, picked } = usingOf(state);
  return picked.length >= (aid.trick.count ?? 1) || pickable(state).length === 0;
}

export const trickMoves = {
  use: move(
    { source: v.string() },
    {
      candidates: ({ battle }) =>
        unique(defined(battle).aids.map(({ source }) => source)).map((source) => ({ source })),
      otherwise: () =>
        refuse(
          cite('avel-equipment-timing'),
          'Each trick works once a battle, and only against the right enemy.',
        ),
      check(state, { source }) {
        const { trick, rule } = aidOf(state, source);
        const useful =
          trick.kind === 'add' || defined(state.battle).dice.some((die) => canPick(trick, die));
        return useful ? undefined : refuse(rule, 'This roll has no die that it could work on.');
      },
    },
  ),
  pick: move(
    { die: v.number(), face: v.optional(v.picklist(['attack', 'defence'])) },
    {
      candidates: (state) =>
        pickable(state).flatMap((die): { die: number; face?: 'attack' | 'defence' }[] =>
          usingOf(state).aid.trick.kind === 'change'
            ? [
                { die, face: 'attack' },
                { die, face: 'defence' },
              ]
            : [{ die }],
        ),
      otherwise: (state) =>
        refuse(usingOf(state).aid.rule, 'This trick does not work on that die.'),
    },
  ),
  done: move({
    blocked: (state) =>
      usingOf(state).picked.length > 0
        ? undefined
        : refuse(usingOf(state).aid.rule, 'Pick a die first.'),
  }),
};
