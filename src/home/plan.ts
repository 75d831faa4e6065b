import type { GameTypes } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { Player } from '#machines/core/match.ts';
import type { Look } from '#src/play/look.ts';

/** What there is to do in one game, as plain data, for a page that loads none of its code. */
export interface Plan {
  readonly slug: string;
  readonly lessons: readonly { readonly id: string; readonly title: string }[];
  readonly firstSeats: readonly Player['kind'][];
  /** The variants to win, in order. The last part of each is what it brings that is new. */
  readonly challenges: readonly string[];
  /** The title of each part of a variant. */
  readonly titles: Readonly<Record<string, string>>;
  /** The name of the first seat, in a game where it plays alone against the others. */
  readonly loneSeat?: string;
}

export function planOf<T extends GameTypes>(
  look: Pick<Look<T>, 'game' | 'offers' | 'firstSeats' | 'seatNames'>,
  lessons: Plan['lessons'] = [],
): Plan {
  const { game, offers, firstSeats, seatNames } = look;
  return {
    slug: game.slug,
    lessons: lessons.map(({ id, title }) => ({ id, title })),
    firstSeats,
    challenges: [
      ...game.variants,
      ...game.extras.map((extra) => `${nth(game.variants, 0)}+${extra}`),
      ...(game.settings ?? []).flatMap(({ options, variants }) =>
        options.slice(1).map((option) => `${nth(variants, 0)}+${option}`),
      ),
    ],
    titles: Object.fromEntries(Object.entries(offers).map(([id, { title }]) => [id, title])),
    // A first game gives a bot the first seat only when that seat is the other side.
    loneSeat: firstSeats[0] === 'human' ? undefined : seatNames[0],
  };
}
