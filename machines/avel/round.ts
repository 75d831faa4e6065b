import { logged } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Components } from './components.ts';
import type { PublicState, State } from './state.ts';
import { startTurn } from './turn.ts';

type Space = Components['moon']['track'][number] | 'black';

export const moonSpace = ({ components, moon }: Pick<PublicState, 'components' | 'moon'>): Space =>
  components.moon.track[moon] ?? 'black';

export function advanceAstrolabe(state: State): State {
  const next = { ...state, moon: state.moon + 1 };
  return logged(next, cite('avel-coat-of-arms'), { type: 'moon', space: moonSpace(next) });
}

export const startRound = (state: State): State => startTurn({ ...state, fired: [] }, 0);
