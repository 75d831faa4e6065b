import type { Seat } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { FACE_UP, SEATS, STARS_TO_ACTIVATE, type Face } from './components.ts';
import { sideOf, SIDES, type BySide, type Card, type Place, type Side } from './state.ts';
import type { Site, PublicState } from './state.ts';

export type Spot =
  | { readonly kind: 'card'; readonly side: Side; readonly slot: number }
  | { readonly kind: 'home'; readonly side: Side; readonly owner: Seat }
  | { readonly kind: 'dragon'; readonly side: Side };

const row = (side: Side): Place[] => range(FACE_UP).map((slot): Place => `${side}-${slot}`);

export const ROWS: BySide<readonly Place[]> = { heroes: row('heroes'), sorcerer: row('sorcerer') };
const HOMES = range(SEATS.max).map((seat): Place => `home-${seat}`);

const SPOTS = new Map<Place, Spot>([['dragon', { kind: 'dragon', side: 'heroes' }]]);
for (const side of SIDES) {
  ROWS[side].forEach((place, slot) => SPOTS.set(place, { kind: 'card', side, slot }));
}
HOMES.forEach((place, owner) => SPOTS.set(place, { kind: 'home', side: sideOf(owner), owner }));

export const EVERY_PLACE = /* @__PURE__ */ Array.from(SPOTS, ([place]) => place);

/** Each side's cards and tiles, by the number of seats that have a Knapsack or the Coffer. */
const PLACES = range(SEATS.max + 1).map((seats): BySide<Place[]> => {
  const homes = HOMES.slice(0, seats);
  return {
    heroes: [...ROWS.heroes, 'dragon', ...homes.slice(1)],
    sorcerer: [...ROWS.sorcerer, ...homes.slice(0, 1)],
  };
});

const stars = (amount: number): Face[] => Array<Face>(amount).fill('star');
const HOME_SPACES = stars(STARS_TO_ACTIVATE);

/** A seat's Knapsack or Coffer. */
export const homeOf = (seat: Seat): Place => nth(HOMES, seat);

export function spotOf(place: Place): Spot {
  const spot = SPOTS.get(place);
  if (!spot) throw new RangeError(`There is no card or tile "${place}"`);
  return spot;
}

/** The cards and tiles that a side may use. */
export function placesOf({ players, withFamiliars }: PublicState, side: Side): readonly Place[] {
  return nth(PLACES, withFamiliars ? players.length : 0)[side];
}

export function cardAt(state: PublicState, place: Place): Card | null {
  const spot = spotOf(place);
  return spot.kind === 'card' ? nth(state.rows[spot.side], spot.slot) : null;
}

export const siteOf = (state: PublicState, place: Place): Site => ({
  place,
  card: cardAt(state, place),
});

export function spacesAt(state: PublicState, place: Place): readonly Face[] {
  if (place === 'dragon') return stars(state.components.dragonStars);
  return cardAt(state, place)?.needs ?? HOME_SPACES;
}

/** What each space shows, or `null` where it is covered. */
export function openSpaces(state: PublicState, place: Place): (Face | null)[] {
  const open: (Face | null)[] = spacesAt(state, place).slice();
  for (const { location, pieces } of state.players) {
    if (location !== place) continue;
    for (const { space } of pieces) if (space !== null) open[space] = null;
  }
  return open;
}

/** What the uncovered spaces show. */
export function wanted(state: PublicState, place: Place): Face[] {
  return openSpaces(state, place).filter((face) => face !== null);
}

/** The seats whose colours are on a card or tile. */
export function seatsAt({ players }: PublicState, place: Place): Seat[] {
  const seats: Seat[] = [];
  players.forEach(({ location }, seat) => location === place && seats.push(seat));
  return seats;
}

export function underDragon({ dragon }: PublicState): Place | undefined {
  return dragon > 0 ? ROWS.heroes[dragon - 1] : undefined;
}
