import { defined } from '#machines/core/defined.ts';
import { unique } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { stepsToward } from '../geography.ts';
import { colourOf, isBoss, landOf } from '../lookups.ts';
import { bossTrio } from '../monsters.ts';
import { CASTLE, LEFT, MARKET, RIGHT } from '../pieces.ts';
import type { Enemy, PublicState } from '../state.ts';
import type { Quest } from './module.ts';

const FIRST_STEP = { brown: LEFT, blue: MARKET, green: RIGHT };

const isFirstMove = ({ night }: PublicState): boolean => night === 1;

/** The shortest steps that leave the thieves on as many different tiles as they can be. */
function routes(state: PublicState, thief: Enemy): number[] {
  if (isFirstMove(state)) return [FIRST_STEP[colourOf(thief)]];
  const ends = ({ id, tile, goal }: Enemy): number[] =>
    defined(state.march).waiting.includes(id) ? stepsToward(landOf(state), tile, goal) : [tile];
  const spread = (taken: number[], [next, ...rest]: Enemy[]): number =>
    next
      ? Math.max(...ends(next).map((tile) => spread([...taken, tile], rest)))
      : unique(taken).length;
  const others = state.enemies.filter((enemy) => isBoss(enemy) && enemy.id !== thief.id);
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
  bosses: {
    rule: cite('avel-amphiozes-appear'),
    figures: (state) => bossTrio(state, 'amphioze', CASTLE, () => defined(landOf(state).half)),
  },
  routes,
  stepRule: (state) =>
    isFirstMove(state) ? cite('avel-amphioze-first-move') : cite('avel-amphioze-move'),
};
