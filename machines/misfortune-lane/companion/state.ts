import type { Party } from '#machines/core/companion/companion.ts';
import type { ChartState, Seat } from '#machines/core/game.ts';
import { nth, range, replaced } from '#machines/core/lists.ts';
import { BOX } from '../box.ts';
import { MONSTERS, type Monster } from '../cards.ts';
import { DAY_ROUNDS, NIGHT_ROUNDS } from '../components.ts';
import { damageFromLuck, healthAfter } from '../confront.ts';
import { encountersFor } from '../nightfall.ts';
import { forKidCount, kidCount } from '../state.ts';

/** What a table can stop to have explained, before it carries on with the same step. */
// prettier-ignore
export const TOPICS = [
  'junk', 'sally', 'return', 'vanish', 'noTarget', 'hypnosis', 'emptyDeck', 'health',
] as const;

export type Topic = (typeof TOPICS)[number];

export interface Attack {
  readonly luck: number;
  /** Only those that match the Monster. */
  readonly weapons: number;
  /** The damage that cards and abilities add, or block if it is below zero. */
  readonly extra: number;
}

export interface State extends ChartState {
  readonly seats: number;
  /** Who plays each Kid, from the oldest Kid to the youngest. */
  readonly kids: readonly Seat[];
  /** The place in `kids` that is searching or, in setup, being asked for. */
  readonly kid: number;
  readonly night: boolean;
  readonly round: number;
  /** It means nothing until the Monster has shown itself. */
  readonly monster: Monster;
  /** The size of the treehouse deck at nightfall. */
  readonly treehouse: number;
  readonly health: number;
  /** What the last Confront dealt. */
  readonly damage: number;
  readonly topic: Topic;
}

// The rulebook prints both values that are taken from the box: health and the encounter table.
export function setUp({ seats }: Party): State {
  return {
    log: [],
    seats,
    // A lone Kid player has both Kids.
    kids: range(kidCount({ seats })).map((kid) => Math.min(kid + 1, seats - 1)),
    kid: 0,
    night: false,
    round: 0,
    monster: MONSTERS[0],
    treehouse: 1,
    health: forKidCount({ seats }, BOX.health),
    damage: 0,
    topic: TOPICS[0],
  };
}

export const encounters = (treehouse: number): number => encountersFor(BOX, treehouse);

export const roundsIn = ({ night }: State): number => (night ? NIGHT_ROUNDS : DAY_ROUNDS);

export const isLastRound = (state: State): boolean => state.round >= roundsIn(state);

export const isLastKid = ({ kid, kids }: State): boolean => kid >= kids.length - 1;

export const hasLoneKidPlayer = ({ kids, seats }: State): boolean => kids.length > seats - 1;

/** Gives a player this place in the order. Whoever had it takes that player's old place. */
export function withPlace(state: State, player: Seat, place: number): State {
  const { kids } = state;
  const vacated = replaced(kids, kids.indexOf(player), nth(kids, place));
  return { ...state, kids: replaced(vacated, place, player) };
}

function damageOf({ luck, weapons, extra }: Attack): number {
  return Math.max(0, damageFromLuck(luck) + weapons + extra);
}

export function confront(state: State, attack: Attack): State {
  const damage = damageOf(attack);
  return { ...state, damage, health: healthAfter(state, damage) };
}
