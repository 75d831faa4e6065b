import type { BaseState, Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { Data } from '#machines/core/schemas.ts';
import type { Card, Cards, KidName, Location, Monster, MonsterCard, Place } from './cards.ts';
import { FEWEST_KIDS, type Components, type Passive } from './components.ts';
import type { PublicFields, StateSchema } from './state-schema.ts';

/** What everyone can see. Rules that need no secret take this, so bots can run them on a view. */
export interface PublicState extends Data<typeof PublicFields> {
  readonly components: Components;
}

export interface State extends Data<typeof StateSchema>, BaseState<Components, Event> {}

export type Kid = PublicState['kids'][number];
export type Clue = PublicState['clues'][number];
export type Defence = PublicState['defence'];
export type Deck = State['decks'][Place];

/** The sum that Confront makes. */
export interface Tally {
  /** On the cards, bad luck included. */
  readonly held: number;
  /** The luck that abilities add. */
  readonly bonus: number;
  readonly drain: number;
  readonly luck: number;
  readonly fromLuck: number;
  readonly weapons: number;
  readonly fromWeapons: number;
  readonly wrongWeapons: number;
  readonly fromAbilities: number;
  readonly cap: number | null;
  readonly damage: number;
}

export type Event =
  | { readonly type: 'laidOut' | 'marked' | 'chose' | 'nightfell' }
  | { readonly type: 'cleared' | 'dawn' | 'noTarget' }
  | { readonly type: 'became' | 'unmasked' | 'defeated'; readonly monster: Monster }
  | { readonly type: 'empowered'; readonly passive: Passive; readonly text: string }
  | { readonly type: 'recruited'; readonly kid: KidName; readonly seat: Seat }
  | { readonly type: 'ordered' | 'unharmed'; readonly kids: readonly KidName[] }
  | { readonly type: 'round'; readonly night: boolean; readonly round: number }
  | { readonly type: 'went'; readonly kid: KidName; readonly place: Place }
  | { readonly type: 'drew' | 'peeked'; readonly kid: KidName; readonly card: Card }
  | { readonly type: 'stopped'; readonly kid: KidName }
  | { readonly type: 'nudged'; readonly kid: KidName; readonly by: KidName }
  | {
      readonly type: 'returned' | 'vanished' | 'kept' | 'discarded' | 'cursed';
      readonly kid: KidName;
      readonly cards: Cards;
    }
  | { readonly type: 'played'; readonly card: MonsterCard; readonly text: string }
  | { readonly type: 'placed'; readonly card: MonsterCard; readonly location: Location }
  | { readonly type: 'deposited'; readonly cards: number; readonly size: number }
  | { readonly type: 'voted'; readonly seat: Seat; readonly night: boolean }
  | { readonly type: 'stashed'; readonly cards: readonly MonsterCard[] }
  | { readonly type: 'encounters'; readonly size: number; readonly added: number }
  | { readonly type: 'health'; readonly kids: number; readonly health: number }
  | { readonly type: 'resisted'; readonly passive: Passive; readonly text: string }
  | { readonly type: 'rotted'; readonly cards: Cards }
  | { readonly type: 'revealed'; readonly card: Card }
  | { readonly type: 'hypnotised'; readonly card: Card; readonly discard: boolean }
  | { readonly type: 'forfeited' | 'skipped' | 'reshuffled'; readonly amount: number }
  | { readonly type: 'healed' | 'spent'; readonly amount: number }
  | { readonly type: 'pooled' | 'luck' | 'weapons' | 'useless' | 'boosted'; readonly tally: Tally }
  | { readonly type: 'hit'; readonly damage: number; readonly health: number };

export const NO_DEFENCE: Defence = { drain: 0, ward: 0, cap: null };

export function kidNamed({ kids }: PublicState, name: KidName): Kid | undefined {
  return kids.find((kid) => kid.name === name);
}

/** The Kid whose turn it is to Search, until all have had one. */
export function searcher({ kids }: PublicState): Kid | undefined {
  return kids.find(({ turn }) => turn === 'waiting' || turn === 'searching');
}

export function withKid<T extends PublicState>(state: T, name: KidName, change: Partial<Kid>): T {
  const kids = state.kids.map((kid) => (kid.name === name ? { ...kid, ...change } : kid));
  return { ...state, kids };
}

export function kidCount({ seats }: Pick<PublicState, 'seats'>): number {
  return Math.max(FEWEST_KIDS, seats - 1);
}

/** The one of a component's three values that applies to this many Kids. */
export function forKidCount(state: Pick<PublicState, 'seats'>, values: readonly number[]): number {
  return nth(values, kidCount(state) - FEWEST_KIDS);
}

export function inventories({ kids }: PublicState): Card[] {
  return kids.flatMap(({ inventory }) => inventory);
}
