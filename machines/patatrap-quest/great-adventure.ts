import type { Seat } from '#machines/core/game.ts';
import { count, nth, range, sum } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { ADVENTURES, type Adventure, type Components } from './components.ts';
import { logForActive } from './log.ts';
import { layOut } from './setup.ts';
import { hasOption, type PublicState, type Haul, type State } from './state.ts';

export function adventuresLeft({ hauls }: Pick<PublicState, 'hauls'>): Adventure[] {
  const played = hauls?.[0]?.map(({ adventure }) => adventure);
  return played ? ADVENTURES.filter((adventure) => !played.includes(adventure)) : [];
}

/** The tokens that this adventure is played with: the box's, less the coins set aside earlier. */
export function tokensInPlay(state: PublicState): Components['supply'] {
  const { components, adventure, hauls } = state;
  if (!hauls || !hasOption(state, 'coins-aside')) return components.supply;
  const earlier = hauls.flat().filter((haul) => haul.adventure !== adventure);
  const inPlay = (coin: 'silver' | 'gold'): number => {
    const left = components.supply[coin] - sum(earlier.map((haul) => haul[coin]));
    if (left > 0) return left;
    // A card that nobody can pay would stay on top for ever, so the coins are lent back.
    return components.adventures[adventure].cards[coin] ? components.supply[coin] : 0;
  };
  return { ...components.supply, silver: inPlay('silver'), gold: inPlay('gold') };
}

export function begin(state: State, adventure: Adventure): State {
  const { components, chance, active, hauls } = state;
  const fresh = layOut({ components, chance, seats: state.daredevils.length }, adventure);
  const next = { ...state, ...fresh, active, hauls };
  const rule = hasOption(state, 'same-starter')
    ? cite('patatrap-next-adventure')
    : cite('patatrap-house-start');
  return logForActive(
    { ...next, supply: tokensInPlay(next) },
    rule,
    { type: 'began', adventure },
    REVEALS,
  );
}

/** Who starts an adventure, after this many have been played, if `first` started the first. */
export function starter(
  state: Pick<PublicState, 'options'>,
  played: number,
  seats: number,
  first = 0,
): Seat {
  return hasOption(state, 'same-starter') ? first : (first + played) % seats;
}

/** Writes down each player's cards and coins, and gives the turn to whoever starts next. */
export function setAside(state: State): State {
  const { adventure, daredevils } = state;
  const latest = daredevils.map(({ cards, items }) => ({
    adventure,
    cards: cards.length,
    silver: count(items, 'silver'),
    gold: count(items, 'gold'),
  }));
  const hauls = latest.map((haul, seat) => [...(state.hauls?.[seat] ?? []), haul]);
  const active = starter(state, nth(hauls, 0).length, daredevils.length);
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

type Scored = Pick<PublicState, 'components' | 'hauls'>;

export function scores({ components, hauls }: Scored): number[] {
  return (hauls ?? []).map((own) => sum(own.map((haul) => pointsFor(components, haul))));
}

export function leaders(state: Scored): Seat[] {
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
