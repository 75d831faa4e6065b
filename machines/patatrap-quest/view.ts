import type { Viewer } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { Item, Trapdoor } from './components.ts';
import type { PublicState, State } from './state.ts';
import type { Phase } from './statechart.ts';

export interface View extends PublicState {
  readonly phase: Phase;
  /** What a perfect memory holds: each trapdoor that has been opened, wherever it now is. */
  readonly remembered: readonly (Trapdoor | null)[];
  readonly deckSize: number;
  /** The top Boss Monster card, for a viewer who has seen it. */
  readonly topCard: Item | null;
}

export function view(state: State, phase: Phase, viewer: Viewer): View {
  return {
    phase,
    components: state.components,
    adventure: state.adventure,
    stairs: state.stairs,
    daredevils: state.daredevils,
    active: state.active,
    supply: state.supply,
    roll: state.roll,
    owed: state.owed,
    ghosts: state.ghosts,
    ruledOut: state.ruledOut,
    hauls: state.hauls,
    ...(state.options && { options: state.options }),
    remembered: state.seen.map((seen, space) => (seen ? nth(state.trapdoors, space) : null)),
    deckSize: state.deck.length,
    topCard: viewer !== null && state.sawTop.includes(viewer) ? nth(state.deck, 0) : null,
  };
}
