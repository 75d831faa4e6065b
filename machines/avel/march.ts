import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { ending, withEnemy } from './changes.ts';
import { attacksIn, rollDice } from './dice.ts';
import { distance, stepsToward } from './geography.ts';
import { questOf } from './modules/index.ts';
import { strike } from './monsters.ts';
import type { MoveRules } from './moves.ts';
import { CASTLE } from './pieces.ts';
import type { Enemy, State, Table } from './state.ts';
import { enemyOf, isBoss, landOf, present } from './table.ts';

/** Small monsters, then big ones, then the bosses from the nearest to their goal. */
export function beginMarch(state: State): State {
  const rank = (enemy: Enemy): number =>
    isBoss(enemy)
      ? 2 + distance(landOf(state), enemy.tile, enemy.goal)
      : Number(enemy.kind === 'big');
  const waiting = state.enemies
    .filter(({ tile, goal }) => tile !== goal)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id }) => id);
  return logged({ ...state, march: { waiting, entered: [] } }, questOf(state).rules.round, {
    type: 'march',
  });
}

const marcher = (table: Table): Enemy => enemyOf(table, nth(present(table.march).waiting, 0));

function routes(table: Table): number[] {
  const enemy = marcher(table);
  return (
    (isBoss(enemy) && questOf(table).routes?.(table, enemy)) ||
    stepsToward(landOf(table), enemy.tile, enemy.goal)
  );
}

function stepRule(table: Table, arrives = false): RuleId {
  const quest = questOf(table);
  return isBoss(marcher(table))
    ? (quest.stepRule?.(table, arrives) ?? quest.rules.bossMove)
    : cite('avel-march');
}

function step(state: State, tile: number): State {
  const [enemy, quest, { waiting, entered }] = [
    marcher(state),
    questOf(state),
    present(state.march),
  ];
  const storms = tile === CASTLE && enemy.goal === CASTLE;
  if (storms && state.walls > 0) {
    const amount = isBoss(enemy) ? state.walls : 1;
    const held = {
      ...state,
      walls: state.walls - amount,
      march: { waiting: waiting.slice(1), entered },
    };
    return logged(held, quest.rules.walls, { type: 'wallsBroken', enemy: enemy.name, amount });
  }
  const march = {
    waiting: waiting.slice(1),
    entered: isBoss(enemy) ? [...entered, enemy.id] : entered,
  };
  const moved = logged(
    withEnemy({ ...state, march }, enemy.id, { tile }),
    stepRule(state, tile === enemy.goal),
    { type: 'marched', enemy: enemy.name, tile: present(state.tiles[tile]) },
  );
  if (storms) return ending(moved, quest.rules.defeat, 'castle');
  return (tile === enemy.goal && quest.reachesGoal?.(moved)) || moved;
}

export const isMarching = ({ march }: Table): boolean => !!march?.waiting.length;

/** Moves enemies until one has a choice of routes. */
export function marchOn(state: State): State {
  if (state.outcome || !isMarching(state)) return state;
  const ways = routes(state);
  return ways.length > 1 ? state : marchOn(step(state, nth(ways, 0)));
}

/** The bosses that have just stepped onto the first trap that is still to fire. */
export function snared(table: Table): Enemy[] {
  const entered = table.enemies.filter(({ id }) => table.march?.entered.includes(id));
  const trap = table.traps.find(({ tile }) => entered.some((boss) => boss.tile === tile));
  return entered.filter(({ tile }) => tile === trap?.tile);
}

function spring(state: State, boss: Enemy): State {
  const set = present(state.traps.find(({ tile }) => tile === boss.tile));
  const { dice, bonus } = nth(state.components.traps, set.trap);
  const [rolled, next] = rollDice(
    { ...state, traps: state.traps.filter((trap) => trap !== set) },
    dice,
  );
  return strike(next, boss, attacksIn(rolled) + bonus, 'trap', questOf(state).rules.traps);
}

/** Fires traps until one has a choice of victims. */
export function springTraps(state: State): State {
  const [boss, ...others] = snared(state);
  return !boss || others.length > 0 ? state : springTraps(spring(state, boss));
}

export function endMarch(state: State): State {
  const next = { ...state, march: null, night: state.night + 1 };
  return questOf(state).afterMarch?.(next) ?? next;
}

export const marchMoves: MoveRules<'route' | 'snare'> = {
  route: {
    offers: (table) => routes(table).map((tile) => ({ type: 'route', tile })),
    stray(table, { tile }) {
      const enemy = marcher(table);
      const isShortest = stepsToward(landOf(table), enemy.tile, enemy.goal).includes(tile);
      return refuse(
        stepRule(table),
        isShortest
          ? 'They must keep to different tiles where they can.'
          : `The ${enemy.name} takes one step along a shortest route.`,
      );
    },
    apply: (state, { tile }) => step(state, tile),
  },
  snare: {
    offers: (table) => snared(table).map(({ id }) => ({ type: 'snare', enemy: id })),
    stray: (table) =>
      refuse(questOf(table).rules.traps, 'Choose one of the bosses that stepped on this trap.'),
    apply: (state, { enemy }) => spring(state, enemyOf(state, enemy)),
  },
};
