import type { GameTypes, Result } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { parseVariant } from '#machines/core/variant.ts';
import { listed } from '#machines/core/words.ts';
import type { Look } from '../look.ts';
import type { SeatKind } from './address.ts';

export const KIND_TITLES: Record<SeatKind, string> = {
  human: 'Person',
  guest: 'On another phone',
  random: 'Random bot',
  easy: 'Easy bot',
  coach: 'Strong bot',
};

/** A rule as it is now has no offer, and goes without saying. */
export function variantTitle<T extends GameTypes>({ offers }: Look<T>, variant: string): string {
  const { base, extras } = parseVariant(variant);
  return [base, ...extras].flatMap((id) => offers[id]?.title ?? []).join(' + ');
}

export function resultTitle(
  { winners }: Pick<Result, 'winners'>,
  names: readonly string[],
  team?: string,
): string {
  if (winners.length === 0) return 'The game wins this time.';
  if (winners.length > 1 && team) return `${team} win!`;
  const who = listed(winners.map((seat) => nth(names, seat)));
  return `${who} ${winners.length > 1 ? 'win' : 'wins'}!`;
}
