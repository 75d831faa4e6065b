import { pick } from 'es-toolkit/object';
import type { Viewer } from '#machines/core/game.ts';
import { byWorld, type Treasure, type World } from './pieces.ts';
import type { PublicState, State } from './state.ts';
import type { Phase } from './statechart.ts';

export interface View extends PublicState {
  readonly phase: Phase;
  /** The card in each holder that the viewer has ever seen inside. */
  readonly cards: Readonly<Record<World, Treasure | null>>;
  readonly deckSize: number;
}

// prettier-ignore
const PUBLIC = [
  'components', 'quick', 'open', 'king', 'bridge', 'adventurers', 'active', 'guarded', 'lost',
  'banished', 'die', 'leg', 'entering', 'trial', 'asked', 'winner', 'options',
] as const;

export function view(state: State, phase: Phase, viewer: Viewer): View {
  const knows = (holder: World): boolean =>
    state.shown.includes(holder) || (viewer !== null && state.seenBy[holder].includes(viewer));
  return {
    ...pick(state, PUBLIC),
    phase,
    cards: byWorld((holder) => (knows(holder) ? state.hidden[holder] : null)),
    deckSize: state.deck.length,
  };
}
