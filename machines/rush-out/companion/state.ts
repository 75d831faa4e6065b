import type { Party } from '#machines/core/companion/companion.ts';
import type { ChartState } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { hasFamiliars } from '../rounds.ts';
import type { Side } from '../state.ts';

export const MODES = ['training', 'scenario'] as const;
export type Mode = (typeof MODES)[number];

/** What a table can stop a race to have explained. */
export const TOPICS = ['spell', 'dragon', 'blocked', 'tile', 'familiarOff'] as const;
export type Topic = (typeof TOPICS)[number];

export interface State extends ChartState {
  readonly seats: number;
  readonly withFamiliars: boolean;
  readonly mode: Mode;
  readonly rounds: readonly { readonly side: Side }[];
  readonly topic: Topic;
}

// The base of the variant is only a way of playing on a screen. A real table always races.
export function setUp({ variant, seats }: Party): State {
  const withFamiliars = hasFamiliars(variant);
  return { log: [], seats, withFamiliars, mode: MODES[0], rounds: [], topic: TOPICS[0] };
}

export function withWins(state: State, side: Side, wins: number): State {
  const others = state.rounds.filter((round) => round.side !== side);
  return { ...state, rounds: [...others, ...range(wins).map(() => ({ side }))] };
}
