import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { withEnemy } from './changes.ts';
import { attacksIn, rollDice } from './dice.ts';
import { distance, stepsToward } from './geography.ts';
import { enemyOf, isBoss, landOf } from './lookups.ts';
import { questOf } from './modules/index.ts';
import { strike } from './monsters.ts';
import { atEnemies, enemyField, move, tileField, toTiles } from './move-parts.ts';
import { CASTLE } from './pieces.ts';
import type { Enemy, PublicState, State } from './state.ts';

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
  const next = { ...state, march: { waiting, entered: [] } };
  return logged(next, questOf(state).rules.round, { type: 'march' });
}

const marcher = (state: PublicState): Enemy => enemyOf(state, nth(defined(state.march).waiting, 0));

export function routes(state: PublicState): number[] {
  const enemy = marcher(state);
  return (
    (isBoss(enemy) && questOf(state).routes?.(state, enemy)) ||
    stepsToward(landOf(state), enemy.tile, enemy.goal)
  );
}

function stepRule(state: PublicState, arrives = false): RuleId {
  const quest = questOf(state);
  return isBoss(marcher(state))
    ? (quest.stepRule?.(state, arrives) ?? quest.rules.bossMove)
    : cite('avel-march');
}

export function meetsWalls(state: PublicState): boolean {
  return state.walls > 0 && marcher(state).goal === CASTLE && routes(state).includes(CASTLE);
}

/** A monster breaks one wall, and a boss all of them. */
export function breakWalls(state: State): State {
  const enemy = marcher(state);
  const amount = isBoss(enemy) ? state.walls : 1;
  const event = { type: 'wallsBroken', enemy: enemy.name, amount } as const;
  return logged({ ...state, walls: state.walls - amount }, questOf(state).rules.walls, event);
}

export function step(state: State, tile = nth(routes(state), 0)): State {
  const [enemy, { waiting, entered }] = [marcher(state), defined(state.march)];
  const march = { waiting, entered: isBoss(enemy) ? [...entered, enemy.id] : entered };
  return logged(
    withEnemy({ ...state, march }, enemy.id, { tile }),
    stepRule(state, tile === enemy.goal),
    { type: 'marched', enemy: enemy.name, tile: defined(state.tiles[tile]) },
  );
}

export function entersCastle(state: PublicState): boolean {
  const { tile, goal } = marcher(state);
  return tile === CASTLE && goal === CASTLE;
}

export const thiefEscapes = (state: PublicState): boolean =>
  marcher(state).tile === landOf(state).half;

export function endStep(state: State): State {
  const { waiting, entered } = defined(state.march);
  return { ...state, march: { waiting: waiting.slice(1), entered } };
}

/** The bosses that have just stepped onto the first trap that is still to fire. */
export function bossesOnTrap(state: PublicState): Enemy[] {
  const entered = state.enemies.filter(({ id }) => state.march?.entered.includes(id));
  const trap = state.traps.find(({ tile }) => entered.some((boss) => boss.tile === tile));
  return entered.filter(({ tile }) => tile === trap?.tile);
}

export const trapDamage = ({ bonus }: { bonus: number }, attacks: number): number =>
  attacks + bonus;

export function springTrap(state: State, boss = nth(bossesOnTrap(state), 0)): State {
  const set = defined(state.traps.find(({ tile }) => tile === boss.tile));
  const trap = nth(state.components.traps, set.trap);
  const traps = state.traps.filter((each) => each !== set);
  const [rolled, next] = rollDice({ ...state, traps }, trap.dice);
  return strike(
    next,
    boss,
    trapDamage(trap, attacksIn(rolled)),
    'trap',
    questOf(state).rules.traps,
  );
}

export const marchMoves = {
  route: move(tileField, {
    candidates: (state) => toTiles(routes(state)),
    otherwise(state, { tile }) {
      const enemy = marcher(state);
      const isShortest = stepsToward(landOf(state), enemy.tile, enemy.goal).includes(tile);
      return refuse(
        stepRule(state),
        isShortest
          ? 'They must keep to different tiles where they can.'
          : `The ${enemy.name} takes one step along a shortest route.`,
      );
    },
  }),
  snare: move(enemyField, {
    candidates: (state) => atEnemies(bossesOnTrap(state)),
    otherwise: (state) =>
      refuse(questOf(state).rules.traps, 'Choose one of the bosses that stepped on this trap.'),
  }),
};
