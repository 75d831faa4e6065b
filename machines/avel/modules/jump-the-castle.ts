import { unique } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { colourOf, raiseTrio, revealMap } from '../black-moon.ts';
import { ending } from '../changes.ts';
import { stepsToward } from '../geography.ts';
import { CASTLE, LEFT, MARKET, RIGHT } from '../pieces.ts';
import type { Enemy, Table } from '../state.ts';
import { isBoss, landOf, present } from '../table.ts';
import type { Quest } from './module.ts';

const FIRST_STEP = { brown: LEFT, blue: MARKET, green: RIGHT };

const isFirstMove = ({ night }: Table): boolean => night === 1;

/** The shortest steps that leave the thieves on as many different tiles as they can be. */
function routes(table: Table, thief: Enemy): number[] {
  if (isFirstMove(table)) return [FIRST_STEP[colourOf(thief)]];
  const ends = ({ id, tile, goal }: Enemy): number[] =>
    present(table.march).waiting.includes(id) ? stepsToward(landOf(table), tile, goal) : [tile];
  const spread = (taken: number[], [next, ...rest]: Enemy[]): number =>
    next
      ? Math.max(...ends(next).map((tile) => spread([...taken, tile], rest)))
      : unique(taken).length;
  const others = table.enemies.filter((enemy) => isBoss(enemy) && enemy.id !== thief.id);
  const widest = spread([], [thief, ...others]);
  return ends(thief).filter((tile) => spread([tile], others) === widest);
}

export const jumpTheCastle: Quest = {
  rules: {
    goal: cite('avel-jump'),
    setup: cite('avel-jump-setup'),
    round: cite('avel-jump-round'),
    bossMove: cite('avel-amphioze-move'),
    battle: cite('avel-amphioze-battle'),
    sharedTile: cite('avel-amphioze-shared-tile'),
    traps: cite('avel-jump-traps'),
    walls: cite('avel-jump-walls'),
    victory: cite('avel-jump-victory'),
    defeat: cite('avel-jump-defeat'),
  },
  keepOut: refuse(cite('avel-amphioze-lair'), 'No hero may enter the amphiozes’ lair.'),
  nightfall: (state) =>
    raiseTrio(
      revealMap(state),
      state.components.amphiozes,
      (colour) => ({
        name: `${colour} amphioze`,
        kind: 'amphioze',
        tile: CASTLE,
        goal: present(landOf(state).half),
      }),
      cite('avel-amphiozes-appear'),
    ),
  routes,
  stepRule: (table) =>
    isFirstMove(table) ? cite('avel-amphioze-first-move') : cite('avel-amphioze-move'),
  reachesGoal: (state) => ending(state, cite('avel-jump-defeat'), 'escape'),
};
