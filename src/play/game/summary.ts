import type { Game, GameTypes } from '#machines/core/game.ts';
import { Host } from '#machines/core/host/host.ts';
import { movesIn, type Save } from '#machines/core/save-format.ts';
import { lastStepIn } from '#machines/core/save.ts';
import { listed, plural } from '#machines/core/words.ts';
import type { Look } from '../look.ts';
import { resultTitle, variantTitle } from './titles.ts';

export interface Summary {
  readonly title: string;
  /** Who won, or else how far the game has got and whose turn it is. */
  readonly standing: string;
  readonly details: string;
}

/** A save, in words that give no secret away. Throws `Unreadable` if it cannot be opened. */
export function summarise<T extends GameTypes>(look: Look<T>, game: Game<T>, save: Save): Summary {
  const names = save.seats.map(({ name }) => name);
  const { result, awaited, timing, view } = new Host(game, lastStepIn(game, save)).sight(null);
  const turn = timing ? 'Paused' : `${names[awaited[0] ?? 0]}’s turn`;
  return {
    title: variantTitle(look, save.variant),
    standing: result
      ? resultTitle(result, names, look.team)
      : [look.progress?.(view), turn].filter(Boolean).join(' · '),
    details: [
      listed(names),
      plural(movesIn(save), 'move'),
      ...(save.practice ? ['practice'] : []),
      new Date(save.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
    ].join(' · '),
  };
}
