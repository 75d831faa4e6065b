import type { Seat } from '#machines/core/game.ts';
import { count, nth, range, sum } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { ADVENTURES, type Adventure, type Components } from './components.ts';
import { logForActive } from './log.ts';
import { layOut } from './setup.ts';
import type { PublicState, Haul, State } from './state.ts';

export function adventuresLeft({ hauls }: PublicState): Adventure[] {
  const played = hauls?.[0]?.map(({ adventure }) => adventure);
  return played ? ADVENTURES.filter((adventure) => !played.includes(adventure)) : [];
}

export function begin(state: State, adventure: Adventure): State {
  const { components, chance, active, hauls } = state;
  const fresh = layOut({ components, chance, seats: state.daredevils.length }, adventure);
  const rule = cite('patatrap-next-adventure');
  return logForActive({ ...fresh, active, hauls }, rule, { type: 'began', adventure }, REVEALS);
}

/** Writes down each player's cards and coins, and passes the start to the next seat. */
export function setAside(state: State): State {
  const { adventure, daredevils } = state;
  const latest = daredevils.map(({ cards, items }) => ({
    adventure,
    cards: cards.length,
    silver: count(items, 'silver'),
    gold: count(items, 'gold'),
  }));
  const hauls = latest.map((haul, seat) => [...(state.hauls?.[seat] ?? []), haul]);
  const active = nth(hauls, 0).length % daredevils.length;
  return latest.reduce<State>(
    (next, haul, seat) =>
      logged(next, cite('patatrap-great-adventure'), { type: 'setAside', seat, haul }),
    { ...state, hauls, active, roll: null },
  );
}

export function pointsFor({ adventures, coinPoints }: Components, haul: Haul): number {
  const coins = haul.silver * coinPoints.silver + haul.gold * coinPoints.gold;
  return haul.cards * adventures[haul.adventure].points + coins;
}

export function scores({ components, hauls }: PublicState): number[] {
  return (hauls ?? []).map((own) => sum(own.map((haul) => pointsFor(components, haul))));
}

export function leaders(state: PublicState): Seat[] {
  const points = scores(state);
  return range(points.length).filter((seat) => points[seat] === Math.max(...points));
}

export function tally(state: State): State {
  return scores(state).reduce(
    (next, points, seat) =>
      logged(next, cite('patatrap-scoring'), { type: 'scored', seat, points }),
    state,
  );
}
