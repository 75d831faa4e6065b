import { defined } from '#machines/core/defined.ts';
import { cite } from '#machines/core/rule-id.ts';
import { lookUp } from './dice.ts';
import { forPlayers } from './lookups.ts';
import { questOf } from './modules/index.ts';
import { arrive, explore, spawn } from './monsters.ts';
import type { State } from './state.ts';

export const revealMap = (state: State): State =>
  state.tiles.reduce((next, _, tile) => explore(next, tile, cite('avel-black-moon-lairs')), state);

export function landCraterMonsters(state: State): State {
  const { monsters, landing } = state.components.craters[state.choice.difficulty];
  return forPlayers(state, monsters).reduce((before, size) => {
    const [kind, next] = lookUp(before, 'black', landing);
    return spawn(next, size, next.tiles.indexOf(kind), cite('avel-crater-monsters'));
  }, state);
}

export function placeBosses(state: State): State {
  const { figures, rule } = defined(questOf(state).bosses);
  return figures(state).reduce((next, boss) => arrive(next, boss, rule), state);
}
