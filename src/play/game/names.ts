import type { Seat } from '#machines/core/game.ts';
import type { Player } from '#machines/core/match.ts';

/** Capitals, doubled spaces and invisible marks do not tell two players apart. */
const asRead = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** A name from another device, cut to length and without the marks that reorder or break a line. */
export function tidyName(name: string, longest: number): string {
  const plain = name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  return asRead(plain) && [...plain].slice(0, longest).join('').trim();
}

/** The first seat whose name an earlier seat already has. */
export function secondOfAName(players: readonly Pick<Player, 'name'>[]): Seat | undefined {
  const names = players.map(({ name }) => asRead(name));
  const seat = names.findIndex((name, index) => names.indexOf(name) < index);
  return seat < 0 ? undefined : seat;
}
