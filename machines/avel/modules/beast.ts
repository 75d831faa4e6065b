import { cite } from '#machines/core/rule-id.ts';
import { craterOf, forPlayers } from '../lookups.ts';
import { CASTLE, COLOURS } from '../pieces.ts';
import type { Enemy, PublicState } from '../state.ts';
import type { Quest } from './module.ts';

export function theBeast(state: PublicState): Enemy {
  const { toughness, black, purple } = state.components.beast;
  return {
    id: -1,
    name: 'Beast',
    kind: 'beast',
    colours: COLOURS,
    toughness: forPlayers(state, toughness),
    damage: 0,
    black,
    purple,
    penalty: null,
    tile: craterOf(state),
    goal: CASTLE,
  };
}

export const beast: Quest = {
  rules: {
    goal: cite('avel-goal'),
    setup: cite('avel-setup-map'),
    round: cite('avel-march'),
    bossMove: cite('avel-march'),
    battle: cite('avel-beast-dice'),
    sharedTile: cite('avel-battle'),
    traps: cite('avel-trap-damage'),
    walls: cite('avel-walls'),
    victory: cite('avel-goal'),
    defeat: cite('avel-defeat'),
  },
  hasCrater: true,
  bosses: { rule: cite('avel-black-moon'), figures: (state) => [theBeast(state)] },
};
