import { defined } from '#machines/core/defined.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { logForActive } from './log.ts';
import { QUICK_WIN, START, THROWS_TO_FLEE } from './pieces.ts';
import { withAdventurer, current, rivals, type Adventurer, type State } from './state.ts';
import { banishCobra, cardsOf, isWinningPair, withShown } from './treasure.ts';

const ESCAPED = { place: START, fate: 'safe', misses: null, throwsLeft: null } as const;

export function winsAtStart(state: State): boolean {
  const cards = cardsOf(state);
  return isWinningPair(cards) && !cards.includes('cobra');
}

/** Whether an 8 on this throw would win for someone with the right cards. */
export function eightCounts(
  { quick, winner, options }: Pick<State, 'quick' | 'winner' | 'options'>,
  opensTurn: boolean,
): boolean {
  return quick && winner === null && (opensTurn || !!options?.includes('any-eight'));
}

/** Who has just won the quick game with an 8. It may be a rival, since a fold makes them throw. */
export function magicWinner(state: State): Seat | undefined {
  return state.log.find(({ event }) => {
    const face = event.type === 'tried' ? event.trial.faces.at(-1) : 'face' in event && event.face;
    const counts = eightCounts(state, 'leg' in event && event.leg === 'turn');
    return counts && face === QUICK_WIN && isWinningPair(cardsOf(state, event.seat));
  })?.event.seat;
}

export function winByMagic(state: State): State {
  return win({ ...state, active: defined(magicWinner(state)), die: QUICK_WIN, trial: null }, true);
}

export function win(state: State, byMagic: boolean): State {
  const noCobra = banishCobra(state, cite('key-quick-cobra'));
  const shown = withShown(noCobra, current(noCobra).holders);
  const out = withAdventurer({ ...shown, winner: state.active }, ESCAPED);
  const rule = byMagic ? cite('key-quick') : cite('key-win');
  return logForActive(out, rule, { type: 'won', cards: cardsOf(noCobra), byMagic }, REVEALS);
}

export function bring(state: State, companion: Seat): State {
  const out = withAdventurer(state, ESCAPED, companion);
  return logForActive(out, cite('key-quick-companion'), { type: 'brought', companion });
}

/** Failing to win with two holders tells everyone something, so it counts as a reveal. */
export function arriveWithoutWinning(state: State): State {
  const marks = current(state).holders.length > 1 ? REVEALS : {};
  return logForActive(state, cite('key-start-early'), { type: 'cameEarly' }, marks);
}

export function flee(state: State, seat = state.active): State {
  const out = withAdventurer(state, ESCAPED, seat);
  return logForActive(out, cite('key-flee-no-win'), { type: 'fled', seat });
}

export function beginFlight(state: State): State {
  return rivals(state).reduce((next, seat) => {
    if (nth(next.adventurers, seat).place === START) return flee(next, seat);
    const counted = withAdventurer(next, { throwsLeft: THROWS_TO_FLEE }, seat);
    return logForActive(counted, cite('key-flee'), { type: 'mustFlee', seat });
  }, state);
}

export function isOutOfThrows({
  fate,
  throwsLeft,
}: Pick<Adventurer, 'fate' | 'throwsLeft'>): boolean {
  return fate === 'inside' && throwsLeft === 0;
}

export function lockIn(state: State): State {
  if (state.winner === null) return state;
  return state.adventurers.reduce((next, adventurer, seat) => {
    if (!isOutOfThrows(adventurer)) return next;
    const locked = withAdventurer(next, { fate: 'locked', misses: null }, seat);
    return logForActive(locked, cite('key-flee-throws'), { type: 'lockedIn', seat });
  }, state);
}
