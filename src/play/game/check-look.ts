import type { GameTypes } from '#machines/core/game.ts';
import { listed } from '#machines/core/words.ts';
import type { Look } from '../look.ts';

/** Fails the build on a gap in a game's `look.ts`, which players would otherwise meet. */
export function checkLook<T extends GameTypes>({
  game,
  offers,
  seatNames,
}: Pick<Look<T>, 'game' | 'offers' | 'seatNames'>): void {
  const file = `src/games/${game.slug}/look.ts`;
  const options = [
    ...(game.settings ?? []).flatMap((setting) => setting.options),
    ...(game.changes ?? []).flatMap(({ houseRule }) => houseRule ?? []),
  ];
  const missing = [...game.variants, ...game.extras, ...options].filter((id) => !offers[id]);
  if (missing.length > 0) throw new Error(`${file}: "offers" lacks ${listed(missing)}`);
  if (seatNames.length < game.seats.max) {
    throw new Error(`${file}: "seatNames" needs a name for each of ${game.seats.max} seats`);
  }
}
