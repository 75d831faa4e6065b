import type { Deal } from '#machines/core/game.ts';
import { expand } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { ITEMS, LOCATIONS, MONSTERS, PLACES, SHARED_CARDS, WEAKNESS } from './cards.ts';
import type { Card, KidName, Location, Monster, Place } from './cards.ts';
import { MONSTER_SEAT, type Components } from './components.ts';
import { withShuffledIn } from './decks.ts';
import { NO_DEFENCE, type State, type PublicState } from './state.ts';

/** The Monsters whose icons are on a location's panel. */
export function panelIcons({ locations }: Components, location: Location): Monster[] {
  return MONSTERS.filter((monster) => locations[location][WEAKNESS[monster]]);
}

/** Every luck card and weapon in the town. */
export function boxedItems({ locations }: Components): Card[] {
  return LOCATIONS.flatMap((location) => expand(ITEMS, locations[location]));
}

export function mirrorsIn({ dayStash, nightStash }: Components): number {
  return dayStash.mirror + nightStash.mirror;
}

export function setUp({ components, seats, chance }: Omit<Deal<Components>, 'variant'>): State {
  const cardsAt = (place: Place): Card[] =>
    place === 'treehouse'
      ? ['ambush']
      : [...expand(ITEMS, components.locations[place]), 'encounter'];
  const decks = PLACES.map((place) => [place, { cards: cardsAt(place), faceUp: 0 }]);
  const unshuffled: State = {
    components,
    chance,
    log: [],
    seats,
    monster: null,
    night: false,
    round: 0,
    kids: [],
    decks: Object.fromEntries(decks) as State['decks'],
    stash: expand(SHARED_CARDS, { ...components.dayStash, ladder: components.ladders }),
    borrowed: [],
    played: [],
    aims: 0,
    closed: null,
    clues: [],
    votes: [],
    discards: [],
    vanished: [],
    health: 0,
    defence: NO_DEFENCE,
  };
  const state = LOCATIONS.reduce((now, place) => withShuffledIn(now, place, []), unshuffled);
  const laidOut = logged(state, cite('lane-setup-locations'), { type: 'laidOut' });
  return logged(laidOut, cite('lane-panel-icons'), { type: 'marked' });
}

export function become(state: State, monster: Monster): State {
  const rule = cite('lane-setup-monster');
  const chosen = logged({ ...state, monster }, rule, { type: 'chose' });
  return logged(chosen, rule, { type: 'became', monster }, { seenBy: [MONSTER_SEAT] });
}

/** A lone Kid player picks twice. */
export function recruitingSeat({ kids, seats }: PublicState): number {
  return Math.min(kids.length + 1, seats - 1);
}

export function recruit(state: State, name: KidName): State {
  const { ages } = state.components;
  const seat = recruitingSeat(state);
  const kid = { name, seat, inventory: [], place: null, turn: 'waiting', tired: false } as const;
  const kids = [...state.kids, kid].sort((a, b) => ages[b.name] - ages[a.name]);
  const isSecond = state.kids.some((each) => each.seat === seat);
  const rule = isSecond ? cite('lane-two-players') : cite('lane-setup-kids');
  return logged({ ...state, kids }, rule, { type: 'recruited', kid: name, seat });
}

export function lineUp(state: State): State {
  const kids = state.kids.map(({ name }) => name);
  return logged(state, cite('lane-turn-order'), { type: 'ordered', kids });
}
