import type { BaseState, Seat } from '#machines/core/game.ts';
import type { Data } from '#machines/core/schemas.ts';
import type { Components } from './components-schema.ts';
import type { Face } from './components.ts';
import type { PublicFields, StateSchema } from './state-schema.ts';

export const SORCERER: Seat = 0;

export const SIDES = ['heroes', 'sorcerer'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Readonly<Record<Side, Value>>;

export const sideOf = (seat: Seat): Side => (seat === SORCERER ? 'sorcerer' : 'heroes');

/**
 * A card or tile. `heroes-0` is the heroes' card farthest from their deck, and `home-0` is the
 * tile of seat 0: the Coffer.
 */
export type Place = `${Side | 'home'}-${number}` | 'dragon';

/** What lies in plain sight. The rules of placing need nothing more. */
export interface PublicState extends Data<typeof PublicFields> {
  readonly components: Components;
}

type Fields = Data<typeof StateSchema>;

export interface State extends Fields, BaseState<Components, Event> {}

export type Card = Fields['discards'][number];
export type Player = Fields['players'][number];
export type Piece = Player['pieces'][number];
export type Die = Extract<Piece, { kind: 'die' }>;
export type Familiar = Extract<Piece, { kind: 'familiar' }>;
export type RoundResult = Fields['rounds'][number];

/** A place and the card that was there, so that the log can name a card that has since gone. */
export interface Site {
  readonly place: Place;
  readonly card: Card | null;
}

export type Event =
  | { readonly type: 'dealt'; readonly round: number; readonly decks: BySide<number> }
  | { readonly type: 'tilesTaken' }
  | { readonly type: 'familiarsRest' }
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly dice: readonly number[];
      readonly faces: readonly Face[];
      readonly saving: boolean;
    }
  | { readonly type: 'waited'; readonly seat: Seat }
  | { readonly type: 'nothingToRoll'; readonly seat: Seat }
  | {
      readonly type: 'placed';
      readonly seat: Seat;
      readonly piece: Face | 'familiar';
      readonly as: Face;
      readonly site: Site;
    }
  | { readonly type: 'retrieved'; readonly seat: Seat; readonly dice: number; readonly site: Site }
  | { readonly type: 'wentHome'; readonly seat: Seat }
  | { readonly type: 'activated'; readonly seat: Seat; readonly both: boolean }
  | { readonly type: 'completed'; readonly side: Side; readonly site: Site }
  | { readonly type: 'drew'; readonly side: Side; readonly card: Card; readonly left: number }
  | { readonly type: 'blownOff'; readonly site: Site }
  | { readonly type: 'fizzled' }
  | { readonly type: 'cursed' }
  | { readonly type: 'dragonAdvanced'; readonly site: Site | null }
  | { readonly type: 'dragonPushed'; readonly moved: boolean }
  | ({ readonly type: 'roundWon' } & RoundResult);
