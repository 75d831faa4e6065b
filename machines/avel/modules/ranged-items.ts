import * as v from 'valibot';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withTaskDone, withTasks } from '../changes.ts';
import { attacksIn, rollDice } from '../dice.ts';
import { gearOf, holds } from '../gear.ts';
import { currentTask, enemyOf, heroOf, isBoss } from '../lookups.ts';
import { strike } from '../monsters.ts';
import { atEnemies, enemyField, move } from '../move-parts.ts';
import type { MoveOf } from '../moves.ts';
import { RANGED_ITEMS } from '../pieces.ts';
import { inRange, RANGED } from '../ranges.ts';
import type { State } from '../state.ts';

const RULES = { javelin: cite('avel-javelin'), ruby: cite('avel-ruby') };
const REACH = {
  javelin: 'The javelin strikes only a monster on an adjacent tile.',
  ruby: 'The ruby strikes only a monster 1 or 2 tiles away.',
};

export const readyShot = (state: State, { item }: MoveOf<'shoot'>): State =>
  withTasks(
    { ...state, ongoing: null, fired: [...state.fired, item] },
    { kind: 'aim', seat: state.active, item },
  );

export function shoot(state: State, { enemy }: MoveOf<'aim'>): State {
  const { item } = currentTask(state, 'aim');
  const [dice, next] = rollDice(withTaskDone(state), RANGED[item].dice);
  const { name } = gearOf(state.components, item);
  const amount = RANGED[item].bonus + attacksIn(dice);
  return strike(next, enemyOf(state, enemy), amount, name, RULES[item]);
}

export const rangedMoves = {
  shoot: move(
    { item: v.picklist(RANGED_ITEMS) },
    {
      candidates: (state) =>
        RANGED_ITEMS.filter((item) => holds(heroOf(state), item)).map((item) => ({ item })),
      otherwise: () => refuse(cite('avel-magical-equipment'), 'You do not have that item.'),
      check(state, { item }) {
        if (state.fired.includes(item))
          return refuse(RULES[item], `The ${item} has already been used this round.`);
        const near = state.enemies.filter((enemy) => inRange(state, item, enemy));
        if (near.length === 0) return refuse(RULES[item], REACH[item]);
        return near.every(isBoss)
          ? refuse(
              cite('avel-ranged-bosses'),
              `Only a boss is in range, and the ${item} cannot hurt one.`,
            )
          : undefined;
      },
    },
  ),
  aim: move(enemyField, {
    candidates: ({ enemies }) => atEnemies(enemies),
    check(state, move) {
      const [{ item }, enemy] = [currentTask(state, 'aim'), enemyOf(state, move.enemy)];
      if (isBoss(enemy))
        return refuse(cite('avel-ranged-bosses'), `The ${item} cannot hurt a boss.`);
      return inRange(state, item, enemy) ? undefined : refuse(RULES[item], REACH[item]);
    },
  }),
};
