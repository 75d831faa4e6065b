import type { Seat } from '#machines/core/game.ts';
import { replaced } from '#machines/core/lists.ts';
import { heroOf } from './lookups.ts';
import type { Enemy, Hero, Hidden, State, Task } from './state.ts';

/** The small changes of state from which the rules are built. */

export const withHero = (state: State, seat: Seat, change: Partial<Hero>): State => ({
  ...state,
  heroes: replaced(state.heroes, seat, { ...heroOf(state, seat), ...change }),
});

export const withActiveHero = (state: State, change: Partial<Hero>): State =>
  withHero(state, state.active, change);

export const withEnemy = (state: State, id: number, change: Partial<Enemy>): State => ({
  ...state,
  enemies: state.enemies.map((enemy) => (enemy.id === id ? { ...enemy, ...change } : enemy)),
});

export const withHidden = (state: State, change: Partial<Hidden>): State => ({
  ...state,
  hidden: { ...state.hidden, ...change },
});

export const withTasks = (state: State, ...tasks: Task[]): State => ({
  ...state,
  debts: [...state.debts, ...tasks],
});

export const withTaskDone = (state: State): State => ({ ...state, debts: state.debts.slice(1) });
