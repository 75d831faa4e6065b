import type { Seat } from '#machines/core/game.ts';
import type { BySide, PublicState, RoundResult, State } from './state.ts';
import type { Phase } from './statechart.ts';

/** The only secret is the order of the decks, so every seat has the same view. */
export interface View extends PublicState {
  readonly phase: Phase;
  /** Cards left in each deck. */
  readonly left: BySide<number>;
  readonly rounds: readonly RoundResult[];
  /** `null` in real time. */
  readonly turn: Seat | null;
}

export function view(state: State, phase: Phase): View {
  const { components, withFamiliars, players, rows, dragon, decks, rounds, turn } = state;
  return {
    phase,
    components,
    withFamiliars,
    ...(state.rollsFirst && { rollsFirst: true }),
    players,
    rows,
    dragon,
    left: { heroes: decks.heroes.length, sorcerer: decks.sorcerer.length },
    rounds,
    turn,
  };
}
