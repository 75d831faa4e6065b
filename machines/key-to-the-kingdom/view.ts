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

export function view(state: State, phase: Phase, viewer: Viewer): View {
  const knows = (holder: World): boolean =>
    state.shown.includes(holder) || (viewer !== null && state.seenBy[holder].includes(viewer));
  return {
    phase,
    components: state.components,
    quick: state.quick,
    open: state.open,
    king: state.king,
    bridge: state.bridge,
    adventurers: state.adventurers,
    active: state.active,
    guarded: state.guarded,
    lost: state.lost,
    banished: state.banished,
    die: state.die,
    leg: state.leg,
    entering: state.entering,
    trial: state.trial,
    asked: state.asked,
    winner: state.winner,
    cards: byWorld((holder) => (knows(holder) ? state.hidden[holder] : null)),
    deckSize: state.deck.length,
  };
}
