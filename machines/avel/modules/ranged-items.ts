import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { owing, settled } from '../changes.ts';
import { attacksIn, rollDice } from '../dice.ts';
import { gearOf, holds } from '../gear.ts';
import { strike } from '../monsters.ts';
import type { MoveRules } from '../moves.ts';
import { inRange, RANGED } from '../ranges.ts';
import { debtOf, enemyOf, heroOf, isBoss } from '../table.ts';

const RULES = { javelin: cite('avel-javelin'), ruby: cite('avel-ruby') };
const REACH = {
  javelin: 'The javelin strikes only a monster on an adjacent tile.',
  ruby: 'The ruby strikes only a monster 1 or 2 tiles away.',
};

export const rangedMoves: MoveRules<'shoot' | 'aim'> = {
  shoot: {
    offers: (table) =>
      (['javelin', 'ruby'] as const)
        .filter((item) => holds(heroOf(table), item))
        .map((item) => ({ type: 'shoot', item })),
    stray: () => refuse(cite('avel-magical-equipment'), 'You do not have that item.'),
    check(table, { item }) {
      if (table.fired.includes(item))
        return refuse(RULES[item], `The ${item} has already been used this round.`);
      const near = table.enemies.filter((enemy) => inRange(table, item, enemy));
      if (near.length === 0) return refuse(RULES[item], REACH[item]);
      return near.every(isBoss)
        ? refuse(
            cite('avel-ranged-bosses'),
            `Only a boss is in range, and the ${item} cannot hurt one.`,
          )
        : undefined;
    },
    apply: (state, { item }) =>
      owing(
        { ...state, ongoing: null, fired: [...state.fired, item] },
        { kind: 'aim', seat: state.active, item },
      ),
  },
  aim: {
    offers: ({ enemies }) => enemies.map(({ id }) => ({ type: 'aim', enemy: id })),
    check(table, move) {
      const [{ item }, enemy] = [debtOf(table, 'aim'), enemyOf(table, move.enemy)];
      if (isBoss(enemy))
        return refuse(cite('avel-ranged-bosses'), `The ${item} cannot hurt a boss.`);
      return inRange(table, item, enemy) ? undefined : refuse(RULES[item], REACH[item]);
    },
    apply(state, { enemy }) {
      const { item } = debtOf(state, 'aim');
      const [dice, next] = rollDice(settled(state), RANGED[item].dice);
      return strike(
        next,
        enemyOf(state, enemy),
        RANGED[item].sure + attacksIn(dice),
        gearOf(state.components, item).name,
        RULES[item],
      );
    },
  },
};
