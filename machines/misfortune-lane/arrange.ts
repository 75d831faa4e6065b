import { mapValues } from 'es-toolkit/object';
import { makeChance } from '#machines/core/chance.ts';
import { count, nth, withoutOne } from '#machines/core/lists.ts';
import { ImpossibleTable } from '#machines/core/scene.ts';
import type { Position } from '#machines/core/statechart.ts';
import { BOX } from './box.ts';
import { isItem, isJunk, LOCATIONS } from './cards.ts';
import type { Card, Cards, KidName, Location, Monster, MonsterCard } from './cards.ts';
import { MONSTER_SEAT, type Components } from './components.ts';
import { fullHealth } from './confront.ts';
import { brokenCounts } from './invariants.ts';
import { nightStash } from './nightfall.ts';
import { mirrorsIn, setUp } from './setup.ts';
import { inventories, NO_DEFENCE } from './state.ts';
import type { Clue, Deck, Defence, Kid, State } from './state.ts';
import { chart, hasReached, playsLeft, type Phase } from './statechart.ts';

/** The parts of a table that matter to a widget, a lesson or a test. The rest is dealt as usual. */
export interface Arrangement {
  readonly at: Phase;
  readonly components?: Components;
  readonly monster?: Monster;
  /** Each has a seat of their own, in this order. */
  readonly kids: readonly (Partial<Kid> & { readonly name: KidName })[];
  readonly round?: number;
  /** The first cards of a town deck. Ladders and mirrors lie face up. */
  readonly tops?: Partial<Record<Location, Cards>>;
  /** The treehouse deck, top first. The Ambush goes last, unless it is listed or discarded. */
  readonly treehouse?: Cards;
  readonly discards?: Cards;
  readonly stash?: readonly MonsterCard[];
  /** The card being aimed, and how many targets it has left. */
  readonly aiming?: { readonly card: MonsterCard; readonly aims: number };
  readonly clues?: readonly Clue[];
  readonly health?: number;
  readonly defence?: Partial<Defence>;
  readonly seed?: number;
}

type Dealt = Pick<State, 'decks' | 'borrowed'>;

function dealDecks(dealt: State, table: Arrangement, kids: readonly Kid[]): Dealt {
  const { tops = {}, treehouse = [], discards = [] } = table;
  const left = mapValues(dealt.decks, ({ cards }) => cards);
  const borrowed: Card[] = [];
  const withdraw = (card: Card, home?: Location): void => {
    if (!isItem(card)) return;
    const source = (home ? [home] : LOCATIONS).find((each) => left[each].includes(card));
    if (source) left[source] = withoutOne(left[source], card);
    else borrowed.push(card);
  };
  for (const location of LOCATIONS) {
    for (const card of tops[location] ?? []) {
      if (card === 'encounter') left[location] = withoutOne(left[location], card);
      else withdraw(card, location);
    }
  }
  for (const { inventory, place } of kids) {
    const home = place && place !== 'treehouse' ? place : undefined;
    for (const card of inventory) withdraw(card, home);
  }
  for (const card of [...treehouse, ...discards]) withdraw(card);

  const deckAt = (location: Location): [Location, Deck] => {
    const cards = [...(tops[location] ?? []), ...left[location]];
    return [location, { cards, faceUp: cards.findIndex((card) => !isJunk(card)) }];
  };
  const hasAmbush = [...treehouse, ...discards].includes('ambush');
  const cards: Cards = hasAmbush ? treehouse : [...treehouse, 'ambush'];
  const faceUp = table.at === 'hypnosis' ? 1 : 0;
  const decks = { ...dealt.decks, ...Object.fromEntries(LOCATIONS.map(deckAt)) };
  return { decks: { ...decks, treehouse: { cards, faceUp } }, borrowed };
}

export function arrange(table: Arrangement): Position<State> {
  const { at, components = BOX, monster = 'zombie', discards = [], aiming } = table;
  const night = hasReached(at, 'dusk');
  const round = table.round ?? (at === 'dusk' || at === 'placeLadders' ? 0 : 1);
  const seats = table.kids.length + 1;
  const dealt = setUp({ components, seats, chance: makeChance(table.seed ?? 1) });
  const searched = hasReached(at, night ? 'nightSally' : 'daySally');
  const kids = table.kids
    .map((kid, index): Kid => {
      const turn = kid.turn ?? (searched ? 'stopped' : 'waiting');
      const place = turn === 'waiting' ? null : night ? 'treehouse' : 'fair';
      return { seat: MONSTER_SEAT + 1 + index, inventory: [], place, turn, tired: false, ...kid };
    })
    .sort((a, b) => components.ages[b.name] - components.ages[a.name]);
  const { decks, borrowed } = dealDecks(dealt, table, kids);

  const inDecks = Object.values(decks).flatMap(({ cards }) => cards);
  const junk = [...inDecks, ...inventories({ ...dealt, kids }), ...discards].filter(isJunk);
  const mirrors = mirrorsIn(components);
  if (count(junk, 'ladder') > components.ladders || count(junk, 'mirror') > mirrors) {
    throw new ImpossibleTable(`There are ${components.ladders} ladders and ${mirrors} mirrors.`);
  }

  const cards = night ? nightStash(components, monster) : dealt.stash;
  const unplayed = aiming ? withoutOne(cards, aiming.card) : cards;
  const toPlay = playsLeft({ night, round }, at);
  const usual = at === 'placeLadders' ? cards : unplayed.slice(unplayed.length - toPlay);
  const state: State = {
    ...dealt,
    log: [],
    monster,
    night,
    round,
    kids,
    decks,
    borrowed,
    discards,
    stash: table.stash ?? usual,
    played: aiming ? [...junk, aiming.card] : junk,
    aims: aiming?.aims ?? 0,
    clues: table.clues ?? [],
    health: table.health ?? (night ? fullHealth(dealt) : 0),
    defence: { ...NO_DEFENCE, ...table.defence },
  };
  const broken = brokenCounts(state);
  if (broken.length > 0) throw new ImpossibleTable(nth(broken, 0));
  return chart.resume([at], state);
}
