import { nth } from '#machines/core/lists.ts';
import { plural } from '#machines/core/words.ts';
import { distance } from './geography.ts';
import { landOf } from './lookups.ts';
import { CASTLE } from './pieces.ts';
import type { Enemy, PublicState } from './state.ts';

/** The ends of round before this enemy loses the heroes the game, if no wall is in its way. */
export function roundsBefore(state: PublicState, enemy: Enemy): number {
  const steps = distance(landOf(state), enemy.tile, enemy.goal);
  const machine = enemy.kind === 'dugbeetle' && state.machines?.[nth(enemy.colours, 0)];
  return machine ? Math.max(0, steps - 1) + machine.level : steps;
}

/** Whether the walls can hold everything that gets to them this round. */
function wallsHold(state: PublicState): boolean {
  return (
    state.enemies.filter((enemy) => enemy.goal === CASTLE && roundsBefore(state, enemy) === 1)
      .length <= state.walls
  );
}

/** Whether this enemy wins the game at the end of this round. */
export const isFatal = (state: PublicState, enemy: Enemy): boolean =>
  state.night > 0 &&
  roundsBefore(state, enemy) === 1 &&
  (enemy.goal !== CASTLE || !wallsHold(state));

const BOSS_AIMS: Partial<Record<Enemy['kind'], string>> = {
  amphioze: 'escapes',
  dugbeetle: 'wrecks its machine',
};

export function warning(state: PublicState, enemy: Enemy): string {
  const aim =
    BOSS_AIMS[enemy.kind] ?? (state.walls > 0 ? 'reaches the walls' : 'reaches the castle');
  const rounds = roundsBefore(state, enemy);
  return `${aim} ${rounds === 1 ? 'when this round ends' : `in ${plural(rounds, 'round')}`}`;
}
