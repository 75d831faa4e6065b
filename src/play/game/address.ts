import { BOT_LEVELS } from '#machines/core/bot.ts';
import type { GameTypes } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { MAX_SEED } from '#machines/core/random.ts';
import { makeVariant, parseVariant, setupProblem } from '#machines/core/variant.ts';
import { listed } from '#machines/core/words.ts';
import type { Look } from '../look.ts';
import { PACES, type Pace } from './pace.ts';

/** A `guest` is a person on another device. To the game, they are a `human` like any other. */
export const SEAT_KINDS = ['human', 'guest', ...BOT_LEVELS] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

/** A game to start. Without a seed, it gets a fresh one. */
export interface Order {
  readonly variant: string;
  readonly seats: readonly { readonly name: string; readonly kind: SeatKind }[];
  readonly seed?: number;
}

export interface Request {
  readonly order?: Order;
  readonly save?: string;
  readonly pace?: Pace;
}

/** Its message names the parameter at fault and what it may be. */
export class BadAddress extends Error {}

type Seating<T extends GameTypes> = Pick<Look<T>, 'game' | 'firstSeats' | 'seatNames'>;

function oneOf<Value extends string>(what: string, text: string, values: readonly Value[]): Value {
  const value = values.find((each) => each === text.trim());
  if (value) return value;
  throw new BadAddress(`There is no ${what} "${text}". Choose ${listed(values, 'or')}.`);
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new BadAddress(`The seed must be a whole number from 0 to ${MAX_SEED}, not "${text}".`);
}

function parseOrder<T extends GameTypes>(look: Seating<T>, query: URLSearchParams): Order {
  const variant = makeVariant(parseVariant(query.get('variant') ?? nth(look.game.variants, 0)));
  const kinds = (query.get('seats')?.split(',') ?? look.firstSeats).map((kind) =>
    oneOf('kind of seat', kind, SEAT_KINDS),
  );
  const problem = setupProblem(look.game, variant, kinds.length);
  if (problem) throw new BadAddress(problem);
  const seed = query.get('seed');
  return {
    variant,
    seats: kinds.map((kind, seat) => ({ kind, name: nth(look.seatNames, seat) })),
    seed: seed === null ? undefined : parseSeed(seed),
  };
}

export function parseAddress<T extends GameTypes>(look: Seating<T>, search: string): Request {
  const query = new URLSearchParams(search);
  const pace = query.get('pace');
  const ordered = ['variant', 'seats', 'seed'].some((name) => query.has(name));
  return {
    order: ordered ? parseOrder(look, query) : undefined,
    save: query.get('save') ?? undefined,
    pace: pace === null ? undefined : oneOf('pace', pace, PACES),
  };
}

export function makeAddress({ save, pace }: Omit<Request, 'order'>): string {
  const query = new URLSearchParams({ ...(save && { save }), ...(pace && { pace }) }).toString();
  return query && `?${query}`;
}

/** A room's invitation, which is in the fragment for the same reason as a shared game. */
export const inviteIn = (hash: string): string | undefined => /^#room=(.*)$/s.exec(hash)?.[1];

/** A shared game travels in the fragment, which a browser never sends to the server. */
export function parseShared(hash: string): { packed: string; replay: boolean } | undefined {
  const [, use, packed = ''] = /^#(game|replay)=(.*)$/s.exec(hash) ?? [];
  return use
    ? { packed: packed.replace(/%(20|0A|0D)/gi, ''), replay: use === 'replay' }
    : undefined;
}
